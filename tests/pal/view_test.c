#include "tests/pal/support.h"

typedef PAL_VIEW(int, 3, PAL_LEFT) left;
typedef PAL_VIEW(int, 3, PAL_RIGHT) right;
typedef PAL_VIEW(int, 3, PAL_PADDED) padded;
typedef PAL_VIEW(int, 3, PAL_AOSOA(8)) blocked;

PAL_INLINE int label(int i, int j, int k) {
    return 1 + (i + 50) + 200 * (j + 50) + 40000 * (k + 50);
}

TEST(layouts_place_elements_as_documented) {
    const pal_box box = {{-3, 1, -2}, {18, 4, 3}};
    left l;
    right r;
    padded p;
    blocked b;
    assert_ok(PAL_NEW_IN(PAL_HOST, &l, "l", RANGES_OF(box)));
    assert_ok(PAL_MIRROR(&r, l));
    assert_ok(PAL_MIRROR(&p, l));
    assert_ok(PAL_MIRROR(&b, l));
    FOR_CELLS(box, i, j, k) {
        assert_int_equal(&PAL_AT(l, i, j, k) - l.data, (i + 3) + 21 * (j - 1) + 63 * (k + 2));
        assert_int_equal(&PAL_AT(r, i, j, k) - r.data, 15 * (i + 3) + 5 * (j - 1) + (k + 2));
        assert_int_equal(&PAL_AT(p, i, j, k) - p.data, (i + 3) + 32 * (j - 1) + 96 * (k + 2));
        assert_int_equal(&PAL_AT(b, i, j, k) - b.data,
                         120 * ((i + 8) / 8) + (i + 8) % 8 - 5 + 8 * (j - 1) + 24 * (k + 2));
        assert_int_equal((uintptr_t)&PAL_AT(p, 0, j, k) % 128, 0);
        assert_int_equal(PAL_AT(l, i, j, k) | PAL_AT(r, i, j, k) | PAL_AT(p, i, j, k) | PAL_AT(b, i, j, k),
                         0);
    }
    assert_true(PAL_STRIDE(l, 0) == 1 && PAL_STRIDE(r, 0) == 15 && PAL_STRIDE(p, 2) == 96 &&
                PAL_STRIDE(b, 0) == 120);
    PAL_FREE(&l);
    PAL_FREE(&r);
    PAL_FREE(&p);
    PAL_FREE(&b);
}

TEST(copies_cross_every_layout_and_space) {
    for (int trial = 0; trial < 81; trial++) {
        const pal_box box = pal_box_grow(random_box(trial % 10 ? 12 : 3), 0, trial % 10 ? 0 : 1100);
        left l, back;
        right r;
        padded p, twin;
        blocked b;
        assert_ok(PAL_NEW(&l, "l", RANGES_OF(box)));
        assert_ok(PAL_NEW_IN((pal_space)(trial % 3), &r, "r", RANGES_OF(box)));
        assert_ok(PAL_NEW_IN((pal_space)(trial / 3 % 3), &p, "p", RANGES_OF(box)));
        assert_ok(PAL_NEW_IN((pal_space)(trial / 9 % 3), &twin, "twin", RANGES_OF(pal_box_shift(box, 0, 5))));
        assert_ok(PAL_NEW_IN((pal_space)(trial / 27), &b, "b", RANGES_OF(box)));
        assert_ok(PAL_MIRROR(&back, l));
        PAL_FOR3D("label", box, i, j, k) {
            PAL_AT(l, i, j, k) = label(i, j, k);
        };
        assert_ok(PAL_COPY(r, l));
        assert_ok(PAL_COPY(p, r));
        assert_ok(PAL_COPY(twin, p));
        assert_ok(PAL_COPY(b, twin));
        assert_ok(PAL_FETCH(back, b));
        FOR_CELLS(box, i, j, k) assert_int_equal(PAL_AT(back, i, j, k), label(i, j, k));
        PAL_FREE(&l);
        PAL_FREE(&r);
        PAL_FREE(&p);
        PAL_FREE(&twin);
        PAL_FREE(&b);
        PAL_FREE(&back);
    }
}

TEST(a_copy_between_subviews_leaves_the_rest_alone) {
    const pal_box box = {{-2, -2, -2}, {9, 7, 5}};
    for (int trial = 0; trial < 20; trial++) {
        const pal_box part = pal_box_with(box, trial % 3, random_between(-2, 1), random_between(1, 5));
        padded device, host, device_part, host_part;
        assert_ok(PAL_NEW(&device, "device", RANGES_OF(box)));
        assert_ok(PAL_MIRROR(&host, device));
        PAL_FOR3D("label", box, i, j, k) {
            PAL_AT(device, i, j, k) = label(i, j, k);
        };
        assert_ok(PAL_SUBVIEW(&device_part, device, RANGES_OF(part)));
        assert_ok(PAL_SUBVIEW(&host_part, host, RANGES_OF(part)));
        assert_ok(PAL_FETCH(host_part, device_part));
        PAL_FREE(&host_part); // does not own the elements
        FOR_CELLS(box, i, j, k)
            assert_int_equal(PAL_AT(host, i, j, k), pal_box_contains(part, i, j, k) ? label(i, j, k) : 0);
        PAL_FREE(&device);
        PAL_FREE(&host);
    }
}

