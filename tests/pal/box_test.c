#include "tests/pal/support.h"

TEST(intersection_and_hull_agree_with_membership) {
    for (int trial = 0; trial < 300; trial++) {
        const pal_box a = random_box(4), b = random_box(4), all = {{-5, -5, -5}, {9, 9, 9}};
        const pal_box both = pal_box_intersect(a, b), hull = pal_box_hull(a, b);
        pal_box tightest = pal_box_of(0, 0, 0);
        int64_t shared = 0;
        FOR_CELLS(all, i, j, k) {
            const bool in_a = pal_box_contains(a, i, j, k), in_b = pal_box_contains(b, i, j, k);
            const pal_box cell = {{i, j, k}, {i + 1, j + 1, k + 1}};
            assert_int_equal(pal_box_contains(both, i, j, k), in_a && in_b);
            shared += in_a && in_b;
            if (!in_a && !in_b) continue;
            assert_true(pal_box_contains(hull, i, j, k));
            tightest = pal_box_hull(tightest, cell);
        }
        assert_int_equal(pal_box_volume(both), shared);
        assert_int_equal(pal_box_is_empty(both), shared == 0);
        assert_int_equal(pal_box_volume(hull), pal_box_volume(tightest));
    }
}

static void assert_y_range(pal_box box, int lo, int hi) {
    const pal_box expected = {{0, lo, 0}, {4, hi, 6}};
    assert_memory_equal(&box, &expected, sizeof box);
}

TEST(layers_lie_where_their_names_say) {
    const pal_box box = pal_box_of(4, 5, 6);
    assert_y_range(pal_box_grow(box, 1, 2), -2, 7);
    assert_y_range(pal_box_shrink(box, 1, 2), 2, 3);
    assert_y_range(pal_box_shift(box, 1, -3), -3, 2);
    assert_y_range(pal_box_face(box, 1, 0, 2), 0, 2);
    assert_y_range(pal_box_face(box, 1, 1, 2), 3, 5);
    assert_y_range(pal_box_face(box, 1, 1, 9), 0, 5);
    assert_y_range(pal_box_beyond(box, 1, 0, 3), -3, 0);
    assert_y_range(pal_box_beyond(box, 1, 1, 3), 5, 8);
    assert_int_equal(pal_box_extent(pal_box_shrink(box, 0, 3), 0), 0);
}

TEST(a_volume_may_pass_32_bits) {
    assert_int_equal(pal_box_volume(pal_box_of(2048, 2048, 2048)), 1LL << 33);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(intersection_and_hull_agree_with_membership),
              cmocka_unit_test(layers_lie_where_their_names_say),
              cmocka_unit_test(a_volume_may_pass_32_bits));
}
