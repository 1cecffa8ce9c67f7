// Shock tubes against their exact solutions.
#include "tests/flow/solver/exact_riemann.h"
#include "tests/flow/solver/scene.h"

typedef struct {
    gas_state side[2];
    double diaphragm, time;
    bool gamma_law;
} tube;

static const tube sod = {{{1, 0, 1, 1.4, 0}, {0.125, 0, 0.1, 1.4, 0}}, 0.5, 0.2, false};
static const tube water_air = {{{1000, 0, 1e9, 4.4, 6e8}, {50, 0, 1e5, 1.4, 0}}, 0.7, 2.2e-4, false};

static flow_fluid fluid_of(gas_state gas) {
    return (flow_fluid){1 / (gas.g - 1), gas.g * gas.p_inf / (gas.g - 1), 0};
}

static cell_state filled(const void *context, cell_place place) {
    const tube *problem = context;
    const int side = place.center[0] > problem->diaphragm;
    const flow_fluid fluids[] = {fluid_of(problem->side[0]), fluid_of(problem->side[1])};
    cell_state cell = {.velocity = {problem->side[side].u}, .pressure = problem->side[side].p};
    cell.alpha_rho[side] = problem->side[side].rho;
    cell.alpha[side] = 1;
    return problem->gamma_law ? as_gamma_law(cell, fluids) : cell;
}

static experiment tube_plan(const tube *problem, int cells) {
    experiment plan = experiment_of(pal_box_of(cells, 1, 1), filled, problem);
    set_fluids(&plan, 2, (flow_fluid[]){fluid_of(problem->side[0]), fluid_of(problem->side[1])});
    if (problem->gamma_law) set_gamma_law(&plan);
    set_duration(&plan, problem->time, 0.4);
    return plan;
}

// The largest of the mean errors in density, velocity and pressure, each over its highest value.
static double error_of(const experiment *plan) {
    const tube *problem = plan->context;
    outcome result = run(plan);
    double error[3] = {0}, highest[3] = {0};
    FOR_CELLS(result.cells, i, j, k) {
        const cell_place place = place_of(&result, i, j, k);
        const gas_state gas = exact_riemann(problem->side[0], problem->side[1],
                                            (place.center[0] - problem->diaphragm) / problem->time);
        double found[3] = {0, FLOW_AT(result.primitive, result.at.momentum, i, j, k),
                           FLOW_AT(result.primitive, result.at.energy, i, j, k)};
        for (int f = 0; f < result.at.densities; f++) found[0] += FLOW_AT(result.primitive, f, i, j, k);
        const double exact[3] = {gas.rho, gas.u, gas.p};
        for (int v = 0; v < 3; v++) {
            error[v] += fabs(found[v] - exact[v]) * place.width[0];
            highest[v] = fmax(highest[v], exact[v]);
        }
    }
    release(&result);
    return fmax(error[0] / highest[0], fmax(error[1] / highest[1], error[2] / highest[2]));
}

// Toro's table 4.3.
TEST(the_exact_solution_has_the_published_star_state) {
    const gas_state left = exact_riemann(sod.side[0], sod.side[1], 0.5);
    assert_near(left.p, 0.30313, 1e-5);
    assert_near(left.u, 0.92745, 1e-5);
    assert_near(left.rho, 0.42632, 1e-5);
    assert_near(exact_riemann(sod.side[0], sod.side[1], 1.5).rho, 0.26557, 1e-5);
}

// Jumps hold the order near 1.
static void assert_converges(tube problem, double coarse_error) {
    for (int model = 0; model < 2; model++) {
        problem.gamma_law = model;
        const experiment coarse = tube_plan(&problem, 200), fine = tube_plan(&problem, 800);
        assert_below(&coarse, error_of(&coarse), coarse_error);
        assert_below(&fine, error_of(&fine), coarse_error / 3);
    }
}

TEST(sods_tube_converges_in_both_models) {
    assert_converges(sod, 6e-3);
}

TEST(the_water_air_tube_converges_in_both_models) {
    assert_converges(water_air, 1.5e-2);
}

TEST(every_scheme_solves_sods_tube) {
    for (int n = 0; n < RECONSTRUCTIONS; n++) {
        experiment plan = tube_plan(&sod, 200);
        set(&plan, "%s;%s", reconstructions[n], riemann_solvers[n % RIEMANN_SOLVERS]);
        assert_below(&plan, error_of(&plan), n == 0 ? 3e-2 : 1e-2);
    }
}

// The weights' products come near the ends of the range, and a GPU's reciprocal flushes what lies beyond.
TEST(the_least_weno_eps_bears_a_jump_of_1e11) {
    const tube huge = {{{1, 0, 1e11, 1.4, 0}, {0.125, 0, 1e10, 1.4, 0}}, 0.5, 0.2 / sqrt(1e11), false};
    for (int n = 1; strstr(reconstructions[n], "muscl") == NULL; n++) {
        experiment plan = tube_plan(&huge, 100);
        set(&plan, "%s;weno_eps=1e-40", reconstructions[n]);
        assert_below(&plan, error_of(&plan), 2e-2);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(the_exact_solution_has_the_published_star_state),
                     cmocka_unit_test(sods_tube_converges_in_both_models),
                     cmocka_unit_test(the_water_air_tube_converges_in_both_models),
                     cmocka_unit_test(every_scheme_solves_sods_tube),
                     cmocka_unit_test(the_least_weno_eps_bears_a_jump_of_1e11));
}
