// Mistakes that the checking backend must catch.
#include "tests/pal/support.h"

static void skip_where_mistakes_are_undefined(void) {
    if (!backend_is("check")) skip();
}

static doubles new_doubles(pal_space space, const char *name) {
    skip_where_mistakes_are_undefined();
    doubles x;
    assert_ok(PAL_NEW_IN(space, &x, name, pal_range_between(-2, 1000)));
    return x;
}

TEST(an_index_out_of_range_names_the_kernel_and_the_view) {
    doubles x = new_doubles(PAL_DEVICE, "density");
    PAL_FOR1D("shift", PAL_RANGE(x, 0), i) {
        PAL_AT(x, i + 1) = 1;
    };
    assert_refused(pal_wait(), PAL_FAILED,
                   "kernel \"shift\": index 1000 is outside dimension 0 of view \"density\", [-2, 1000)");
    PAL_FREE(&x);
}

TEST(a_pointer_or_a_copy_cannot_run_past_the_end) {
    doubles x = new_doubles(PAL_DEVICE, "density");
    PAL_FOR1D("overrun", pal_range_of(1100), i) {
        x.data[i] = 1;
    };
    assert_refused(pal_wait(), PAL_FAILED, "kernel \"overrun\": an access runs past the end of \"density\"");
    assert_refused(pal_fill(x.data, 0, 9000), PAL_BAD_INPUT, "past the end of \"density\"");
    PAL_FREE(&x);
}

TEST(new_memory_is_nan) {
    skip_where_mistakes_are_undefined();
    for (int space = PAL_DEVICE; space <= PAL_POOL + 1; space++) {
        float *x, found = 0;
        assert_ok(PAL_ALLOCATE((pal_space)pal_mini(space, PAL_POOL), &x, "x", 1));
        assert_ok(pal_fetch(&found, x, sizeof found));
        assert_true(isnan(found));
        assert_ok(pal_fill(x, 0, sizeof *x));
        pal_free(x);
    }
}

TEST(the_host_cannot_touch_device_memory) {
    doubles x = new_doubles(PAL_DEVICE, "density");
    *(volatile double *)x.data = 1;
    assert_refused(pal_wait(), PAL_FAILED, "the host touches \"density\", which is device memory");
    PAL_FREE(&x);
}

TEST(a_kernel_cannot_touch_host_memory) {
    doubles x = new_doubles(PAL_HOST, "table");
    double total;
    PAL_FOR1D("clear", PAL_RANGE(x, 0), i) {
        PAL_AT(x, i) = 0;
    };
    assert_refused(pal_wait(), PAL_FAILED, "kernel \"clear\": view \"table\" is in host memory");
    PAL_REDUCE1D_ASYNC("total", pal_range_of(3), i, pal_sum_double, sum, &total) {
        *sum += 1;
    };
    assert_refused(pal_wait(), PAL_BAD_INPUT,
                   "kernel \"total\": its result is not in device or pinned memory");
    PAL_FREE(&x);
}

TEST(a_copy_arrives_only_at_a_wait) {
    doubles x = new_doubles(PAL_DEVICE, "x"), host = new_doubles(PAL_PINNED, "snapshot");
    double plain = 1;
    assert_ok(PAL_COPY(host, x));
    assert_ok(pal_copy(&plain, x.data, sizeof plain));
    assert_true(isnan(PAL_AT(host, 5)) && isnan(plain));
    assert_refused(pal_wait(), PAL_FAILED, "the host touches view \"snapshot\" before waiting");
    assert_true(PAL_AT(host, 5) == 0 && plain == 0);

    // Later work in the queue does see it.
    PAL_REDUCE1D_ASYNC("count", pal_range_of(3), i, pal_sum_double, sum, host.data) {
        *sum += 1;
    };
    PAL_REDUCE1D("total", PAL_RANGE(host, 0), i, pal_sum_double, sum, &plain) {
        *sum += PAL_AT(host, i);
    };
    assert_true(plain == 3);
    PAL_FREE(&x);
    PAL_FREE(&host);
}

TEST(a_loop_that_depends_on_its_order_goes_wrong) {
    doubles x = new_doubles(PAL_DEVICE, "x");
    double last = 0;
    PAL_FOR1D("running sum", pal_range_of(1000), i) {
        PAL_AT(x, i) = PAL_AT(x, i - 1) + 1;
    };
    assert_ok(pal_fetch(&last, x.data + 1001, sizeof last));
    assert_true(last < 100);
    assert_ok(pal_fill(x.data, 0, 1002 * sizeof last));
    PAL_FOR3D("running sum", pal_box_of(1000, 1, 1), i, j, k) {
        PAL_AT(x, i) = PAL_AT(x, i - 1) + 1;
    };
    assert_ok(pal_fetch(&last, x.data + 1001, sizeof last));
    assert_true(last < 100);
    PAL_FREE(&x);
}

TEST(teams_find_nan_in_scratch_and_run_in_any_order) {
    doubles x = new_doubles(PAL_DEVICE, "x");
    double found[102];
    PAL_TEAMS("running sum", 100, PAL_SCRATCH_ROWS(double, 1), team) {
        PAL_LANES(lane, pal_lanes_between(team, 0, 1)) {
            PAL_AT(x, team.index) = PAL_AT(x, team.index - 1) + 1;
            PAL_AT(x, -2) += !isnan(PAL_SCRATCH(double, team, 0, lane));
            PAL_SCRATCH(double, team, 0, lane) = 0;
        }
    };
    assert_ok(pal_fetch(found, x.data, sizeof found));
    assert_true(found[0] == 0 && found[101] < 50);
    PAL_FREE(&x);
}

TEST(a_phase_whose_lanes_depend_on_their_order_goes_wrong) {
    doubles x = new_doubles(PAL_DEVICE, "x");
    int in_order = 0;
    PAL_TEAMS("running sum", 100, PAL_SCRATCH_ROWS(double, 0), team) {
        const int first = 10 * team.index;
        PAL_LANES(lane, pal_lanes_between(team, 1, 10)) {
            PAL_AT(x, first + lane) = PAL_AT(x, first + lane - 1) + 1;
        }
    };
    PAL_REDUCE1D("count", PAL_RANGE(x, 0), i, pal_sum_int32, sum, &in_order) {
        *sum += PAL_AT(x, i) == 9;
    };
    assert_in_range(in_order, 20, 80);
    PAL_FREE(&x);
}

TEST(finalizing_reports_a_leak) {
    doubles x = new_doubles(PAL_DEVICE, "forgotten");
    assert_refused(pal_finalize(), PAL_FAILED, "\"forgotten\" (8016 bytes) was never freed");
    PAL_FREE(&x);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(an_index_out_of_range_names_the_kernel_and_the_view),
              cmocka_unit_test(a_pointer_or_a_copy_cannot_run_past_the_end),
              cmocka_unit_test(new_memory_is_nan), cmocka_unit_test(the_host_cannot_touch_device_memory),
              cmocka_unit_test(a_kernel_cannot_touch_host_memory),
              cmocka_unit_test(a_copy_arrives_only_at_a_wait),
              cmocka_unit_test(a_loop_that_depends_on_its_order_goes_wrong),
              cmocka_unit_test(teams_find_nan_in_scratch_and_run_in_any_order),
              cmocka_unit_test(a_phase_whose_lanes_depend_on_their_order_goes_wrong),
              cmocka_unit_test(finalizing_reports_a_leak));
}
