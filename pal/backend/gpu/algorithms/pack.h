// Sixteen bytes of an array, which a thread moves in one instruction where they are whole and aligned.
#ifndef PAL_BACKEND_GPU_ALGORITHMS_PACK_H
#define PAL_BACKEND_GPU_ALGORITHMS_PACK_H

#include "pal/backend/gpu/launch.h"

enum { PAL_GPU_PACK_BYTES = sizeof(uint4) };

PAL_INLINE bool pal_gpu_is_packed(const void *array) {
    return (uintptr_t)array % PAL_GPU_PACK_BYTES == 0;
}

// As words, narrow elements share their registers.
template <class Value>
struct pal_gpu_pack {
    static constexpr int length = PAL_GPU_PACK_BYTES / sizeof(Value);
    uint4 words;

    __device__ Value operator[](int n) const {
        Value values[length];
        memcpy(values, &words, sizeof words);
        return values[n];
    }

    // `element` is called for each position in turn.
    template <class Element>
    static __device__ pal_gpu_pack of(Element element) {
        Value values[length];
#pragma unroll
        for (int n = 0; n < length; n++) values[n] = element(n);
        pal_gpu_pack pack;
        memcpy(&pack.words, values, sizeof values);
        return pack;
    }

    static __device__ pal_gpu_pack load(const Value *from) {
        return {*(const uint4 *)from};
    }

    // Takes any alignment, and an array that has only `room` more elements.
    static __device__ pal_gpu_pack load_some(const Value *from, int room, Value filler) {
        return of([=](int n) { return n < room ? from[n] : filler; });
    }
};

#endif
