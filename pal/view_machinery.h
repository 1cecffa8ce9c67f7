// What the macros of view.h expand to.
#ifndef PAL_VIEW_MACHINERY_H
#define PAL_VIEW_MACHINERY_H

#include "pal/view.h"

PAL_BEGIN_C

enum { PAL_MAX_RANK = 5, PAL_AOSOA_UNIT_ = 8 };

typedef struct {
    pal_range range;
    long long stride; // not int64_t, so that clang knows that storing one of those cannot change it
} pal_dimension_;

#define PAL_VIEW_STRUCT_(type, rank, layout)                                                                 \
    struct {                                                                                                 \
        type *data;                                                                                          \
        type *origin_; /* where the element with all indices 0 would be */                                   \
        const char *name;                                                                                    \
        union {                                                                                              \
            void *allocation_;       /* NULL unless the view owns its memory */                              \
            char (*layout_)[layout]; /* carries the layout in the type */                                    \
        };                                                                                                   \
        pal_space space;                                                                                     \
        pal_dimension_ dimension_[rank];                                                                     \
    }

#define PAL_LAYOUT_(view) ((int)sizeof *(view).layout_)
#define PAL_RANK_(view) ((int)(sizeof(view).dimension_ / sizeof(pal_dimension_)))

// Layout, rank and dimension are constants wherever these are inlined, so only the arithmetic remains.

PAL_INLINE int64_t pal_stride_(int layout, int rank, int dimension, int64_t stride) {
    if (layout >= PAL_AOSOA_UNIT_) return dimension == 1 ? layout / PAL_AOSOA_UNIT_ : stride;
    if (layout == PAL_STRIDED) return stride;
    return dimension == (layout == PAL_RIGHT ? rank - 1 : 0) ? 1 : stride;
}

PAL_INLINE int64_t pal_term_(int layout, int rank, int dimension, int64_t stride, int64_t index) {
    if (layout < PAL_AOSOA_UNIT_ || dimension > 0)
        return index * pal_stride_(layout, rank, dimension, stride);
    const int64_t width = layout / PAL_AOSOA_UNIT_, lane = index & (width - 1);
    return (index - lane) / width * stride + lane;
}

#ifdef PAL_CHECKED
int64_t pal_index_out_of_range_(const char *view, int dimension, pal_range range, int64_t index);
void pal_check_host_element_(const char *view, pal_space space, const void *element);

// After a breach, the access goes on with an index that is safe.
static inline int64_t pal_checked_index_(const char *view, int d, int64_t lo, int64_t hi, int64_t index) {
    return index >= lo && index < hi ? index
                                     : pal_index_out_of_range_(view, d, pal_range_between(lo, hi), index);
}

// Device memory's pages check themselves.
static inline int64_t pal_checked_element_(const char *view, pal_space space, const void *origin,
                                           int64_t bytes, int64_t offset) {
    if (space != PAL_DEVICE) pal_check_host_element_(view, space, (const char *)origin + offset * bytes);
    return offset;
}

#define PAL_INDEX_(view, d, i)                                                                               \
    pal_checked_index_((view).name, d, PAL_RANGE(view, d).lo, PAL_RANGE(view, d).hi, i)
#define PAL_ELEMENT_(view, offset)                                                                           \
    pal_checked_element_((view).name, (view).space, (view).origin_, sizeof *(view).data, offset)
#else
#define PAL_INDEX_(view, d, i) (i)
#define PAL_ELEMENT_(view, offset) (offset)
#endif

#define PAL_TERM_(view, d, i)                                                                                \
    pal_term_(PAL_LAYOUT_(view), PAL_RANK_(view), d, (view).dimension_[d].stride, PAL_INDEX_(view, d, i))
#define PAL_OFFSET1_(view, i) PAL_TERM_(view, 0, i)
#define PAL_OFFSET2_(view, i, j) (PAL_TERM_(view, 1, j) + PAL_OFFSET1_(view, i))
#define PAL_OFFSET3_(view, i, j, k) (PAL_TERM_(view, 2, k) + PAL_OFFSET2_(view, i, j))
#define PAL_OFFSET4_(view, i, j, k, l) (PAL_TERM_(view, 3, l) + PAL_OFFSET3_(view, i, j, k))
#define PAL_OFFSET5_(view, i, j, k, l, m) (PAL_TERM_(view, 4, m) + PAL_OFFSET4_(view, i, j, k, l))

#define PAL_SIXTH_(a, b, c, d, e, sixth, ...) sixth
#define PAL_OFFSET_(view, ...)                                                                               \
    (PAL_REQUIRE_(PAL_RANK_(view) == PAL_SIXTH_(__VA_ARGS__, 5, 4, 3, 2, 1, 0)) +                            \
     PAL_SIXTH_(__VA_ARGS__, PAL_OFFSET5_, PAL_OFFSET4_, PAL_OFFSET3_, PAL_OFFSET2_, PAL_OFFSET1_,           \
                0)(view, __VA_ARGS__))

// A view of any type, for the functions below.
typedef struct {
    void *address;
    size_t element_bytes;
    int rank, layout;
} pal_view_handle_;

static inline pal_view_handle_ pal_view_handle_of_(void *view, size_t element_bytes, int rank, int layout) {
    const pal_view_handle_ handle = {view, element_bytes, rank, layout};
    return handle;
}

#define PAL_HANDLE_(view)                                                                                    \
    pal_view_handle_of_((void *)(view), sizeof *(view)->data, PAL_RANK_(*(view)), PAL_LAYOUT_(*(view)))

// Two handles, if the ranks differ by `fewer` and the first view may point to the second one's elements.
#define PAL_HANDLES_(first, second, fewer)                                                                   \
    PAL_HANDLE_((first) + PAL_REQUIRE_(PAL_RANK_(*(first)) + (fewer) == PAL_RANK_(second)) +                 \
                PAL_REQUIRE_(sizeof((first)->data - (second).data))),                                        \
        PAL_HANDLE_(&(second))
#define PAL_PAIR_(first, second) PAL_HANDLES_(first, second, 0)
#define PAL_COPY_PAIR_(to, from) PAL_PAIR_(&(to), from)

// The ranges follow their count as variable arguments, since C++ has no array literals.
#define PAL_RANGES_(view, ...)                                                                               \
    PAL_RANK_(view) +                                                                                        \
        PAL_REQUIRE_(sizeof((pal_range[]){__VA_ARGS__}) == PAL_RANK_(view) * sizeof(pal_range)),             \
        __VA_ARGS__

pal_status pal_view_new_(pal_view_handle_ view, pal_space space, const char *name, int ranges, ...);
pal_status pal_view_wrap_(pal_view_handle_ view, pal_space space, const char *name, const void *data,
                          int ranges, ...);
pal_status pal_view_mirror_(pal_view_handle_ mirror, pal_view_handle_ view);
pal_status pal_view_part_(pal_view_handle_ part, pal_view_handle_ view, int ranges, ...);
pal_status pal_view_alias_(pal_view_handle_ alias, pal_view_handle_ view);
pal_status pal_view_slice_(pal_view_handle_ slice, pal_view_handle_ view, int dimension, int64_t index);
pal_status pal_view_copy_(pal_view_handle_ to, pal_view_handle_ from, bool wait);
void pal_view_free_(pal_view_handle_ view);

PAL_END_C

#endif
