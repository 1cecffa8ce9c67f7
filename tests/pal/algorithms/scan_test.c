// Scans, and the reductions that are their last elements.
#include "tests/pal/algorithms/arrays.h"

// Whole numbers keep floating-point sums exact. The drift makes minima or maxima change all along the array.
static double sample(bool is_sum, int64_t i, int64_t count, uint8_t noise) {
    const int64_t drift = 100 * i / count;
    return is_sum ? noise % 3 : count % 2 ? (double)drift + noise % 20 : 120 - (double)drift - noise % 20;
}

#define CHECK(op)                                                                                            \
    static void check_##op(int64_t count) {                                                                  \
        const bool in_place = random_between(0, 1), inclusive = random_between(0, 1);                        \
        const array from = new_array(count, sizeof(op), random_offset(sizeof(op)));                          \
        const array to = in_place ? from : new_array(count, sizeof(op), random_offset(sizeof(op)));          \
        const array reduced = new_array(1, sizeof(op), 0);                                                   \
        op *x = from.host, *y = to.host, total = op##_identity(), on_host;                                   \
        const bool is_sum = op##_join(1, 1) == 2;                                                            \
        const op lowered = (op)-1 < (op)1 && !is_sum ? 60 : 0;                                               \
        for (int64_t i = 0; i < count; i++)                                                                  \
            x[i] = (op)((op)sample(is_sum, i, count, *(uint8_t *)&x[i]) - lowered);                          \
        upload(from);                                                                                        \
        use_random_threads();                                                                                \
        assert_ok(PAL_REDUCE(op, from.device, count, &on_host));                                             \
        assert_ok(PAL_REDUCE_ASYNC(op, from.device, count, reduced.device));                                 \
        assert_ok(inclusive ? PAL_INCLUSIVE_SCAN(op, to.device, from.device, count)                          \
                            : PAL_EXCLUSIVE_SCAN(op, to.device, from.device, count));                        \
        for (int64_t i = 0; i < count; i++) {                                                                \
            const op before = total;                                                                         \
            total = op##_join(total, x[i]);                                                                  \
            y[i] = inclusive ? total : before;                                                               \
        }                                                                                                    \
        assert_true(on_host == total);                                                                       \
        *(op *)reduced.host = total;                                                                         \
        assert_same_and_free(reduced);                                                                       \
        assert_same_and_free(to);                                                                            \
        if (!in_place) assert_same_and_free(from);                                                           \
    }
#define CHECKS(name, ...) PAL_SUM_MIN_MAX_(CHECK, name)

PAL_SCALAR_TYPES(CHECKS)

#define CHECK_NAMES(name, ...) check_pal_sum_##name, check_pal_min_##name, check_pal_max_##name,

TEST(every_type_and_operation) {
    void (*const checks[])(int64_t) = {PAL_SCALAR_TYPES(CHECK_NAMES)};
    for (int n = 0; n < COUNT_OF(checks); n++) {
        checks[n](0);
        checks[n](random_between(300000, 400000));
        for (int trial = 0; trial < 4; trial++) checks[n](random_count(16));
    }
}

TEST(tile_edges) {
    FOR_EDGE_COUNTS(count, 1 << 18) {
        check_pal_sum_uint8(count);
        check_pal_sum_float(count);
        check_pal_sum_int64(count);
    }
}

// More than 32 * 32 tiles reach the top of a GPU's tree of totals.
TEST(thousands_of_tiles) {
    check_pal_sum_double(9000001);
}

TEST(sums_wrap_around) {
    const array a = new_array(100, sizeof(int32_t), 0);
    int32_t *x = a.host;
    assert_ok(PAL_INCLUSIVE_SCAN(pal_sum_int32, a.device, a.device, 100));
    for (int i = 1; i < 100; i++) x[i] = (int32_t)((uint32_t)x[i] + (uint32_t)x[i - 1]);
    assert_same_and_free(a);
}

TEST(minima_pass_over_nan_and_keep_infinity) {
    enum { COUNT = 50000, FINITE = 40000 };
    const array a = new_array(COUNT, sizeof(double), 0);
    double *x = a.host, lowest;
    for (int i = 0; i < COUNT; i++) x[i] = i == FINITE ? -3 : i % 5 < 3 ? NAN : INFINITY;
    upload(a);
    assert_ok(PAL_REDUCE(pal_min_double, a.device, FINITE, &lowest));
    assert_true(lowest == INFINITY);
    assert_ok(PAL_INCLUSIVE_SCAN(pal_min_double, a.device, a.device, COUNT));
    for (int i = 0; i < COUNT; i++) x[i] = i < FINITE ? INFINITY : -3;
    assert_same_and_free(a);
}

TEST(the_same_bits_on_any_threads_alignment_and_replay) {
    enum { COUNT = 1000003 };
    const double pattern[] = {1e16, 1, -1e16};
    double *first = malloc((COUNT + 1) * sizeof *first);
    for (int run = 0; run < 4; run++) {
        const array from = new_array(COUNT, sizeof(double), run * sizeof(double));
        const array to = new_array(COUNT + 1, sizeof(double), 0);
        for (int i = 0; i < COUNT; i++) ((double *)from.host)[i] = pattern[i % 3] + 0.1 * i;
        upload(from);
        assert_ok(pal_set_thread_count(2 * run + 1));
        pal_graph graph = {0};
        for (int replay = 0; replay <= run; replay++)
            PAL_GRAPH(&graph, 0) {
                assert_ok(PAL_INCLUSIVE_SCAN(pal_sum_double, to.device, from.device, COUNT));
                assert_ok(PAL_REDUCE_ASYNC(pal_sum_double, from.device, COUNT, (double *)to.device + COUNT));
            }
        if (run == 0) assert_ok(pal_fetch(first, to.device, to.bytes));
        memcpy(to.host, first, to.bytes);
        assert_same_and_free(to);
        assert_same_and_free(from);
        pal_graph_free(&graph);
    }
    free(first);
}

TEST(bad_arguments) {
    const array a = new_array(10, sizeof(float), 0);
    float *x = a.device, total;
    assert_refused(PAL_INCLUSIVE_SCAN(pal_sum_float, x + 1, x, 9), PAL_BAD_INPUT, "overlap");
    assert_refused(PAL_EXCLUSIVE_SCAN(pal_sum_float, x, x + 4, 5), PAL_BAD_INPUT, "overlap");
    assert_refused(PAL_EXCLUSIVE_SCAN(pal_sum_float, NULL, x, 5), PAL_BAD_INPUT, "scan: a pointer is NULL");
    assert_refused(PAL_REDUCE(pal_sum_float, x, -2, &total), PAL_BAD_INPUT, "-2 elements");
    assert_refused(PAL_REDUCE(pal_sum_float, x, 2, NULL), PAL_BAD_INPUT, "NULL");
    assert_same_and_free(a);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(every_type_and_operation), cmocka_unit_test(tile_edges),
              cmocka_unit_test(thousands_of_tiles), cmocka_unit_test(sums_wrap_around),
              cmocka_unit_test(minima_pass_over_nan_and_keep_infinity),
              cmocka_unit_test(the_same_bits_on_any_threads_alignment_and_replay),
              cmocka_unit_test(bad_arguments));
}
