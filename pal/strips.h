// Strips share a box among teams that march through it. Lanes lie along x, and each lane walks a line in y or
// z, so it can carry values from cell to cell. Spare lanes at both ends hold the halo that a stencil in x
// needs.
//
//     const pal_strips strips = pal_strips_over(box, 1, 0, scratch);
//     PAL_TEAMS("running sum", strips.teams, scratch, team) {
//         const pal_strip strip = pal_strip_of(strips, team, box);
//         for (int j = strip.begin; j < strip.end; j++)
//             PAL_OWN_LANES(lane, pal_strip_lanes(strip, 0, 0)) {
//                 const pal_cell c = pal_strip_cell(strip, lane, j);
//                 ... PAL_AT(u, c.i, c.j, c.k) ...
//             }
//     };
//
// On a CPU a strip is a piece of one row. On a GPU it runs on from row to row, so that no extent wastes
// lanes.
#ifndef PAL_STRIPS_H
#define PAL_STRIPS_H

#include "pal/box.h"
#include "pal/math.h"
#include "pal/team.h"

enum { PAL_MAX_HALO = 8 };

typedef struct {
    int teams; // to launch
    int march, halo, concurrency;
} pal_strips;

typedef struct {
    int i, j, k;
} pal_cell;

#if defined(PAL_GPU) || defined(PAL_CPU)

#ifdef PAL_GPU
#include "pal/backend/gpu/strips.h"
#else
#include "pal/backend/cpu/strips.h"
#endif

// A team's part of the box. It is empty if begin == end.
typedef struct {
    int begin, end; // along the march
    int march;
    pal_column_ column_;
} pal_strip;

PAL_INLINE int64_t pal_cover_(int64_t count, int64_t size) {
    return (count + size - 1) / size;
}

// Enough teams for marches of about the best length, in whole waves of those that run at once.
PAL_INLINE int64_t pal_strip_slots_(int64_t columns, int length, int concurrency) {
    return pal_cover_(columns * pal_cover_(length, PAL_BEST_MARCH_), concurrency) * concurrency;
}

PAL_INLINE int64_t pal_strip_columns_(pal_strips strips, int width, pal_box box) {
    return pal_column_count_(width, strips.halo, pal_box_extent(box, 0),
                             pal_box_extent(box, 3 - strips.march));
}

// `march` is the axis 1 or 2, and `halo` the spare lanes at each end, up to PAL_MAX_HALO.
static inline pal_strips pal_strips_over(pal_box box, int march, int halo, pal_scratch scratch) {
    pal_strips strips = {0, march, halo, pal_team_concurrency(scratch)};
    if (pal_box_is_empty(box)) return strips;
    const int64_t columns = pal_strip_columns_(strips, pal_team_width(scratch), box);
    const int length = pal_box_extent(box, march);
    strips.teams = (int)pal_mini64(pal_strip_slots_(columns, length, strips.concurrency), columns * length);
    return strips;
}

// `part` is the box, or any box within it: one that only the device knows, say.
PAL_INLINE pal_strip pal_strip_of(pal_strips strips, pal_team team, pal_box part) {
    const int length = pal_box_extent(part, strips.march), first = (int)pal_box_range(part, strips.march).lo;
    const bool empty = pal_box_is_empty(part);
    const int columns = empty ? 1 : (int)pal_strip_columns_(strips, team.width, part);
    const int slots = (int)pal_strip_slots_(columns, length, strips.concurrency);
    const int segments = pal_clampi(slots / columns, 1, pal_maxi(length, 1)), segment = team.index / columns;

    pal_strip strip;
    strip.march = strips.march;
    strip.begin = first + (int)((int64_t)length * segment / segments);
    strip.end = empty || segment >= segments ? strip.begin
                                             : first + (int)((int64_t)length * (segment + 1) / segments);
    strip.column_ = pal_column_of_(team, strips.halo, team.index % columns, pal_box_range(part, 0),
                                   pal_box_range(part, 3 - strips.march));
    return strip;
}

// The lanes of the strip's cells, and of `below` and `above` halo cells in x.
PAL_INLINE pal_lanes pal_strip_lanes(pal_strip strip, int below, int above) {
    return pal_column_lanes_(strip.column_, below, above);
}

// Those of some lanes whose cell has the index i in x.
PAL_INLINE pal_lanes pal_strip_lanes_at(pal_strip strip, pal_lanes lanes, int i) {
    return pal_column_lanes_at_(strip.column_, lanes, i);
}

// The cell of the lane that is running, at a position along the march.
PAL_INLINE pal_cell pal_strip_cell(pal_strip strip, int lane, int position) {
    const int row = strip.column_.row;
    const pal_cell cell = {pal_column_x_(strip.column_, lane), strip.march == 1 ? position : row,
                           strip.march == 1 ? row : position};
    return cell;
}

#endif
#endif
