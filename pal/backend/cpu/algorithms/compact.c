// Compaction on a CPU: count each chunk's flags, and then copy by masks of 64 flags, with no branch for each
// one.
#include <string.h>

#include "pal/algorithms/backend.h"
#include "pal/backend/cpu/algorithms/each.h"
#include "pal/backend/cpu/reduce.h"

#ifdef __AVX512BW__
#include <immintrin.h>
#endif

enum { FLAGS = 64, FEWEST_THREADED = 1 << 15 };

PAL_INLINE uint64_t mask_of(const uint8_t *keep, int64_t room) {
#ifdef __AVX512BW__
    const __m512i flags =
        _mm512_maskz_loadu_epi8(room < FLAGS ? (UINT64_C(1) << room) - 1 : UINT64_MAX, keep);
    return _mm512_test_epi8_mask(flags, flags);
#else
    const uint64_t low_bits = UINT64_C(0x7f7f7f7f7f7f7f7f);
    uint64_t mask = 0;
    if (room < FLAGS) {
        for (int n = 0; n < room; n++) mask |= (uint64_t)(keep[n] != 0) << n;
        return mask;
    }
    PAL_UNROLLED(n, FLAGS / 8) {
        uint64_t eight;
        memcpy(&eight, keep + (ptrdiff_t)8 * n, sizeof eight);
        const uint64_t high_bits =
            (((eight & low_bits) + low_bits) | eight) & ~low_bits; // of the bytes that are not 0
        mask |= (high_bits * UINT64_C(0x0002040810204081) >> 56) << 8 * n;
    }
    return mask;
#endif
}

static int64_t count_kept(const uint8_t *keep, pal_range chunk) {
    int64_t kept = 0;
    for (int64_t i = chunk.lo; i < chunk.hi; i += FLAGS)
        kept += __builtin_popcountll(mask_of(keep + i, chunk.hi - i));
    return kept;
}

// Copies the elements that a mask picks, and returns where the next ones go.
PAL_INLINE char *copy_picked(char *to, const char *from, uint64_t mask, size_t bytes) {
#ifdef __AVX512BW__
    if (bytes == 4 || bytes == 8) {
        for (size_t n = 0; n < FLAGS; n += sizeof(__m512i) / bytes) {
            const __mmask16 picked = bytes == 4 ? (__mmask16)(mask >> n) : (__mmask8)(mask >> n);
            const __m512i packed =
                bytes == 4
                    ? _mm512_maskz_compress_epi32(picked, _mm512_maskz_loadu_epi32(picked, from + n * bytes))
                    : _mm512_maskz_compress_epi64(
                          (__mmask8)picked, _mm512_maskz_loadu_epi64((__mmask8)picked, from + n * bytes));
            const size_t length = (size_t)__builtin_popcount(picked) * bytes;
            _mm512_mask_storeu_epi32(to, (__mmask16)((1U << length / 4) - 1), packed);
            to += length;
        }
        return to;
    }
#endif
    for (; mask; mask &= mask - 1, to += bytes)
        memcpy(to, from + (size_t)__builtin_ctzll(mask) * bytes, bytes);
    return to;
}

PAL_INLINE void copy_kept(pal_compaction job, pal_range chunk, int64_t place, size_t bytes) {
    char *to = (char *)job.to + (size_t)place * bytes;
    for (int64_t i = chunk.lo; i < chunk.hi; i += FLAGS)
        to = copy_picked(to, (const char *)job.from + (size_t)i * bytes, mask_of(job.keep + i, chunk.hi - i),
                         bytes);
}

static void list_kept(pal_compaction job, pal_range chunk, int64_t place) {
    for (int64_t i = chunk.lo; i < chunk.hi; i += FLAGS)
        for (uint64_t mask = mask_of(job.keep + i, chunk.hi - i); mask; mask &= mask - 1)
            ((int64_t *)job.to)[place++] = i + __builtin_ctzll(mask);
}

static void compact_chunk(pal_compaction job, pal_range chunk, int64_t place) {
    switch (job.from ? job.element_bytes : 0) {
    case 0: list_kept(job, chunk, place); break;
    case 1: copy_kept(job, chunk, place, 1); break;
    case 2: copy_kept(job, chunk, place, 2); break;
    case 4: copy_kept(job, chunk, place, 4); break;
    case 8: copy_kept(job, chunk, place, 8); break;
    case 16: copy_kept(job, chunk, place, 16); break;
    default: copy_kept(job, chunk, place, job.element_bytes);
    }
}

void pal_backend_compact(pal_compaction job) {
    const pal_cpu_reduction chunks = pal_cpu_reduction_of(job.count, sizeof(int64_t));
    int64_t *places = chunks.partials, kept = 0;
    PAL_CPU_EACH(chunk, chunks.chunks, job.count >= FEWEST_THREADED,
                 places[chunk] = count_kept(job.keep, pal_cpu_chunk_(chunks, chunk)));
    for (int64_t chunk = 0; chunk < chunks.chunks; chunk++) {
        const int64_t before = kept;
        kept += places[chunk];
        places[chunk] = before;
    }
    PAL_CPU_EACH(chunk, chunks.chunks, job.count >= FEWEST_THREADED,
                 compact_chunk(job, pal_cpu_chunk_(chunks, chunk), places[chunk]));
    pal_cpu_reduction_end(job.kept, &kept, sizeof kept, false);
}
