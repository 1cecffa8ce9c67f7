// A radix sort from the lowest byte up. For each byte, every share of the array counts its digits, and then
// moves its elements to the places that all the counts give it.
#include <string.h>

#include "pal/algorithms/backend.h"
#include "pal/backend/cpu/algorithms/each.h"

enum { DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS, MOST_SHARES = 256, SHORTEST_SHARE = 1 << 13, LINE = 64 };

typedef struct {
    int64_t of[DIGITS];
} tally;

PAL_INLINE unsigned digit_of(const char *keys, size_t bytes, int64_t i, int shift) {
    const uint64_t key =
        bytes == sizeof(uint32_t) ? ((const uint32_t *)keys)[i] : ((const uint64_t *)keys)[i];
    return (key >> shift) % DIGITS;
}

static void count_digits(const pal_radix_sort *sort, pal_range share, int shift, tally *result) {
    const char *keys = sort->keys[sort->current];
    const size_t bytes = sort->key_bytes;
    tally counts = {{0}};
    for (int64_t i = share.lo; i < share.hi; i++) counts.of[digit_of(keys, bytes, i, shift)]++;
    *result = counts;
}

// Turns counts into places. Returns false if all keys have the same digit, and nothing needs to move.
static bool assign_places(tally *tallies, int shares, int64_t count) {
    int64_t place = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        const int64_t first = place;
        for (int share = 0; share < shares; share++) {
            const int64_t elements = tallies[share].of[digit];
            tallies[share].of[digit] = place;
            place += elements;
        }
        if (place - first == count) return false;
    }
    return true;
}

// No hardware prefetcher follows this many streams of stores.
PAL_INLINE void put(char *to, int64_t place, const char *from, int64_t i, size_t bytes) {
    memcpy(to + (size_t)place * bytes, from + (size_t)i * bytes, bytes);
    __builtin_prefetch(to + (size_t)place * bytes + LINE, 1);
}

PAL_INLINE void scatter_sized(pal_radix_sort sort, pal_range share, int shift, tally places, size_t key_bytes,
                              size_t value_bytes) {
    const int from = sort.current, to = 1 - from;
    for (int64_t i = share.lo; i < share.hi; i++) {
        const int64_t place = places.of[digit_of(sort.keys[from], key_bytes, i, shift)]++;
        put(sort.keys[to], place, sort.keys[from], i, key_bytes);
        if (value_bytes) put(sort.values[to], place, sort.values[from], i, value_bytes);
    }
}

PAL_INLINE void scatter_keyed(pal_radix_sort sort, pal_range share, int shift, const tally *places,
                              size_t key_bytes) {
    switch (sort.value_bytes) {
    case 0: scatter_sized(sort, share, shift, *places, key_bytes, 0); break;
    case sizeof(uint32_t): scatter_sized(sort, share, shift, *places, key_bytes, sizeof(uint32_t)); break;
    default: scatter_sized(sort, share, shift, *places, key_bytes, sizeof(uint64_t));
    }
}

static void scatter(const pal_radix_sort *sort, pal_range share, int shift, const tally *places) {
    if (sort->key_bytes == sizeof(uint32_t))
        scatter_keyed(*sort, share, shift, places, sizeof(uint32_t));
    else
        scatter_keyed(*sort, share, shift, places, sizeof(uint64_t));
}

static pal_range share_of(int64_t count, int64_t share, int shares) {
    return pal_range_between(count * share / shares, count * (share + 1) / shares);
}

pal_status pal_backend_sort(pal_radix_sort *sort) {
    const int64_t count = sort->count, most = count / SHORTEST_SHARE + 1;
    const int threads = pal_thread_count() < MOST_SHARES ? pal_thread_count() : MOST_SHARES;
    const int shares = most < threads ? (int)most : threads;
    tally *tallies = (tally *)(pal_workspace() + PAL_WORKSPACE_COUNTER_BYTES);
    PAL_CPU_KERNEL_("sort")
    for (int shift = 0; shift < sort->bits; shift += DIGIT_BITS) {
        PAL_CPU_EACH(share, shares, shares > 1,
                     count_digits(sort, share_of(count, share, shares), shift, &tallies[share]));
        if (!assign_places(tallies, shares, count)) continue;
        PAL_CPU_EACH(share, shares, shares > 1,
                     scatter(sort, share_of(count, share, shares), shift, &tallies[share]));
        sort->current = 1 - sort->current;
    }
    return PAL_OK;
}
