// Copying between views of any layouts and spaces.
#include <inttypes.h>
#include <string.h>

#include "pal/array.h"
#include "pal/loop.h"
#include "pal/math.h"
#include "pal/runtime.h"
#include "pal/state.h"

static int64_t count_elements(const pal_array *array) {
    int64_t count = 1;
    for (int d = 0; d < array->rank; d++) count *= PAL_EXTENT(array->view, d);
    return count;
}

// The elements from the first to the last, with whatever lies between them.
static int64_t span(const pal_array *array) {
    int64_t count = 1;
    for (int d = 0; d < array->rank; d++) {
        const pal_range range = PAL_RANGE(array->view, d);
        count += pal_array_term(array, d, range.hi - 1) - pal_array_term(array, d, range.lo);
    }
    return count;
}

// Whether one copy of bytes puts every element in its place and overwrites nothing else but padding.
static bool is_one_block(const pal_array *to, const pal_array *from) {
    if ((to->layout | from->layout) >= PAL_AOSOA_UNIT_ &&
        (to->layout != from->layout || PAL_RANGE(to->view, 0).lo != PAL_RANGE(from->view, 0).lo))
        return false;
    for (int d = 0; d < to->rank; d++)
        if (to->view.dimension_[d].stride != from->view.dimension_[d].stride) return false;
    return to->view.allocation_ || span(to) == count_elements(to);
}

// A copy is cut into runs along the destination's contiguous dimension. A GPU's threads take an element each.
#ifdef PAL_GPU
enum { DEVICE_RUN = 1 };
#else
enum { DEVICE_RUN = 1024 };
#endif

typedef struct {
    pal_array to, from;
    int64_t run_length, runs_per_row, runs;
    int along, word_bytes; // the widest word that every element is made of and aligned to
} copy_plan;

static copy_plan plan_copy(const pal_array *to, const pal_array *from, int64_t run_length) {
    const int along = to->layout == PAL_RIGHT ? to->rank - 1 : 0;
    const int64_t row = PAL_EXTENT(to->view, along), runs_per_row = (row - 1) / run_length + 1;
    const uintptr_t bits = to->element_bytes | (uintptr_t)to->view.data | (uintptr_t)from->view.data;
    const copy_plan plan = {*to,
                            *from,
                            run_length,
                            runs_per_row,
                            count_elements(to) / pal_maxi64(row, 1) * runs_per_row,
                            along,
                            bits % 8 == 0   ? 8
                            : bits % 4 == 0 ? 4
                                            : 1};
    return plan;
}

// Takes the lowest digit from a number. Dividing 32 bits is several times cheaper than dividing 64.
PAL_INLINE int64_t take_digit(int64_t *number, int64_t base) {
    const int64_t whole = *number;
    *number = (whole | base) >> 32 ? whole / base : (uint32_t)whole / (uint32_t)base;
    return whole - *number * base;
}

PAL_INLINE char *step_along(const pal_array *array, char *address, int d, int64_t steps) {
    return address +
           pal_array_term(array, d, PAL_RANGE(array->view, d).lo + steps) * (int64_t)array->element_bytes;
}

typedef uint64_t __attribute__((may_alias)) word8;
typedef uint32_t __attribute__((may_alias)) word4;

PAL_INLINE void copy_run(const copy_plan *plan, int64_t run) {
    const pal_array *to = &plan->to, *from = &plan->from;
    const int64_t first = take_digit(&run, plan->runs_per_row) * plan->run_length;
    const int64_t last = pal_mini64(first + plan->run_length, PAL_EXTENT(to->view, plan->along));
    char *to_row = to->view.origin_, *from_row = from->view.origin_;
    for (int n = 1; n < to->rank; n++) {
        const int d = plan->along ? plan->along - n : n;
        const int64_t steps = take_digit(&run, pal_maxi64(PAL_EXTENT(to->view, d), 1));
        to_row = step_along(to, to_row, d, steps);
        from_row = step_along(from, from_row, d, steps);
    }
    for (int64_t steps = first; steps < last; steps++) {
        char *target = step_along(to, to_row, plan->along, steps);
        const char *source = step_along(from, from_row, plan->along, steps);
        for (size_t byte = 0; byte < to->element_bytes; byte += plan->word_bytes) {
            if (plan->word_bytes == 8)
                *(word8 *)(target + byte) = *(const word8 *)(source + byte);
            else if (plan->word_bytes == 4)
                *(word4 *)(target + byte) = *(const word4 *)(source + byte);
            else
                target[byte] = source[byte];
        }
    }
}

static pal_status copy_on_device(const pal_array *to, const pal_array *from) {
    const copy_plan plan = plan_copy(to, from, DEVICE_RUN);
    PAL_FOR1D("pal_copy_view", pal_range_of(plan.runs), run) {
        copy_run(&plan, run);
    };
    return PAL_OK;
}

static pal_status copy_on_host(const pal_array *to, const pal_array *from) {
    const copy_plan plan = plan_copy(to, from, INT32_MAX);
    PAL_TRY(pal_drain("a copy between host layouts"));
    for (int64_t run = 0; run < plan.runs; run++) copy_run(&plan, run);
    return PAL_OK;
}

static pal_status copy(const pal_array *to, const pal_array *from);

// Goes through two compact views, one in each space.
static pal_status copy_staged(const pal_array *to, const pal_array *from) { // NOLINT(misc-no-recursion)
    pal_array stages[2] = {*from, *to};
    const pal_array *route[4] = {from, &stages[0], &stages[1], to};
    pal_status status = PAL_OK;
    int made = 0;
    while (made < 2 && status == PAL_OK) {
        stages[made].layout = PAL_LEFT;
        status = pal_array_allocate(&stages[made], to->view.name);
        made += status == PAL_OK;
    }
    for (int leg = 0; leg < 3 && status == PAL_OK; leg++) status = copy(route[leg + 1], route[leg]);
    if (status == PAL_OK) status = pal_drain("a copy between spaces and layouts");
    while (made > 0) pal_free(stages[--made].view.allocation_);
    return status;
}

static pal_status copy(const pal_array *to, const pal_array *from) { // NOLINT(misc-no-recursion)
    if (count_elements(to) == 0) return PAL_OK;
    if (is_one_block(to, from)) return pal_copy(to->view.data, from->view.data, span(to) * to->element_bytes);
    if ((to->view.space == PAL_DEVICE) != (from->view.space == PAL_DEVICE)) return copy_staged(to, from);
    return to->view.space == PAL_DEVICE ? copy_on_device(to, from) : copy_on_host(to, from);
}

pal_status pal_view_copy_(pal_view_handle_ to_handle, pal_view_handle_ from_handle, bool wait) {
    const pal_array to = pal_array_of(to_handle), from = pal_array_of(from_handle);
    for (int d = 0; d < to.rank; d++) {
        if (PAL_EXTENT(to.view, d) == PAL_EXTENT(from.view, d)) continue;
        return pal_fail(PAL_BAD_INPUT,
                        "cannot copy view \"%s\" to \"%s\": dimension %d has %" PRId64 " and %" PRId64
                        " indices",
                        from.view.name, to.view.name, d, PAL_EXTENT(from.view, d), PAL_EXTENT(to.view, d));
    }
    PAL_TRY(copy(&to, &from));
    return wait ? pal_wait() : PAL_OK;
}
