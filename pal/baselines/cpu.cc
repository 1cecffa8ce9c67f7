// OpenMP loops as one writes them by hand, and the C++ library's algorithms, which use one thread.
#include <algorithm>
#include <numeric>

#include "pal/backend/cpu/loop.h"
#include "pal/baselines/baselines.h"

namespace {

void launch(const pal_workload *work) {
    double *out = (double *)work->out;
#pragma omp parallel for
    for (int i = 0; i < 1; i++) out[i] = 0;
}

void triad(const pal_workload *work) {
    double *out = (double *)work->out;
    const double *in = (double *)work->in, *spare = (double *)work->spare;
    const int64_t count = work->count;
#pragma omp parallel for simd firstprivate(out, in, spare)
    for (int64_t i = 0; i < count; i++) out[i] = in[i] + 3 * spare[i];
}

void stencil(const pal_workload *work) {
    double *out = (double *)work->out + pal_workload_origin(work);
    const double *in = (double *)work->in + pal_workload_origin(work);
    const int64_t edge = work->edge, row = work->row, plane = row * (edge + 2);
#pragma omp parallel for collapse(2) firstprivate(out, in, edge, row, plane)
    for (int64_t k = 0; k < edge; k++)
        for (int64_t j = 0; j < edge; j++) {
#pragma omp simd
            for (int64_t i = 0; i < edge; i++) {
                const int64_t p = i + j * row + k * plane;
                out[p] = 0.4 * in[p] + 0.1 * (in[p - 1] + in[p + 1] + in[p - row] + in[p + row] +
                                              in[p - plane] + in[p + plane]);
            }
        }
}

template <class Value>
void sum(const pal_workload *work) {
    const Value *in = (Value *)work->in;
    const int64_t count = work->count;
    Value total = 0;
#pragma omp parallel for simd reduction(+ : total) firstprivate(in)
    for (int64_t i = 0; i < count; i++) total += in[i];
    *(Value *)work->result = total;
}

template <class Value>
void scan(const pal_workload *work) {
    const Value *in = (Value *)work->in;
    std::inclusive_scan(in, in + work->count, (Value *)work->out);
}

void compact(const pal_workload *work) {
    const float *in = (float *)work->in;
    const uint8_t *keep = (uint8_t *)work->spare;
    float *out = (float *)work->out;
    int64_t kept = 0;
    for (int64_t i = 0, count = work->count; i < count; i++) {
        out[kept] = in[i];
        kept += keep[i] != 0;
    }
    *(int64_t *)work->result = kept;
}

void sort(const pal_workload *work) {
    struct pair {
        uint32_t key, value;
    } *pairs = (pair *)work->out;
    for (int64_t i = 0; i < work->count; i++) pairs[i].key = ((uint32_t *)work->in)[i];
    std::stable_sort(pairs, pairs + work->count, [](pair a, pair b) { return a.key < b.key; });
}

template <class Value>
void rotate(const pal_workload *work) {
    Value *array = (Value *)work->in + 1;
    std::rotate(array, array + pal_workload_distance(work), array + work->count);
}

// The checking backend opens device memory only to kernels.
template <void (*run)(const pal_workload *)>
void on_device(const pal_workload *work) {
#ifdef PAL_CHECKED
    PAL_CPU_KERNEL_("baseline")
#endif
    run(work);
}

} // namespace

const pal_baseline *pal_baselines(void) {
    static const pal_baseline table[] = {
        {"launch", "OpenMP", on_device<launch>},
        {"triad", "OpenMP", on_device<triad>},
        {"stencil", "OpenMP", on_device<stencil>},
        {"loop-sum-to-host", "OpenMP", on_device<sum<float>>},
        {"loop-sum-f32", "OpenMP", on_device<sum<float>>},
        {"loop-sum-f64", "OpenMP", on_device<sum<double>>},
        {"reduce-f32", "OpenMP", on_device<sum<float>>},
        {"reduce-f64", "OpenMP", on_device<sum<double>>},
        {"scan-f32", "std::inclusive_scan", on_device<scan<float>>},
        {"scan-f64", "std::inclusive_scan", on_device<scan<double>>},
        {"compact", "serial loop", on_device<compact>},
        {"sort", "std::stable_sort", on_device<sort>},
        {"rotate-u8", "std::rotate", on_device<rotate<uint8_t>>},
        {"rotate-u64", "std::rotate", on_device<rotate<uint64_t>>},
        {},
    };
    return table;
}
