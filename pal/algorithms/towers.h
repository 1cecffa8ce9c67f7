// A rotation as moves of long runs of bytes, each read once and written once.
//
// Byte x takes the value of byte x + distance, modulo the size. Follow that chain from each byte of a short
// interval, the base, until it is back in the base. If Euclid's algorithm on the size and the distance chose
// the base, the chains make just two towers of rows, and between them cover the array (the three-distance
// theorem):
//
//     top       [ wide             ]
//               [                  ][ thin ]     Each row takes the row above it. The top of column c
//     level 0   [                  ][      ]     takes level 0 of column c + thin.width, modulo the base.
//     columns   0                            base
#ifndef PAL_ALGORITHMS_TOWERS_H
#define PAL_ALGORITHMS_TOWERS_H

#include "pal/box.h"

typedef struct {
    int64_t width, height;
} pal_tower;

typedef struct {
    char *array;
    int64_t bytes, distance;
    double turn; // distance / bytes
    pal_tower wide, thin;
    bool mirrored; // the columns count back from the array's end
} pal_towers;

// Each step of Euclid's algorithm cuts pieces as wide as the thin tower off the wide one, and stacks them on
// it.
static inline pal_towers pal_towers_of(char *array, int64_t bytes, int64_t distance, int64_t widest_thin) {
    pal_towers towers = {
        array,         bytes, distance, (double)distance / (double)bytes, {bytes - distance, 1},
        {distance, 1}, false};
    while (towers.thin.width > widest_thin || towers.thin.width > towers.wide.width) {
        const pal_tower wide = towers.wide, thin = towers.thin;
        towers.wide.width = thin.width;
        towers.wide.height = thin.height + wide.width / thin.width * wide.height;
        towers.thin.width = wide.width % thin.width;
        towers.thin.height = wide.height;
        towers.mirrored = !towers.mirrored;
    }
    return towers;
}

// The lowest address of some columns of one tower.
PAL_INLINE char *pal_tower_row(const pal_towers *towers, pal_range columns, int64_t level) {
    const int64_t start = towers->mirrored ? towers->bytes - columns.hi : columns.lo;
    // The product may overflow. With the number of laps known nearly, the wrapped difference is still exact.
    const uint64_t laps = (uint64_t)((double)level * towers->turn);
    int64_t offset =
        start + (int64_t)((uint64_t)level * (uint64_t)towers->distance - laps * (uint64_t)towers->bytes);
    if (offset < 0) offset += towers->bytes;
    while (offset >= towers->bytes) offset -= towers->bytes;
    return towers->array + offset;
}

#endif
