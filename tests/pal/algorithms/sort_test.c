#include "tests/pal/algorithms/arrays.h"

static const void *compared_keys;

// Applies a list of indices to the host's copy.
static void reorder(array a, const int64_t *order, int64_t count) {
    char *old = memcpy(malloc(a.bytes + 1), a.host, a.bytes);
    for (int64_t i = 0; i < count; i++) {
        const size_t bytes = a.bytes / (size_t)count;
        memcpy((char *)a.host + (size_t)i * bytes, old + (size_t)order[i] * bytes, bytes);
    }
    free(old);
}

static int64_t *sorted_indices(const void *keys, int64_t count, int (*compare)(const void *, const void *)) {
    int64_t *order = malloc((size_t)(count + 1) * sizeof *order);
    for (int64_t i = 0; i < count; i++) order[i] = i;
    compared_keys = keys;
    qsort(order, (size_t)count, sizeof *order, compare);
    return order;
}

// The keys are random bits without NaN. Half of the arrays repeat a few of them.
#define CHECK(name, type, ...)                                                                               \
    static int compare_##name(const void *a, const void *b) {                                                \
        const int64_t i = *(const int64_t *)a, j = *(const int64_t *)b;                                      \
        const type x = ((const type *)compared_keys)[i], y = ((const type *)compared_keys)[j];               \
        return x < y ? -1 : x > y ? 1 : (i > j) - (i < j);                                                   \
    }                                                                                                        \
    static void check_##name(int64_t count, size_t value_bytes) {                                            \
        const array keys = new_array(count, sizeof(type), random_offset(sizeof(type)));                      \
        const array values = new_array(count, value_bytes, random_offset(1));                                \
        const int64_t distinct = random_between(0, 1) ? count : random_count(6);                             \
        type *x = keys.host;                                                                                 \
        for (int64_t i = 0; i < count; i++) x[i] = isnan((double)x[i % distinct]) ? 1 : x[i % distinct];     \
        upload(keys);                                                                                        \
        use_random_threads();                                                                                \
        assert_ok(value_bytes ? pal_sort_##name(keys.device, values.device, value_bytes, count)              \
                              : PAL_SORT(name, keys.device, count));                                         \
        int64_t *order = sorted_indices(x, count, compare_##name);                                           \
        reorder(keys, order, count);                                                                         \
        reorder(values, order, count);                                                                       \
        assert_same_and_free(keys);                                                                          \
        assert_same_and_free(values);                                                                        \
        free(order);                                                                                         \
    }

PAL_SCALAR_TYPES(CHECK)

#define CHECK_NAME(name, ...) check_##name,

TEST(every_key_type_and_value_size) {
    void (*const checks[])(int64_t, size_t) = {PAL_SCALAR_TYPES(CHECK_NAME)};
    const size_t sizes[] = {0, 1, 4, 4, 6, 8, 8, 24};
    for (int n = 0; n < COUNT_OF(checks); n++)
        for (int s = 0; s < COUNT_OF(sizes); s++) checks[n](random_count(16), sizes[s]);
}

TEST(tile_edges) {
    FOR_EDGE_COUNTS(count, 1 << 15) check_uint32(count, sizeof(uint32_t));
}

TEST(special_values_are_in_total_order) {
    const float sorted[] = {-NAN, -INFINITY, -1, -1e-45F, -0.0F, 0, 1e-45F, 1, INFINITY, NAN};
    const array keys = new_array(COUNT_OF(sorted), sizeof(float), 0);
    for (int i = 0; i < COUNT_OF(sorted); i++) ((float *)keys.host)[i] = sorted[i * 7 % COUNT_OF(sorted)];
    upload(keys);
    assert_ok(PAL_SORT(float, keys.device, COUNT_OF(sorted)));
    memcpy(keys.host, sorted, sizeof sorted);
    assert_same_and_free(keys);
}

static void check_bins(int64_t count, int32_t bin_count) {
    const array bins = new_array(count, sizeof(int32_t), 0), order = new_array(count, sizeof(int64_t), 0);
    const array starts = new_array(bin_count + 1, sizeof(int64_t), 0);
    int32_t *bin = bins.host, *clamped = malloc(bins.bytes + 1);
    int64_t *start = memset(starts.host, 0, starts.bytes);
    for (int64_t i = 0; i < count; i++) {
        if (i % 10) bin[i] = (int32_t)((uint32_t)bin[i] % (uint32_t)(bin_count + 2)) - 1;
        clamped[i] = bin[i] >= 0 && bin[i] < bin_count ? bin[i] : bin_count;
        if (clamped[i] < bin_count) start[clamped[i] + 1]++;
    }
    for (int b = 0; b < bin_count; b++) start[b + 1] += start[b];
    int64_t *expected = sorted_indices(clamped, count, compare_int32);
    memcpy(order.host, expected, order.bytes);
    upload(bins);
    use_random_threads();
    assert_ok(pal_bin(order.device, starts.device, bins.device, count, bin_count));
    assert_same_and_free(order);
    assert_same_and_free(starts);
    assert_same_and_free(bins);
    free(expected);
    free(clamped);
}

TEST(bins) {
    for (int trial = 0; trial < 30; trial++)
        check_bins(trial < 2 ? trial : random_count(16), random_count(17));
    for (int bin_count = 255; bin_count <= 257; bin_count++) check_bins(5000, bin_count);
}

TEST(refusals_change_nothing) {
    const array a = new_array(10, sizeof(int64_t), 0);
    int64_t *x = a.device;
    assert_refused(PAL_SORT_PAIRS(int64, x, x + 4, 5), PAL_BAD_INPUT, "overlap");
    assert_refused(PAL_SORT(int64, x, -1), PAL_BAD_INPUT, "sort: an array cannot have -1 elements");
    assert_refused(pal_sort_int64(x, NULL, 4, 5), PAL_BAD_INPUT, "NULL");
    assert_refused(pal_bin(x, x + 4, (int32_t *)(x + 8), 2, 0), PAL_BAD_INPUT, "0 bins");
    assert_refused(PAL_SORT(int64, x, INT64_C(1) << 37), PAL_NO_MEMORY, "a sort's temporary");
    pal_graph graph = {0};
    PAL_GRAPH(&graph, 0) {
        assert_refused(PAL_SORT(int64, x, 10), PAL_UNSUPPORTED, "PAL_GRAPH");
    }
    assert_same_and_free(a);
    pal_graph_free(&graph);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(every_key_type_and_value_size), cmocka_unit_test(tile_edges),
              cmocka_unit_test(special_values_are_in_total_order), cmocka_unit_test(bins),
              cmocka_unit_test(refusals_change_nothing));
}
