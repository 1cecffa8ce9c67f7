// What lets one source compile as C, CUDA and HIP.
#ifndef PAL_COMPILER_H
#define PAL_COMPILER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// PAL_GPU or PAL_CPU is defined in a source that may hold kernels, and neither in a plain C file.
#if defined(PAL_BACKEND_CUDA) || defined(PAL_BACKEND_HIP)
#define PAL_GPU
#elif defined(PAL_BACKEND_OPENMP) || defined(PAL_BACKEND_CHECK)
#define PAL_CPU
#endif

#if defined(PAL_BACKEND_HIP) && !defined(__CUDACC__)
#include <hip/hip_runtime.h>
#endif

// Defined while the compiler generates a GPU's code rather than its host's.
#if defined(__CUDA_ARCH__)
#define PAL_NVIDIA_CODE
#define PAL_GPU_CODE
#elif defined(__HIP_DEVICE_COMPILE__)
#define PAL_GPU_CODE
#endif

// Marks a function that both kernels and the host may call.
//     PAL_INLINE double square(double x) { return x * x; }
#ifdef PAL_GPU
#define PAL_INLINE static inline __host__ __device__ __attribute__((always_inline, unused))
#elif defined(PAL_CHECKED)
// Forcing would copy every check into every caller, which takes minutes to compile.
#define PAL_INLINE static inline __attribute__((unused))
#else
#define PAL_INLINE static inline __attribute__((always_inline, unused))
#endif

// Marks a function that holds whole phases of a team. A CPU compiles it once and calls it, which keeps a
// large kernel's compile time down; a GPU inlines it.
#ifdef PAL_GPU
#define PAL_PHASE_FUNCTION PAL_INLINE
#else
#define PAL_PHASE_FUNCTION static __attribute__((noinline, unused))
#endif

// Marks a struct that lives in device memory, so the kernel lint lets a kernel follow a pointer to one.
//     typedef struct PAL_DEVICE_DATA { double time, dt; } clock;
#ifdef __clang__
#define PAL_DEVICE_DATA __attribute__((annotate("pal_device_data")))
#else
#define PAL_DEVICE_DATA
#endif

// Enclose the declarations of a header that both plain C files and kernel sources include.
#ifdef __cplusplus
#define PAL_BEGIN_C extern "C" {
#define PAL_END_C }
#else
#define PAL_BEGIN_C
#define PAL_END_C
#endif

// x itself. On a GPU what is computed from it stays in the loop where it is used, instead of being hoisted
// into registers that a long loop has better uses for.
PAL_INLINE int pal_not_hoisted(int x) {
#ifdef PAL_NVIDIA_CODE
    asm volatile("" : "+r"(x));
#endif
    return x;
}

// A truth value for kernels to branch on. A captured bool would keep gcc from vectorising the loop.
typedef int64_t pal_flag;

// A fully unrolled `for (int v = 0; v < count; v++)`, for counts up to 128. It keeps local arrays in
// registers and lets the loop around it vectorise.
//     PAL_UNROLLED(v, VARIABLES) { flux[v] = speed * state[v]; }
#define PAL_UNROLLED(v, count) PAL_UNROLL_ for (int v = 0; v < (count); v++)

// The same loop, never unrolled: a long body then keeps its size and its registers.
#define PAL_ROLLED(v, count) PAL_KEEP_ROLLED_ for (int v = 0; v < (count); v++)

// Names that end in an underscore are the machinery of other macros.

#if defined(PAL_GPU_CODE) || defined(__clang__)
#define PAL_UNROLL_ _Pragma("unroll")
#define PAL_KEEP_ROLLED_ _Pragma("unroll 1")
#elif defined(PAL_BACKEND_OPENMP)
#define PAL_UNROLL_ _Pragma("GCC unroll 128")
#define PAL_KEEP_ROLLED_ _Pragma("GCC unroll 1")
#else
#define PAL_UNROLL_
#define PAL_KEEP_ROLLED_
#endif

// Promises that the next loop's iterations are independent. `omp simd` would leave gcc's loop scalar whenever
// the body declares an array.
#if defined(PAL_GPU) || defined(PAL_BACKEND_CHECK)
#define PAL_VECTORIZE_
#elif defined(__clang__)
#define PAL_VECTORIZE_ _Pragma("clang loop vectorize(assume_safety)")
#else
#define PAL_VECTORIZE_ _Pragma("GCC ivdep")
#endif

// The two pragmas above are requests: a loop that cannot follow them is still right.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#endif

// Declares a variable for the statement that follows.
#define PAL_LET_(type, variable, ...)                                                                        \
    for (type variable = __VA_ARGS__, *variable##once = &variable; variable##once; variable##once = NULL)

// An expression of value 0 that compiles only if the condition holds.
#define PAL_REQUIRE_(condition) (0 * (int)sizeof(char[(condition) ? 1 : -1]))

#endif