TEST(slices_aliases_and_wrapped_pointers_share_elements) {
    int numbers[24] = {0};
    left whole;
    PAL_VIEW(const int, 3, PAL_STRIDED) constant;
    PAL_VIEW(int, 2, PAL_LEFT) plane;
    PAL_VIEW(int, 2, PAL_STRIDED) across;
    assert_ok(PAL_WRAP(PAL_HOST, &whole, "whole", numbers, pal_range_between(-1, 1), pal_range_of(3),
                       pal_range_of(4)));
    assert_ok(PAL_ALIAS(&constant, whole));
    assert_ok(PAL_SLICE(&plane, whole, 1, 2));
    assert_ok(PAL_SLICE(&across, whole, 0, 0));
    assert_ptr_equal(&PAL_AT(whole, 0, 2, 3), &numbers[23]);
    assert_ptr_equal(&PAL_AT(constant, 0, 2, 3), &numbers[23]);
    assert_ptr_equal(&PAL_AT(plane, 0, 3), &numbers[23]);
    assert_ptr_equal(&PAL_AT(across, 2, 3), &numbers[23]);
    assert_ptr_equal(plane.data, &numbers[4]);
    assert_refused(PAL_SLICE(&plane, whole, 0, 0), PAL_BAD_INPUT, "does not fit its strides");
    assert_refused(PAL_SLICE(&plane, whole, 2, 4), PAL_BAD_INPUT, "[4, 5) is not within dimension 2");
    assert_refused(PAL_SLICE(&plane, whole, 3, 0), PAL_BAD_INPUT, "no dimension 3");
}

TEST(a_view_of_rank_five_holds_structures) {
    typedef struct {
        char text[3];
    } triple;
    const pal_range two = pal_range_between(-1, 1);
    PAL_VIEW(triple, 5, PAL_PADDED) device;
    PAL_VIEW(triple, 5, PAL_RIGHT) host;
    assert_ok(PAL_NEW(&device, "device", two, two, two, two, two));
    assert_ok(PAL_MIRROR(&host, device));
    for (int n = 0; n < 32; n++) host.data[n].text[2] = (char)n;
    assert_ok(PAL_COPY(device, host));
    host.data[18].text[2] = 0;
    assert_ok(PAL_FETCH(host, device));
    assert_int_equal(PAL_AT(host, 0, -1, -1, 0, -1).text[2], 18);
    PAL_FREE(&device);
    PAL_FREE(&host);
}

typedef PAL_VIEW(char, 2, PAL_LEFT) bytes;

TEST(offsets_pass_32_bits) {
    if (backend_is("check")) skip(); // too slow
    const int side = 46350;          // its square is above 2^31
    bytes big;
    char last = 0;
    assert_ok(PAL_NEW(&big, "big", pal_range_of(side), pal_range_of(side)));
    PAL_FOR2D("corner", pal_box_shift(pal_box_of(side, 1, 1), 1, side - 1), i, j) {
        PAL_AT(big, i, j) = 7;
    };
    assert_ok(pal_fetch(&last, big.data + (int64_t)side * side - 1, 1));
    assert_int_equal(last, 7);
    PAL_FREE(&big);
}

TEST(impossible_views_are_refused_by_name) {
    const pal_range one = pal_range_of(1), huge = pal_range_of(INT64_C(1) << 32),
                    large = pal_range_of(100000);
    left a, b;
    assert_refused(PAL_NEW(&a, "backwards", one, pal_range_between(3, 2), one), PAL_BAD_INPUT,
                   "\"backwards\"");
    assert_refused(PAL_NEW(&a, "overflowing", huge, huge, huge), PAL_NO_MEMORY, "\"overflowing\"");
    assert_refused(PAL_NEW(&a, "vast", large, large, large), PAL_NO_MEMORY,
                   "\"vast\" needs 4000000000000000 bytes");
    assert_null(a.data);
    PAL_FREE(&a);

    assert_ok(PAL_NEW(&a, "a", one, one, one));
    assert_refused(PAL_SUBVIEW(&b, a, one, pal_range_of(2), one), PAL_BAD_INPUT, "not within dimension 1");
    assert_ok(PAL_NEW(&b, "b", one, one, pal_range_of(2)));
    assert_refused(PAL_COPY(a, b), PAL_BAD_INPUT, "view \"b\" to \"a\": dimension 2");
    PAL_FREE(&a);
    PAL_FREE(&b);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(layouts_place_elements_as_documented),
              cmocka_unit_test(copies_cross_every_layout_and_space),
              cmocka_unit_test(a_copy_between_subviews_leaves_the_rest_alone),
              cmocka_unit_test(slices_aliases_and_wrapped_pointers_share_elements),
              cmocka_unit_test(a_view_of_rank_five_holds_structures), cmocka_unit_test(offsets_pass_32_bits),
              cmocka_unit_test(impossible_views_are_refused_by_name));
}
