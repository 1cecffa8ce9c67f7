// Time steps that follow from a CFL number.
#include "tests/flow/solver/scene.h"

// The least time that a signal takes to cross a cell, at the end of a run.
static double crossing_time(const outcome *result) {
    double least = INFINITY;
    FOR_CELLS(result->cells, i, j, k) {
        const cell_place place = place_of(result, i, j, k);
        for (int d = 0; d < place.dimensions; d++) {
            const double speed = fabs(FLOW_AT(result->primitive, result->at.momentum + d, i, j, k)) +
                                 FLOW_AT(result->primitive, result->at.count, i, j, k);
            least = fmin(least, place.width[d] * domain_length(result, d) / speed);
        }
    }
    return least;
}

static experiment stretched_drop(int dimensions) {
    experiment plan = experiment_of(small_box(dimensions), stirred_drop, NULL);
    set_stretched(&plan, dimensions - 1);
    return plan;
}

TEST(a_constant_cfl_step_is_a_fixed_step_from_the_first_state) {
    for (int dimensions = 1; dimensions <= 3; dimensions++) {
        experiment fixed = stretched_drop(dimensions), constant = fixed;
        set_steps(&fixed, 1, 1e-300);
        outcome unmoved = run(&fixed);
        const double dt = 0.3 * crossing_time(&unmoved);
        set_steps(&fixed, 7, dt);
        set_duration(&constant, 7 * dt * (1 - 1e-14), 0.3);
        set(&constant, "cfl_adap_dt=F;cfl_const_dt=T");
        outcome expected = run(&fixed), result = run(&constant);
        assert_int_equal(result.clock.step, 7);
        assert_near(result.clock.first_dt / dt, 1, 1e-14);
        assert_below(&constant, largest_difference(&result, result.end, expected.end), 1e-11);
        release(&unmoved);
        release(&expected);
        release(&result);
    }
}

// A run that is to stop just short of two steps takes two, and one that is to stop just past them three.
TEST(an_adaptive_step_follows_the_state_and_the_last_is_clipped) {
    for (int dimensions = 1; dimensions <= 3; dimensions++) {
        experiment plan = stretched_drop(dimensions);
        set_duration(&plan, 1e-9, 0.3);
        outcome clipped = run(&plan);
        const double first = clipped.clock.first_dt;
        set_duration(&plan, first, 0.3);
        outcome after_one = run(&plan);
        const double second = 0.3 * crossing_time(&after_one);
        assert_true(fabs(second / first - 1) > 1e-4);
        for (int past = 0; past < 2; past++) {
            const double time = first + second * (past ? 1 + 1e-9 : 1 - 1e-9);
            set_duration(&plan, time, 0.3);
            outcome result = run(&plan);
            assert_int_equal(result.clock.step, 2 + past);
            assert_near(result.clock.time, time, 0);
            release(&result);
        }
        release(&clipped);
        release(&after_one);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(a_constant_cfl_step_is_a_fixed_step_from_the_first_state),
                     cmocka_unit_test(an_adaptive_step_follows_the_state_and_the_last_is_clipped));
}
