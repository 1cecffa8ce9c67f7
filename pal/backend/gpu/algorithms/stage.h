// A block's tile of an array in shared memory. It comes and goes in aligned vectors, at any alignment.
#ifndef PAL_BACKEND_GPU_ALGORITHMS_STAGE_H
#define PAL_BACKEND_GPU_ALGORITHMS_STAGE_H

#include "pal/backend/gpu/launch.h"

#ifdef __CUDACC__
#include <cuda_pipeline_primitives.h>
#endif

// Blocks that wait for each other keep the memory busy only if they hold many bytes between them.
struct pal_gpu_stage {
    static constexpr int threads = 256, vector = sizeof(uint4), line = 128;
#ifdef __CUDACC__
    static constexpr int vectors = 11; // for each thread
#else
    static constexpr int vectors = 4;
#endif
    static constexpr int capacity = threads * vectors * vector - line;

    uint4 held[threads * vectors + 1];

    // The tile this many tickets on is worth fetching into the L2 cache. A block waits for the slowest load
    // of other blocks, and loads from the cache are evenly quick.
    static constexpr int lookahead = (3 << 20) / capacity;

    // For one thread. It stays within the vectors that hold the bytes.
    static __device__ void prefetch([[maybe_unused]] const void *from, [[maybe_unused]] int bytes) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
        asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"((uintptr_t)from / vector * vector),
                     "r"((bytes + vector - 1) / vector * vector));
#endif
    }

    __device__ char *at(int offset) {
        return (char *)held + offset;
    }

    // Loads the vectors that hold some bytes, and returns the first byte's offset. Ends in a barrier.
    __device__ int load(const void *from, int bytes) {
        const int skipped = (int)((uintptr_t)from % line);
        const uint4 *source = (const uint4 *)((const char *)from - skipped);
        PAL_UNROLLED(n, vectors) {
            const int v = n * threads + (int)threadIdx.x;
            if (v < skipped / vector || v * vector >= skipped + bytes) continue;
#ifdef __CUDACC__
            __pipeline_memcpy_async(&held[v], &source[v], vector);
#else
            held[v] = source[v];
#endif
        }
#ifdef __CUDACC__
        __pipeline_commit();
        __pipeline_wait_prior(0);
#endif
        __syncthreads();
        return skipped;
    }

    __device__ uint4 vector_at(int offset) const {
        if (offset % vector == 0) return held[offset / vector];
        const unsigned *words = (const unsigned *)held + (unsigned)offset / 4;
        const auto word = [=](int n) {
            return (unsigned)(((uint64_t)words[n + 1] << 32 | words[n]) >> (offset & 3) * 8);
        };
        return make_uint4(word(0), word(1), word(2), word(3));
    }

    // Stores vectors, and single bytes at the two ends.
    __device__ void store(void *to, int offset, int bytes) {
        const int skipped = (int)((uintptr_t)to % line), me = (int)threadIdx.x;
#pragma unroll 4
        for (int first = me * vector - skipped; first + vector <= bytes; first += threads * vector)
            if (first >= 0) *(uint4 *)((char *)to + first) = vector_at(offset + first);
        const int end = me < vector ? skipped : skipped + bytes;
        const int byte = end / vector * vector + me % vector - skipped;
        if (me < 2 * vector && end % vector != 0 && byte >= 0 && byte < bytes)
            ((char *)to)[byte] = *at(offset + byte);
    }
};

#endif
