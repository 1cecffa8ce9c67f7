#include "physics/flow/case/boundary_patches.h"
#include "tests/flow/case/cases.h"

#define STRETCHED CASE_1D "x_domain%beg=-1;stretch_x=T;x_a=-0.4;x_b=0.2;"

TEST(each_axis_has_its_own_cells) {
    test_case subject = case_with_grid(CASE_3D "y_domain%end=3;z_domain%beg=-4");
    static const double widths[] = {1.0 / 40, 3.0 / 30, 5.0 / 20}, ends[] = {1, 3, 1};
    for (int a = 0; a < 3; a++) {
        const flow_axis *axis = &subject.grid.axis[a];
        assert_true(axis->smallest_width == widths[a] && axis->largest_width == widths[a]);
        assert_true(axis->face[axis->cells] == ends[a]);
        for (int i = -FLOW_GRID_MARGIN; i < axis->cells + FLOW_GRID_MARGIN; i++)
            assert_near(axis->center[i], axis->face[0] + (i + 0.5) * widths[a], 1e-14);
    }
    case_release(&subject);
}

// As the rate grows, log cosh becomes an absolute value: a face at s moves to s (1 + 2 d), where d is its
// distance from the fine region in domain lengths. cosh itself overflows here.
TEST(a_large_stretch_rate_gives_the_limit) {
    test_case subject = case_with_grid(STRETCHED "a_x=1e9");
    for (int i = 0; i <= 40; i++) {
        const double x = -1 + i / 20.0, distance = fmax(0, fmax(-0.4 - x, x - 0.2)) / 2;
        assert_near(subject.grid.axis[0].face[i], x * (1 + 2 * distance), 1e-8);
    }
    case_release(&subject);
}

TEST(ghost_widths_follow_the_boundary) {
    static const char *const cases[] = {STRETCHED "a_x=4;bc_x%beg=-1;bc_x%end=-1",
                                        STRETCHED "a_x=4;bc_x%beg=-2;bc_x%end=-2", STRETCHED "a_x=4"};
    static const int low_source[] = {37, 2, 0}, high_source[] = {2, 37, 39};
    for (int n = 0; n < COUNT_OF(cases); n++) {
        test_case subject = case_with_grid(cases[n]);
        const double *width = subject.grid.axis[0].width;
        assert_true(width[0] > width[2] && width[39] > width[37] && width[37] != width[2]);
        assert_true(width[-3] == width[low_source[n]] && width[42] == width[high_source[n]]);
        case_release(&subject);
    }
}

TEST(impossible_grids_are_refused) {
    static const char *const cases[] = {CASE_1D
                                        "x_domain%beg=10;x_domain%end=11;stretch_x=T;a_x=9;x_a=10.5;x_b=10.6",
                                        CASE_1D "x_domain%beg=1e16;x_domain%end=1.0000000000000008e16"};
    for (int n = 0; n < COUNT_OF(cases); n++) {
        test_case subject = case_read(cases[n]);
        assert_refused(flow_grid_new(&subject.problem, &subject.grid), PAL_BAD_INPUT,
                       n ? "too thin" : "folds");
        case_release(&subject);
    }
}

#define BOUNDARY(n, key) "patch_bc(" #n ")%" key ";"
#define ON_HIGH_Y(n)                                                                                         \
    BOUNDARY(n, "dir=2") BOUNDARY(n, "loc=1") BOUNDARY(n, "centroid(1)=0") BOUNDARY(n, "centroid(3)=0.5")

TEST(later_boundary_patches_lie_on_top) {
    test_case subject = case_with_grid(
        CASE_3D "num_bc_patches=2;" ON_HIGH_Y(1) BOUNDARY(1, "geometry=3") BOUNDARY(1, "type=-16")
            BOUNDARY(1, "length(1)=1") BOUNDARY(1, "length(3)=0.6") ON_HIGH_Y(2) BOUNDARY(2, "geometry=2")
                BOUNDARY(2, "type=-17") BOUNDARY(2, "radius=0.1"));
    const flow_case *problem = &subject.problem;
    assert_int_equal(flow_boundary_kind_at(problem, &subject.grid, 1, 1, -9, 30, 10), FLOW_DIRICHLET);
    assert_int_equal(flow_boundary_kind_at(problem, &subject.grid, 1, 1, 19, 30, 4), FLOW_NO_SLIP_WALL);
    assert_int_equal(flow_boundary_kind_at(problem, &subject.grid, 1, 1, 20, 30, 4), FLOW_EXTRAPOLATED);
    assert_int_equal(flow_boundary_kind_at(problem, &subject.grid, 1, 1, 19, 30, 3), FLOW_EXTRAPOLATED);
    assert_int_equal(flow_boundary_kind_at(problem, &subject.grid, 1, 0, 0, -1, 10), FLOW_EXTRAPOLATED);
    case_release(&subject);
}

int main(void) {
    RUN_TESTS(
        cmocka_unit_test(each_axis_has_its_own_cells), cmocka_unit_test(a_large_stretch_rate_gives_the_limit),
        cmocka_unit_test(ghost_widths_follow_the_boundary), cmocka_unit_test(impossible_grids_are_refused),
        cmocka_unit_test(later_boundary_patches_lie_on_top));
}
