// Every sort is a backend's radix sort of unsigned keys, with values of a size that it moves itself.
#include "pal/algorithms/sort.h"

#include "pal/algorithms/arguments.h"
#include "pal/algorithms/backend.h"
#include "pal/loop.h"
#include "pal/memory.h"

// Flipping some bits makes a key's order that of an unsigned integer.
typedef struct {
    size_t bytes;
    uint64_t sign;      // flipped in all keys
    uint64_t magnitude; // flipped in negative ones
} key_format;

typedef struct {
    key_format format;
    void *keys, *values;
    size_t value_bytes;
    int64_t count;
} sort_job;

PAL_INLINE uint64_t read_word(const void *array, size_t bytes, int64_t i) {
    if (bytes <= 2) return bytes == 1 ? ((const uint8_t *)array)[i] : ((const uint16_t *)array)[i];
    return bytes == 4 ? ((const uint32_t *)array)[i] : ((const uint64_t *)array)[i];
}

PAL_INLINE void write_word(void *array, size_t bytes, int64_t i, uint64_t word) {
    if (bytes == 1) ((uint8_t *)array)[i] = (uint8_t)word;
    if (bytes == 2) ((uint16_t *)array)[i] = (uint16_t)word;
    if (bytes == 4) ((uint32_t *)array)[i] = (uint32_t)word;
    if (bytes == 8) ((uint64_t *)array)[i] = word;
}

static void encode_keys(sort_job job, void *codes, size_t code_bytes) {
    const key_format format = job.format;
    if (codes == job.keys && !format.sign) return;
    PAL_FOR1D("sort: encode", pal_range_of(job.count), i) {
        const uint64_t key = read_word(job.keys, format.bytes, i);
        write_word(codes, code_bytes, i, key ^ format.sign ^ ((key & format.sign) ? format.magnitude : 0));
    };
}

static void decode_keys(sort_job job, const void *codes, size_t code_bytes) {
    const key_format format = job.format;
    if (codes == job.keys && !format.sign) return;
    PAL_FOR1D("sort: decode", pal_range_of(job.count), i) {
        const uint64_t code = read_word(codes, code_bytes, i);
        write_word(job.keys, format.bytes, i,
                   code ^ format.sign ^ ((code & format.sign) ? 0 : format.magnitude));
    };
}

static void write_indices(void *indices, size_t bytes, int64_t count) {
    PAL_FOR1D("sort: indices", pal_range_of(count), i) {
        write_word(indices, bytes, i, (uint64_t)i);
    };
}

static pal_status gather_values(sort_job job, void *gathered, const void *indices, size_t index_bytes) {
    const size_t word_bytes = pal_word_bytes(job.values, job.value_bytes, sizeof(uint64_t));
    const int64_t words = (int64_t)(job.value_bytes / word_bytes);
    PAL_FOR1D("sort: gather", pal_range_of(job.count * words), i) {
        const int64_t from = (int64_t)read_word(indices, index_bytes, i / words) * words + i % words;
        write_word(gathered, word_bytes, i, read_word(job.values, word_bytes, from));
    };
    return pal_copy(job.values, gathered, (size_t)job.count * job.value_bytes);
}

enum { MOST_TEMPORARIES = 5 };

typedef struct {
    void *array[MOST_TEMPORARIES];
    int count;
} temporaries;

static pal_status borrow(temporaries *held, void **array, int64_t count, size_t element_bytes) {
    PAL_TRY(pal_allocate(PAL_POOL, (void *)array, "a sort's temporary", (size_t)count, element_bytes));
    held->array[held->count++] = *array;
    return PAL_OK;
}

static pal_status give_back(temporaries *held, pal_status status) {
    while (held->count > 0) pal_free(held->array[--held->count]);
    return status;
}

// Takes from the pool each array that the sort does not have yet.
static pal_status borrow_missing(temporaries *held, pal_radix_sort *sort) {
    for (int n = 0; n < 2; n++) {
        if (!sort->keys[n]) PAL_TRY(borrow(held, &sort->keys[n], sort->count, sort->key_bytes));
        if (!sort->values[n] && sort->value_bytes)
            PAL_TRY(borrow(held, &sort->values[n], sort->count, sort->value_bytes));
    }
    return PAL_OK;
}

