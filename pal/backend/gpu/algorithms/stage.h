// A block's tile of an array in shared memory. It comes and goes in aligned vectors, at any alignment.
#ifndef PAL_BACKEND_GPU_ALGORITHMS_STAGE_H
#define PAL_BACKEND_GPU_ALGORITHMS_STAGE_H

#include "pal/backend/gpu/algorithms/pack.h"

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

    // A block waits for the slowest load of other blocks, and loads from the L2 cache are evenly quick. So
    // one of its threads fetches a later tile there. It stays within the vectors that hold the bytes.
    static __device__ void prefetch([[maybe_unused]] const void *from, [[maybe_unused]] int bytes) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
        asm volatile("cp.async.bulk.prefetch.L2.global [%0], %1;" ::"l"((uintptr_t)from / vector * vector),
                     "r"((bytes + vector - 1) / vector * vector));
#endif
    }

    __device__ char *at(int offset) {
        return (char *)held + offset;
    }

    // Starts to load the vectors that hold some bytes, and returns the first byte's offset.
    __device__ int request(const void *from, int bytes) {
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
        return skipped;
    }

    // For every thread's loads.
    static __device__ void await() {
#ifdef __CUDACC__
        __pipeline_commit();
        __pipeline_wait_prior(0);
#endif
        __syncthreads();
    }

    __device__ uint4 vector_at(int offset) const {
        if (offset % vector == 0) return held[offset / vector];
        const unsigned *words = (const unsigned *)held + (unsigned)offset / 4;
        const auto word = [=](int n) {
            return (unsigned)(((uint64_t)words[n + 1] << 32 | words[n]) >> (offset & 3) * 8);
        };
        return make_uint4(word(0), word(1), word(2), word(3));
    }

    // Stores finish(element) for each one: in vectors, and singly at the two ends.
    template <class Value, class Finish>
    __device__ void store(Value *to, int offset, int bytes, Finish finish) {
        using pack = pal_gpu_pack<Value>;
        const int skipped = (int)((uintptr_t)to % line), me = (int)threadIdx.x;
#pragma unroll 4
        for (int first = me * vector - skipped; first + vector <= bytes; first += threads * vector) {
            if (first < 0) continue;
            const pack staged = {vector_at(offset + first)};
            *(uint4 *)((char *)to + first) = pack::of([&](int n) { return finish(staged[n]); }).words;
        }
        const int end = me < pack::length ? skipped : skipped + bytes;
        const int byte = end / vector * vector + me % pack::length * (int)sizeof(Value) - skipped;
        if (me < 2 * pack::length && end % vector != 0 && byte >= 0 && byte < bytes)
            *(Value *)((char *)to + byte) = finish(*(Value *)at(offset + byte));
    }
};

#endif
