// Orders of accuracy in space and time.
#include "tests/flow/solver/scene.h"

static const double drift[3] = {1, -0.7, 0.5};

// The cell averages of a density wave in a uniform flow, after it has moved by the context's shares of the
// box.
static cell_state density_wave(const void *context, cell_place place) {
    const double *shift = context;
    double phase = 0, amplitude = 0.2;
    cell_state cell = still_mixture(0.25);
    for (int axis = 0; axis < place.dimensions; axis++) {
        phase += 2 * PAL_PI * (place.center[axis] - shift[axis]);
        amplitude *= sin(PAL_PI * place.width[axis]) / (PAL_PI * place.width[axis]);
        cell.velocity[axis] = drift[axis];
    }
    cell.alpha_rho[0] += amplitude * sin(phase);
    return cell;
}

// The time step is too short to matter.
static double wave_error(const char *scheme, pal_box cells, bool stretched) {
    double shift[3] = {0}, error = 0;
    experiment plan = experiment_of(cells, density_wave, shift);
    set(&plan, "muscl_eps=0;%s", scheme);
    set_all_sides(&plan, FLOW_PERIODIC);
    set_steps(&plan, 10, 4e-5);
    for (int axis = 0; stretched && axis < plan.dimensions; axis++) set_stretched(&plan, axis);
    outcome result = run(&plan);
    for (int axis = 0; axis < 3; axis++)
        shift[axis] = drift[axis] * result.clock.time / domain_length(&result, axis);
    FOR_CELLS(result.cells, i, j, k) {
        const cell_place place = place_of(&result, i, j, k);
        error += fabs(FLOW_AT(result.end, 0, i, j, k) - density_wave(shift, place).alpha_rho[0]) *
                 place.width[0] * place.width[1] * place.width[2];
    }
    release(&result);
    return error;
}

static bool reaches_order(const char *scheme, pal_box coarse, bool stretched, double least) {
    pal_box fine = coarse;
    for (int axis = 0; axis < 3; axis++) fine.hi[axis] *= coarse.hi[axis] > 1 ? 2 : 1;
    const double order = log2(wave_error(scheme, coarse, stretched) / wave_error(scheme, fine, stretched));
    print_message("%5.2f  %-9s %s\n", order, stretched ? "stretched" : "uniform", scheme);
    return order >= least;
}

// Limiters and third-order weights lose accuracy at extrema, as do Jiang and Shu's at order 7. A large
// weno_eps leaves the ideal weights.
TEST(each_reconstruction_has_its_order) {
    static const struct {
        const char *scheme;
        double order;
    } table[] = {
        {"weno_order=1", 0.95},
        {"weno_order=3", 1.8},
        {"weno_order=3;mapped_weno=T", 1.8},
        {"weno_order=3;wenoz=T", 1.8},
        {"weno_order=3;weno_eps=100", 2.9},
        {"weno_order=5", 4.7},
        {"weno_order=5;mapped_weno=T", 4.8},
        {"weno_order=5;wenoz=T", 4.8},
        {"weno_order=5;teno=T;teno_CT=1e-5", 4.8},
        {"weno_order=5;mapped_weno=T;mp_weno=T", 4.8},
        {"weno_order=7", 5.7},
        {"weno_order=7;mapped_weno=T", 6.6},
        {"weno_order=7;wenoz=T;wenoz_q=2", 6.6},
        {"weno_order=7;teno=T;teno_CT=1e-5", 6.6},
        {MUSCL(unlimited), 1.9},
        {MUSCL(minmod), 1.8},
        {MUSCL(mc), 1.8},
        {MUSCL(van_albada), 1.8},
        {MUSCL(van_leer), 1.8},
        {MUSCL(superbee), 1.8},
    };
    int failures = 0;
    for (int n = 0; n < COUNT_OF(table); n++)
        for (int stretched = 0; stretched < 2; stretched++)
            failures += !reaches_order(table[n].scheme, pal_box_of(40, 1, 1), stretched, table[n].order);
    assert_int_equal(failures, 0);
}

TEST(an_oblique_wave_keeps_the_order) {
    for (int stretched = 0; stretched < 2; stretched++) {
        assert_true(reaches_order("weno_order=7;mapped_weno=T", pal_box_of(30, 26, 1), stretched, 6.5));
        assert_true(reaches_order("weno_order=5;wenoz=T", pal_box_of(18, 16, 14), stretched, 4.5));
    }
}

// On one grid, with smooth weights, halving the step shrinks the change by 2^order.
TEST(each_runge_kutta_scheme_has_its_order) {
    for (int stages = 1; stages <= 3; stages++) {
        outcome result[3];
        experiment plan = experiment_of(small_box(2), stirred_drop, NULL);
        set(&plan, "time_stepper=%d;weno_eps=100", stages);
        for (int n = 0; n < 3; n++) {
            set_steps(&plan, 4 << n, 1e-3 / (1 << n));
            result[n] = run(&plan);
        }
        const double order = log2(largest_difference(result, result[0].end, result[1].end) /
                                  largest_difference(result, result[1].end, result[2].end));
        assert_near(order, stages, 0.15);
        for (int n = 0; n < 3; n++) release(&result[n]);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(each_reconstruction_has_its_order),
                     cmocka_unit_test(an_oblique_wave_keeps_the_order),
                     cmocka_unit_test(each_runge_kutta_scheme_has_its_order));
}
