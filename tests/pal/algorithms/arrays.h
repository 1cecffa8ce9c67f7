// Arrays with a copy on each side, at any offset into their memory, and the sizes to try.
#ifndef TESTS_PAL_ALGORITHMS_ARRAYS_H
#define TESTS_PAL_ALGORITHMS_ARRAYS_H

#include "pal/algorithms.h"
#include "tests/pal/support.h"

enum { MARGIN = 256 }; // bytes on each side, which an algorithm must leave alone

typedef struct {
    void *host, *device;
    size_t before, bytes;
} array;

static inline size_t padded_bytes(array a) {
    return a.before + a.bytes + MARGIN;
}

static inline void upload(array a) {
    assert_ok(pal_fetch((char *)a.device - a.before, (char *)a.host - a.before, padded_bytes(a)));
}

// Of random bytes, on both sides.
static inline array new_array(int64_t count, size_t element_bytes, size_t offset) {
    array a = {NULL, NULL, MARGIN + offset, (size_t)count * element_bytes};
    const size_t words = padded_bytes(a) / sizeof(uint64_t) + 1;
    uint64_t *host = malloc(words * sizeof *host), state = (uint64_t)random_between(1, 1 << 30);
    for (size_t n = 0; n < words; n++) {
        state = state * UINT64_C(6364136223846793005) + 1;
        host[n] = state ^ (state >> 32);
    }
    char *device;
    assert_ok(PAL_ALLOCATE(PAL_DEVICE, &device, "array", padded_bytes(a)));
    a.host = (char *)host + a.before;
    a.device = device + a.before;
    upload(a);
    return a;
}

// The device's copy, margins included, must equal the host's. Frees the array.
static inline void assert_same_and_free(array a) {
    char *expected = (char *)a.host - a.before, *actual = malloc(padded_bytes(a));
    assert_ok(pal_fetch(actual, (char *)a.device - a.before, padded_bytes(a)));
    if (memcmp(actual, expected, padded_bytes(a)) != 0) {
        size_t n = 0;
        while (actual[n] == expected[n]) n++;
        fail_msg("byte %td of %zu differs, at offset %zu", (ptrdiff_t)(n - a.before), a.bytes,
                 a.before - MARGIN);
    }
    free(actual);
    free(expected);
    pal_free((char *)a.device - a.before);
}

// 0, 1, 2, and one and three times each power of two from 16 to `largest`, with their neighbours: those hold
// the backends' tiles. Returns -1 after the last.
static inline int64_t edge_count(int n, int64_t largest) {
    if (n < 3) return n;
    const int64_t tile = INT64_C(16) << (n - 3) / 6, tiles = (n - 3) % 6 < 3 ? 1 : 3;
    return tile * tiles > largest ? -1 : tile * tiles + n % 3 - 1;
}

#define FOR_EDGE_COUNTS(count, largest)                                                                      \
    for (int64_t turn = 0, count; (count = edge_count((int)turn, largest)) >= 0; turn++)

// A number from 1 to 2^bits, with each number of digits as likely.
static inline int random_count(int bits) {
    return random_between(1, 1 << random_between(0, bits));
}

// Half of the arrays are aligned.
static inline size_t random_offset(size_t unit) {
    return random_between(0, 1) ? 0 : unit * (size_t)random_between(1, 130);
}

static inline void use_random_threads(void) {
    assert_ok(pal_set_thread_count(random_between(0, 3) ? 1 : random_between(2, 5)));
}

#endif
