// Atomics on a GPU. The vendors' functions take only some integer types, so values go through those.
#ifndef PAL_BACKEND_GPU_ATOMIC_H
#define PAL_BACKEND_GPU_ATOMIC_H

#include "pal/compiler.h"

#ifdef PAL_NVIDIA_CODE
#define PAL_GPU_EXTREME_(least, x, v) ((least) ? atomicMin(x, v) : atomicMax(x, v))
#else // HIP 5 has no signed 64-bit atomicMin
#define PAL_GPU_EXTREME_(least, x, v)                                                                        \
    ((least) ? __atomic_fetch_min(x, v, __ATOMIC_RELAXED) : __atomic_fetch_max(x, v, __ATOMIC_RELAXED))
#endif

extern "C++" {

template <size_t bytes>
struct pal_gpu_integers {
    typedef int with_sign;
    typedef unsigned without_sign;
};

template <>
struct pal_gpu_integers<8> {
    typedef long long with_sign;
    typedef unsigned long long without_sign;
};

template <class Value>
struct pal_gpu_atomic {
    typedef typename pal_gpu_integers<sizeof(Value)>::with_sign Signed;
    typedef typename pal_gpu_integers<sizeof(Value)>::without_sign Word;
    static constexpr bool is_real = (Value)0.5 != 0, has_sign = (Value)-1 < (Value)1;

    template <class To, class From>
    static __device__ To same_bits(From from) {
        To to;
        __builtin_memcpy(&to, &from, sizeof to);
        return to;
    }

    static __device__ Value add(Value *x, Value v) {
        if constexpr (is_real)
            return atomicAdd(x, v);
        else
            return (Value)atomicAdd((Word *)x, (Word)v);
    }

    // Positive reals are ordered as their bits are with a sign; negative ones the other way, without.
    static __device__ Value extreme(Value *x, Value v, bool least) {
        if constexpr (is_real)
            if (v != v) return *(volatile Value *)x;
        if (has_sign && !(is_real && same_bits<Signed>(v) < 0))
            return same_bits<Value>(PAL_GPU_EXTREME_(least, (Signed *)x, same_bits<Signed>(v)));
        return same_bits<Value>(PAL_GPU_EXTREME_(least != is_real, (Word *)x, same_bits<Word>(v)));
    }

    static __device__ Value exchange(Value *x, Value v) {
        return same_bits<Value>(atomicExch((Word *)x, same_bits<Word>(v)));
    }

    static __device__ Value compare_exchange(Value *x, Value expected, Value v) {
        return same_bits<Value>(atomicCAS((Word *)x, same_bits<Word>(expected), same_bits<Word>(v)));
    }
};
}

#define PAL_ATOMICS_(type, suffix, kind)                                                                     \
    PAL_INLINE type pal_atomic_add##suffix(type *x, type v) {                                                \
        return pal_gpu_atomic<type>::add(x, v);                                                              \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_min##suffix(type *x, type v) {                                                \
        return pal_gpu_atomic<type>::extreme(x, v, true);                                                    \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_max##suffix(type *x, type v) {                                                \
        return pal_gpu_atomic<type>::extreme(x, v, false);                                                   \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_exchange##suffix(type *x, type v) {                                           \
        return pal_gpu_atomic<type>::exchange(x, v);                                                         \
    }                                                                                                        \
    PAL_INLINE type pal_atomic_compare_exchange##suffix(type *x, type expected, type v) {                    \
        return pal_gpu_atomic<type>::compare_exchange(x, expected, v);                                       \
    }

#endif
