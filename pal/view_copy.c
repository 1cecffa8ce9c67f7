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

// Copies the element at a position that counts along the destination's contiguous dimension first.
PAL_INLINE void copy_element(const pal_array *to, const pal_array *from, int64_t position) {
    int64_t to_offset = 0, from_offset = 0;
    for (int n = 0; n < to->rank; n++) {
        const int d = to->layout == PAL_RIGHT ? to->rank - 1 - n : n;
        const int64_t extent = pal_maxi64(PAL_EXTENT(to->view, d), 1), index = position % extent;
        position /= extent;
        to_offset += pal_array_term(to, d, PAL_RANGE(to->view, d).lo + index);
        from_offset += pal_array_term(from, d, PAL_RANGE(from->view, d).lo + index);
    }
    const int64_t bytes = (int64_t)to->element_bytes;
    memcpy(to->view.origin_ + to_offset * bytes, from->view.origin_ + from_offset * bytes, (size_t)bytes);
}

static pal_status copy_on_device(pal_array to, pal_array from) {
    PAL_FOR1D("pal_copy_view", pal_range_of(count_elements(&to)), n) {
        copy_element(&to, &from, n);
    };
    return PAL_OK;
}

static pal_status copy_on_host(const pal_array *to, const pal_array *from) {
    PAL_TRY(pal_drain("a copy between host layouts"));
    for (int64_t n = 0, count = count_elements(to); n < count; n++) copy_element(to, from, n);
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
    return to->view.space == PAL_DEVICE ? copy_on_device(*to, *from) : copy_on_host(to, from);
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