static pal_status sort_with(temporaries *held, sort_job job) {
    const bool narrow = job.format.bytes < sizeof(uint32_t);
    const size_t word_bytes = pal_word_bytes(job.values, job.value_bytes, sizeof(uint64_t));
    const bool by_index = job.values && (word_bytes != job.value_bytes || word_bytes < sizeof(uint32_t));
    const size_t index_bytes = job.count > UINT32_MAX ? sizeof(uint64_t) : sizeof(uint32_t);
    pal_radix_sort sort = {.keys = {narrow ? NULL : job.keys, NULL},
                           .values = {by_index ? NULL : job.values, NULL},
                           .key_bytes = narrow ? sizeof(uint32_t) : job.format.bytes,
                           .value_bytes = by_index ? index_bytes : job.value_bytes,
                           .count = job.count,
                           .bits = 8 * (int)job.format.bytes};
    void *gathered = NULL;
    PAL_TRY(borrow_missing(held, &sort));
    if (by_index) {
        PAL_TRY(borrow(held, &gathered, job.count, job.value_bytes));
        write_indices(sort.values[0], index_bytes, job.count);
    }

    encode_keys(job, sort.keys[0], sort.key_bytes);
    const pal_status status = pal_backend_sort(&sort);
    decode_keys(job, sort.keys[sort.current], sort.key_bytes); // also if there was no room to sort them
    PAL_TRY(status);
    if (by_index) return gather_values(job, gathered, sort.values[sort.current], index_bytes);
    return pal_copy(job.values, sort.values[sort.current], (size_t)job.count * job.value_bytes);
}

static pal_status sort_keys(key_format format, void *keys, void *values, size_t value_bytes, int64_t count) {
    PAL_TRY(pal_check_array("sort", keys, count, format.bytes));
    if (values || value_bytes) {
        PAL_TRY(pal_check_array("sort", values, count, value_bytes));
        PAL_TRY(
            pal_check_apart("sort", keys, (size_t)count * format.bytes, values, (size_t)count * value_bytes));
    }
    if (count < 2) return PAL_OK;
    const sort_job job = {format, keys, values, value_bytes, count};
    temporaries held = {{NULL}, 0};
    return give_back(&held, sort_with(&held, job));
}

static key_format format_of(size_t bytes, double lowest) {
    const uint64_t sign = lowest < 0 ? UINT64_C(1) << (8 * bytes - 1) : 0;
    const key_format format = {bytes, sign, pal_is_finite(lowest) ? 0 : sign - 1};
    return format;
}

#define SORT(name, type, lowest, highest)                                                                    \
    pal_status pal_sort_##name(type *keys, void *values, size_t value_bytes, int64_t count) {                \
        return sort_keys(format_of(sizeof(type), (double)(lowest)), keys, values, value_bytes, count);       \
    }

PAL_SCALAR_TYPES(SORT)

static pal_status bin_with(temporaries *held, int64_t *order, int64_t *starts, const int32_t *bins,
                           int64_t count, uint32_t bin_count) {
    pal_radix_sort sort = {.values = {order, NULL},
                           .key_bytes = sizeof(uint32_t),
                           .value_bytes = sizeof *order,
                           .count = count,
                           .bits = 32 - __builtin_clz(bin_count)};
    PAL_TRY(borrow_missing(held, &sort));
    uint32_t *keys = (uint32_t *)sort.keys[0];
    PAL_FOR1D("bin: keys", pal_range_of(count), i) {
        keys[i] = (uint32_t)bins[i] < bin_count ? (uint32_t)bins[i] : bin_count;
        order[i] = i;
    };
    PAL_TRY(pal_backend_sort(&sort));

    const uint32_t *sorted = (const uint32_t *)sort.keys[sort.current];
    PAL_FOR1D("bin: starts", pal_range_of((int64_t)bin_count + 1), bin) {
        pal_range unknown = pal_range_of(count);
        while (unknown.lo < unknown.hi) {
            const int64_t middle = (unknown.lo + unknown.hi) / 2;
            unknown = sorted[middle] < bin ? pal_range_between(middle + 1, unknown.hi)
                                           : pal_range_between(unknown.lo, middle);
        }
        starts[bin] = unknown.lo;
    };
    return pal_copy(order, sort.values[sort.current], (size_t)count * sizeof *order);
}

pal_status pal_bin(int64_t *order, int64_t *starts, const int32_t *bins, int64_t count, int32_t bin_count) {
    if (bin_count < 1) return pal_fail(PAL_BAD_INPUT, "bin: there are %d bins; give at least one", bin_count);
    const size_t order_bytes = (size_t)count * sizeof *order,
                 start_bytes = ((size_t)bin_count + 1) * sizeof *starts;
    PAL_TRY(pal_check_array("bin", order, count, sizeof *order));
    PAL_TRY(pal_check_array("bin", starts, bin_count, sizeof *starts));
    PAL_TRY(pal_check_array("bin", bins, count, sizeof *bins));
    if (count == 0) return pal_fill(starts, 0, start_bytes);
    PAL_TRY(pal_check_apart("bin", order, order_bytes, starts, start_bytes));
    PAL_TRY(pal_check_apart("bin", order, order_bytes, bins, (size_t)count * sizeof *bins));
    temporaries held = {{NULL}, 0};
    return give_back(&held, bin_with(&held, order, starts, bins, count, (uint32_t)bin_count));
}
