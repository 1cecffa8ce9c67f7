// Making views.
#include "pal/view.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

#include "pal/array.h"
#include "pal/state.h"

enum { ROW_ALIGNMENT = 128 };

static size_t view_bytes(int rank) {
    return offsetof(pal_any_view, dimension_) + (size_t)rank * sizeof(pal_dimension_);
}

static pal_array blank(pal_view_handle_ handle) {
    pal_array array;
    memset(&array, 0, sizeof array);
    array.element_bytes = handle.element_bytes;
    array.rank = handle.rank;
    array.layout = handle.layout;
    return array;
}

pal_array pal_array_of(pal_view_handle_ handle) {
    pal_array array = blank(handle);
    memcpy(&array.view, handle.address, view_bytes(handle.rank));
    if (!array.view.name) array.view.name = "(unallocated)";
    return array;
}

static pal_status store(pal_view_handle_ handle, const pal_array *array) {
    memcpy(handle.address, &array->view, view_bytes(handle.rank));
    return PAL_OK;
}

#define READ_RANGES(array, count)                                                                            \
    do {                                                                                                     \
        va_list arguments;                                                                                   \
        va_start(arguments, count);                                                                          \
        for (int d = 0; d < (count); d++) PAL_RANGE((array).view, d) = va_arg(arguments, pal_range);         \
        va_end(arguments);                                                                                   \
    } while (0)

// The bytes from the origin to the first element. Unsigned, because the origin may be far outside the memory.
static uintptr_t first_offset(const pal_array *array) {
    int64_t offset = 0;
    for (int d = 0; d < array->rank; d++) offset += pal_array_term(array, d, PAL_RANGE(array->view, d).lo);
    return (uintptr_t)offset * array->element_bytes;
}

static void point_at(pal_array *array, char *data) {
    array->view.data = data;
    array->view.origin_ =
        (char *)((uintptr_t)data - first_offset(array)); // NOLINT(performance-no-int-to-ptr)
}

// The first index is aligned to this many elements.
static int64_t alignment(const pal_array *array) {
    if (array->layout >= PAL_AOSOA_UNIT_) return array->layout / PAL_AOSOA_UNIT_;
    int64_t elements = 1;
    while (array->layout == PAL_PADDED && elements * array->element_bytes % ROW_ALIGNMENT) elements *= 2;
    return elements;
}

static int64_t leading_elements(const pal_array *array) {
    return PAL_RANGE(array->view, 0).lo & (alignment(array) - 1);
}

// Sets the strides, and counts the elements with their padding.
static pal_status lay_out(pal_array *array, const char *name, int64_t *elements) {
    const int64_t unit = alignment(array), limit = INT64_C(1) << 56;
    const bool blocked = array->layout >= PAL_AOSOA_UNIT_;
    int64_t count = blocked ? unit : 1;
    for (int n = 0; n < array->rank; n++) {
        const int d = blocked ? (n + 1) % array->rank : array->layout == PAL_RIGHT ? array->rank - 1 - n : n;
        const pal_range range = PAL_RANGE(array->view, d);
        if (range.hi < range.lo)
            return pal_fail(PAL_BAD_INPUT, "view \"%s\": dimension %d runs from %" PRId64 " down to %" PRId64,
                            name, d, range.lo, range.hi);
        const int64_t farthest = limit / (count ? count : 1);
        if (range.lo < -farthest || range.hi > farthest)
            return pal_fail(PAL_NO_MEMORY,
                            "view \"%s\": dimension %d, from %" PRId64 " to %" PRId64 ", makes it too large",
                            name, d, range.lo, range.hi);
        int64_t extent = range.hi - range.lo;
        if (d == 0 && blocked) extent = (leading_elements(array) + extent + unit - 1) / unit;
        if (d == 0 && !blocked) extent = (extent + unit - 1) / unit * unit;
        array->view.dimension_[d].stride = count;
        count *= extent;
    }
    *elements = blocked ? count : count + leading_elements(array);
    return PAL_OK;
}

static pal_status clear(pal_space space, char *memory, size_t bytes) {
    if (space == PAL_HOST || space == PAL_PINNED) {
        memset(memory, 0, bytes);
        return PAL_OK;
    }
    PAL_TRY(pal_fill(memory, 0, bytes));
    return space == PAL_POOL ? PAL_OK : pal_drain("PAL_NEW"); // so that any queue may use the view
}

