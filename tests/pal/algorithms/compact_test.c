#include "tests/pal/algorithms/arrays.h"

// With elements of 0 bytes, checks the indices.
static void check(int64_t count, size_t element_bytes, int percent) {
    const size_t bytes = element_bytes ? element_bytes : sizeof(int64_t), unit = element_bytes ? 1 : bytes;
    const array from = new_array(count, bytes, random_offset(1)),
                to = new_array(count, bytes, random_offset(unit));
    const array flags = new_array(count, 1, random_offset(1)), kept = new_array(1, sizeof(int64_t), 0);
    uint8_t *keep = flags.host;
    int64_t place = 0;
    for (int64_t i = 0; i < count; i++) {
        keep[i] = keep[i] % 100 < percent ? (uint8_t)(1 << i % 8) : 0;
        const void *element = element_bytes ? (void *)((char *)from.host + (size_t)i * bytes) : (void *)&i;
        if (keep[i]) memcpy((char *)to.host + (size_t)place++ * bytes, element, bytes);
    }
    *(int64_t *)kept.host = place;
    upload(flags);
    use_random_threads();
    pal_graph graph = {0};
    for (int replay = 0; replay < 2; replay++)
        PAL_GRAPH(&graph, 0) {
            assert_ok(element_bytes
                          ? pal_compact(to.device, from.device, flags.device, count, bytes, kept.device)
                          : pal_indices_where(to.device, flags.device, count, kept.device));
        }
    assert_same_and_free(kept);
    assert_same_and_free(to);
    assert_same_and_free(from);
    assert_same_and_free(flags);
    pal_graph_free(&graph);
}

TEST(any_size_share_and_alignment) {
    const size_t sizes[] = {0, 1, 2, 3, 4, 8, 12, 16, 48, 1000};
    const int percents[] = {0, 1, 50, 50, 50, 99, 100};
    for (int s = 0; s < COUNT_OF(sizes); s++)
        for (int p = 0; p < COUNT_OF(percents); p++)
            check(random_count(sizes[s] < 100 ? 18 : 12), sizes[s], percents[p]);
}

TEST(tile_edges) {
    FOR_EDGE_COUNTS(count, 1 << 18) check(count, turn % 2 ? 4 : 8, turn % 4 < 2 ? 100 : 40);
}

TEST(bad_arguments) {
    const array a = new_array(10, sizeof(int64_t), 0);
    int64_t *x = a.device;
    const uint8_t *keep = (uint8_t *)(x + 8);
    assert_refused(PAL_COMPACT(x, x, keep, 4, x + 9), PAL_BAD_INPUT, "overlap");
    assert_refused(PAL_COMPACT(x, x + 4, keep, 4, NULL), PAL_BAD_INPUT, "compact: a pointer is NULL");
    assert_refused(pal_compact(x, NULL, keep, 4, 8, x + 9), PAL_BAD_INPUT, "NULL");
    assert_refused(pal_indices_where(x, keep, -4, x + 9), PAL_BAD_INPUT, "-4 elements");
    assert_same_and_free(a);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(any_size_share_and_alignment), cmocka_unit_test(tile_edges),
              cmocka_unit_test(bad_arguments));
}
