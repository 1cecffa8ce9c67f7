#include "tests/pal/algorithms/arrays.h"

static void rotate_on_host(array a, size_t distance) {
    char *old = memcpy(malloc(a.bytes + 1), a.host, a.bytes);
    memcpy(a.host, old + distance, a.bytes - distance);
    memcpy((char *)a.host + a.bytes - distance, old, distance);
    free(old);
}

static void check(int64_t count, size_t element_bytes, int64_t distance) {
    const array a = new_array(count, element_bytes, random_offset(1));
    use_random_threads();
    assert_ok(pal_rotate(a.device, count, element_bytes, distance));
    if (count > 0) rotate_on_host(a, (size_t)((distance % count + count) % count) * element_bytes);
    assert_same_and_free(a);
}

TEST(every_short_rotation) {
    for (int count = 0; count <= 18; count++)
        for (int distance = -1; distance <= count; distance++) check(count, 1, distance);
    check(7, 3, INT64_MIN);
    check(7, 3, INT64_MAX);
}

TEST(any_size_distance_and_alignment) {
    for (int trial = 0; trial < 150; trial++) {
        const int element_bytes = random_count(6), count = random_count(23) / element_bytes;
        check(count, (size_t)element_bytes, random_between(-2 * count, 2 * count));
    }
}

// A GPU's tile is 128 bytes short of a power of two.
TEST(tile_edges) {
    FOR_EDGE_COUNTS(count, 1 << 19) {
        check(count, 1, count / 3);
        check(2 * count, 1, count);
        if (count > 128) check(3 * (count - 128), 1, count - 128);
    }
}

// Near a simple fraction, the thin tower is empty or a few bytes wide.
TEST(distances_near_fractions) {
    for (int parts = 1; parts <= 7; parts++)
        for (int miss = -1; miss <= 1; miss++) {
            const int part = random_between(300000, 600000);
            check((int64_t)parts * part, 1, random_between(1, parts) * part + miss * random_count(12));
        }
}

TEST(replays_in_a_graph) {
    enum { COUNT = 700001, DISTANCE = 270003, STEPS = 5 };
    const array a = new_array(COUNT, sizeof(double), 0);
    pal_graph graph = {0};
    const size_t in_use = pal_memory_in_use(PAL_DEVICE);
    for (int step = 0; step < STEPS; step++)
        PAL_GRAPH(&graph, 0) {
            assert_ok(PAL_ROTATE((double *)a.device, COUNT, DISTANCE));
        }
    assert_int_equal(pal_memory_in_use(PAL_DEVICE), in_use);
    rotate_on_host(a, STEPS * DISTANCE % COUNT * sizeof(double));
    assert_same_and_free(a);
    pal_graph_free(&graph);
}

TEST(bad_arguments) {
    const array a = new_array(10, 1, 0);
    assert_refused(pal_rotate(a.device, -1, 1, 1), PAL_BAD_INPUT, "rotate: an array cannot have -1 elements");
    assert_refused(pal_rotate(a.device, 10, 0, 1), PAL_BAD_INPUT, "of 0 bytes");
    assert_refused(pal_rotate(a.device, INT64_MAX, 8, 1), PAL_BAD_INPUT, "cannot have");
    assert_refused(pal_rotate(NULL, 10, 1, 1), PAL_BAD_INPUT, "NULL");
    assert_ok(pal_rotate(NULL, 0, 1, 1));
    assert_same_and_free(a);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(every_short_rotation), cmocka_unit_test(any_size_distance_and_alignment),
              cmocka_unit_test(tile_edges), cmocka_unit_test(distances_near_fractions),
              cmocka_unit_test(replays_in_a_graph), cmocka_unit_test(bad_arguments));
}