pal_status pal_array_allocate(pal_array *array, const char *name) {
    int64_t elements = 0;
    char *memory = NULL;
    PAL_TRY(lay_out(array, name, &elements));
    PAL_TRY(pal_allocate(array->view.space, (void *)&memory, name, (size_t)elements, array->element_bytes));
    array->view.allocation_ = memory;
    array->view.name = pal_allocations()->name; // a copy that lives as long as the memory
    point_at(array, memory + leading_elements(array) * array->element_bytes);
    const pal_status status = clear(array->view.space, memory, elements * array->element_bytes + PAL_SLACK);
    array->view.space = pal_allocations()->space;
    if (status != PAL_OK) pal_free(memory);
    return status;
}

// A view that could not be made is zeroed, so that PAL_FREE is safe.
static pal_status allocate_into(pal_view_handle_ view, pal_array array, pal_space space, const char *name) {
    memset(view.address, 0, view_bytes(view.rank));
    array.view.space = space;
    PAL_TRY(pal_array_allocate(&array, name));
    return store(view, &array);
}

pal_status pal_view_new_(pal_view_handle_ view, pal_space space, const char *name, int ranges, ...) {
    pal_array array = blank(view);
    READ_RANGES(array, ranges);
    return allocate_into(view, array, space, name);
}

pal_status pal_view_mirror_(pal_view_handle_ mirror, pal_view_handle_ view) {
    pal_array array = pal_array_of(view);
    array.layout = mirror.layout;
    return allocate_into(mirror, array, PAL_HOST, array.view.name);
}

void pal_view_free_(pal_view_handle_ view) {
    pal_free(pal_array_of(view).view.allocation_);
    memset(view.address, 0, view_bytes(view.rank));
}

pal_status pal_view_wrap_(pal_view_handle_ view, pal_space space, const char *name, const void *data,
                          int ranges, ...) {
    pal_array array = blank(view);
    READ_RANGES(array, ranges);
    if (view.layout == PAL_PADDED || view.layout >= PAL_AOSOA_UNIT_)
        return pal_fail(PAL_UNSUPPORTED, "view \"%s\": a layout with padding cannot wrap a pointer", name);
    int64_t elements = 0;
    PAL_TRY(lay_out(&array, name, &elements));
    array.view.name = name;
    array.view.space = space == PAL_POOL ? PAL_DEVICE : space;
    point_at(&array, (char *)data);
    return store(view, &array);
}

// Stores a view of another's elements, if its type can describe their strides.
static pal_status share(pal_view_handle_ handle, pal_array array) {
    bool fits = handle.layout == array.layout || (handle.layout | array.layout) < PAL_AOSOA_UNIT_;
    for (int d = 0; d < array.rank; d++) {
        const int64_t stride = array.view.dimension_[d].stride;
        fits = fits && pal_stride_(handle.layout, array.rank, d, stride) == stride;
    }
    if (!fits)
        return pal_fail(PAL_BAD_INPUT, "view \"%s\": the new view's layout does not fit its strides",
                        array.view.name);
    array.view.allocation_ = NULL;
    array.view.data = array.view.origin_ + (intptr_t)first_offset(&array);
    return store(handle, &array);
}

static pal_status check_within(const pal_array *array, int d, pal_range part) {
    const pal_range whole = PAL_RANGE(array->view, d);
    if (whole.lo <= part.lo && part.lo <= part.hi && part.hi <= whole.hi) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT,
                    "view \"%s\": [%" PRId64 ", %" PRId64 ") is not within dimension %d, [%" PRId64
                    ", %" PRId64 ")",
                    array->view.name, part.lo, part.hi, d, whole.lo, whole.hi);
}

pal_status pal_view_alias_(pal_view_handle_ alias, pal_view_handle_ view) {
    return share(alias, pal_array_of(view));
}

pal_status pal_view_part_(pal_view_handle_ part, pal_view_handle_ view, int ranges, ...) {
    const pal_array whole = pal_array_of(view);
    pal_array array = whole;
    READ_RANGES(array, ranges);
    for (int d = 0; d < ranges; d++) PAL_TRY(check_within(&whole, d, PAL_RANGE(array.view, d)));
    return share(part, array);
}

pal_status pal_view_slice_(pal_view_handle_ slice, pal_view_handle_ view, int dimension, int64_t index) {
    pal_array array = pal_array_of(view);
    if (dimension < 0 || dimension >= array.rank)
        return pal_fail(PAL_BAD_INPUT, "view \"%s\" has no dimension %d", array.view.name, dimension);
    PAL_TRY(check_within(&array, dimension, pal_range_between(index, index + 1)));
    array.view.origin_ += pal_array_term(&array, dimension, index) * (int64_t)array.element_bytes;
    if (dimension == 0) array.layout = PAL_STRIDED; // the blocks of an AoSoA view go with its first index
    array.rank--;
    for (int d = dimension; d < array.rank; d++) array.view.dimension_[d] = array.view.dimension_[d + 1];
    return share(slice, array);
}
