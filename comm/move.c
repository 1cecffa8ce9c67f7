#include "comm/move.h"

// A thread loads this many components before it stores any, which keeps a GPU's memory busy.
enum { BATCH = 8 };

PAL_INLINE char *start_of(comm_place place) {
    return place.round && *place.round % 2 ? place.memory + place.swing : place.memory;
}

PAL_INLINE int64_t offset_in(comm_block block, int i, int j, int k) {
    return i * block.stride[0] + j * block.stride[1] + k * block.stride[2];
}

// NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type
#define DEFINE_MOVE(type)                                                                                    \
    static void move_##type(const char *name, pal_boxes extents, comm_block_pairs pairs, int components) {   \
        PAL_FOR_BOXES(name, extents, b, i, j, k) {                                                           \
            const comm_block to = pairs.to[b], from = pairs.from[b];                                         \
            type *target = (type *)start_of(to.place) + offset_in(to, i, j, k);                              \
            const type *source = (const type *)start_of(from.place) + offset_in(from, i, j, k);              \
            for (int first = 0; first < components; first += BATCH) {                                        \
                type values[BATCH] = {0};                                                                    \
                PAL_UNROLLED(n, BATCH) {                                                                     \
                    if (first + n < components) values[n] = source[(first + n) * from.stride[3]];            \
                }                                                                                            \
                PAL_UNROLLED(n, BATCH) {                                                                     \
                    if (first + n < components) target[(first + n) * to.stride[3]] = values[n];              \
                }                                                                                            \
            }                                                                                                \
        };                                                                                                   \
    }
// NOLINTEND(bugprone-macro-parentheses)

DEFINE_MOVE(double)
DEFINE_MOVE(float)

void comm_move(const char *name, const comm_moves *moves, int components, size_t element_bytes) {
    if (moves->extents.count == 0) return;
    (element_bytes == sizeof(double) ? move_double : move_float)(name, moves->extents, moves->pairs,
                                                                 components);
}
