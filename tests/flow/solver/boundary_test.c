// What each kind of boundary does to a flow.
#include "tests/flow/solver/scene.h"

#define AIR_SOUND_SPEED sqrt(1.4)

static double pressure_at(const outcome *result, int i) {
    return FLOW_AT(result->primitive, result->at.energy, i, 0, 0);
}

static double velocity_at(const outcome *result, int i) {
    return FLOW_AT(result->primitive, result->at.momentum, i, 0, 0);
}

TEST(gas_at_rest_keeps_its_bits_under_every_boundary) {
    const cell_state rest = still_mixture(0.3);
    int trial = 0;
    for (int kind = FLOW_PERIODIC; kind >= FLOW_DIRICHLET; kind--) {
        if (kind < FLOW_SUPERSONIC_OUTFLOW && kind > FLOW_SLIP_WALL) continue;
        for (int n = 0; n < 9; n++, trial++) {
            experiment plan = experiment_of(small_box(1 + n % 3), uniform, &rest);
            set(&plan, "skip_quiet=F;%s;%s", reconstructions[random_between(0, RECONSTRUCTIONS - 1)],
                riemann_solvers[random_between(0, RIEMANN_SOLVERS - 1)]);
            set(&plan, "time_stepper=%d", 1 + n / 3);
            if (trial % 2) set_stretched(&plan, n % 3);
            set_all_sides(&plan, kind);
            set_steps(&plan, 3, 2e-3);
            outcome result = run(&plan);
            assert_below(&plan, largest_difference(&result, result.start, result.end), 0);
            release(&result);
        }
    }
}

#define PULSE 1e-4

// A sound wave in air that runs to the right.
static cell_state pulse(const void *context, cell_place place) {
    (void)context;
    const double excess = PULSE * exp(-pal_square((place.center[0] - 0.6) / 0.08));
    cell_state cell = still_mixture(0);
    cell.pressure += excess;
    cell.velocity[0] = excess / AIR_SOUND_SPEED;
    cell.alpha_rho[0] += excess / pal_square(AIR_SOUND_SPEED);
    return cell;
}

// MFC fails this with MUSCL, where it extrapolates at any characteristic boundary, and with qv.
TEST(a_pulse_comes_back_as_the_boundary_says) {
    static const char *const schemes[] = {"weno_order=3", "weno_order=5", "weno_order=7", (MUSCL(unlimited)),
                                          "fluid_pp(1)%qv=2"};
    static const struct {
        flow_boundary_kind kind;
        double echo, tolerance;
    } table[] = {
        {FLOW_NONREFLECTING_BUFFER, 0, 5e-3},
        {FLOW_NONREFLECTING_INFLOW, 0, 5e-3},
        {FLOW_NONREFLECTING_OUTFLOW, 0, 5e-3},
        {FLOW_CONSTANT_PRESSURE_OUTFLOW, -1, 0.05},
        {FLOW_CHARACTERISTIC_WALL, 1, 0.05},
        {FLOW_REFLECTING, 1, 0.05},
        {FLOW_SLIP_WALL, 1, 0.05},
        {FLOW_NO_SLIP_WALL, 1, 0.05},
    };
    for (int n = 0; n < COUNT_OF(table); n++)
        for (int scheme = 0; scheme < COUNT_OF(schemes); scheme++) {
            experiment plan = experiment_of(pal_box_of(150, 1, 1), pulse, NULL);
            set(&plan, "weno_eps=1e-6;%s", schemes[scheme]);
            set_sides(&plan, 0, FLOW_NONREFLECTING_BUFFER, table[n].kind);
            set_duration(&plan, 0.8 / AIR_SOUND_SPEED, 0.6);
            outcome result = run(&plan);
            double echo = 0;
            for (int i = 0; i < 150; i++)
                if (fabs(pressure_at(&result, i) - 1) > fabs(echo)) echo = pressure_at(&result, i) - 1;
            assert_below(&plan, fabs(echo / PULSE - table[n].echo), table[n].tolerance);
            release(&result);
        }
}

// Behind the shock that a piston of speed u drives, p = 1 + s u, with s = k + sqrt(k^2 + c^2), k = (g + 1) u
// / 4.
TEST(moving_walls_drive_a_pistons_shock) {
    const cell_state air = still_mixture(0);
    const double u = 0.1, k = 0.6 * u, pressure = 1 + u * (k + hypot(k, AIR_SOUND_SPEED));
    for (int kind = FLOW_SLIP_WALL; kind >= FLOW_NO_SLIP_WALL; kind--) {
        experiment plan = experiment_of(pal_box_of(100, 1, 1), uniform, &air);
        set_all_sides(&plan, kind);
        set(&plan, "bc_x%%vb1=%g;bc_x%%ve1=%g", u, -u);
        set_duration(&plan, 0.3, 0.5);
        outcome result = run(&plan);
        for (int side = 0; side < 2; side++) {
            assert_near(velocity_at(&result, side ? 84 : 15), side ? -u : u, 1e-3);
            assert_near(pressure_at(&result, side ? 84 : 15), pressure, 1e-3);
        }
        release(&result);
    }
}

// HLL's dissipation stands in for viscosity.
TEST(a_sliding_wall_drags_the_gas_unless_it_slips) {
    const cell_state air = still_mixture(0);
    for (int kind = FLOW_SLIP_WALL; kind >= FLOW_NO_SLIP_WALL; kind--) {
        experiment plan = experiment_of(small_box(2), uniform, &air);
        set_sides(&plan, 0, FLOW_PERIODIC, FLOW_PERIODIC);
        set_sides(&plan, 1, kind, kind);
        set(&plan, "riemann_solver=hll;weno_order=1;bc_y%%vb1=0.01;bc_y%%ve1=-0.01");
        set_duration(&plan, 12, 0.8);
        outcome result = run(&plan);
        FOR_CELLS(result.cells, i, j, k) {
            const double couette = 0.01 * (1 - 2 * place_of(&result, i, j, k).center[1]);
            assert_near(FLOW_AT(result.primitive, result.at.momentum, i, j, k),
                        kind == FLOW_SLIP_WALL ? 0 : couette, 1e-6);
        }
        release(&result);
    }
}

// The context's state in the first cell, and another mixture in the same flow after it.
static cell_state marked_inlet(const void *context, cell_place place) {
    const cell_state *inlet = context;
    cell_state cell = still_mixture(0.1);
    cell.velocity[0] = inlet->velocity[0];
    return place.index[0] == 0 ? *inlet : cell;
}

static void assert_filled_with(const experiment *plan, cell_state expected, double tolerance) {
    outcome result = run(plan);
    FOR_CELLS(result.cells, i, j, k) {
        assert_near(FLOW_AT(result.primitive, 1, i, j, k), expected.alpha_rho[1], tolerance);
        assert_near(FLOW_AT(result.primitive, result.at.fraction, i, j, k), expected.alpha[0], tolerance);
        assert_near(velocity_at(&result, i), expected.velocity[0], tolerance);
        assert_near(pressure_at(&result, i), expected.pressure, tolerance);
    }
    release(&result);
}

// HLL mixes the first cell with its neighbour, so only the boundary remembers what it held.
TEST(a_dirichlet_inlet_keeps_its_first_state) {
    cell_state inlet = still_mixture(0.8);
    inlet.velocity[0] = 0.5;
    experiment plan = experiment_of(pal_box_of(20, 1, 1), marked_inlet, &inlet);
    set(&plan, "riemann_solver=hll;weno_order=1");
    set_sides(&plan, 0, FLOW_DIRICHLET, FLOW_EXTRAPOLATED);
    set_duration(&plan, 12, 0.8);
    assert_filled_with(&plan, inlet, 1e-6);
}

TEST(relaxing_boundaries_bring_in_the_far_field) {
    cell_state start = still_mixture(0.2), far = still_mixture(0.4);
    start.velocity[0] = 0.4;
    far.velocity[0] = 0.5;
    far.pressure = 1.1;
    experiment plan = experiment_of(pal_box_of(20, 1, 1), uniform, &start);
    set_sides(&plan, 0, FLOW_NONREFLECTING_INFLOW, FLOW_NONREFLECTING_OUTFLOW);
    set_inflow(&plan, 0, far);
    set_outflow(&plan, 0, far);
    set_duration(&plan, 15, 0.6);
    assert_filled_with(&plan, far, 1e-4);
}

static cell_state ramp(const void *context, cell_place place) {
    cell_state cell = still_mixture(0);
    cell.velocity[0] = 2;
    cell.alpha_rho[0] += place.center[0] - *(const double *)context;
    return cell;
}

// Stencils that reach the copied ghost cells see a kink. Without them a ramp is advected exactly.
TEST(null_weights_keep_ghost_cells_out_of_the_stencils) {
    for (int trial = 0; trial < 4; trial++) {
        const bool nulls = trial % 2;
        double shift = 0, error = 0;
        experiment plan = experiment_of(pal_box_of(20, 1, 1), ramp, &shift);
        set_all_sides(&plan, FLOW_RIEMANN_EXTRAPOLATED);
        set(&plan, "weno_order=%d;weno_eps=100;time_stepper=rk1;null_weights=%c", trial < 2 ? 3 : 5,
            "FT"[nulls]);
        set_steps(&plan, 1, 1e-3);
        outcome result = run(&plan);
        shift = 2 * result.clock.time;
        FOR_CELLS(result.cells, i, j, k)
            error +=
                fabs(FLOW_AT(result.end, 0, i, j, k) - ramp(&shift, place_of(&result, i, j, k)).alpha_rho[0]);
        assert_below(&plan, nulls ? error : 1e-4, nulls ? 1e-13 : error);
        release(&result);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(gas_at_rest_keeps_its_bits_under_every_boundary),
                     cmocka_unit_test(a_pulse_comes_back_as_the_boundary_says),
                     cmocka_unit_test(moving_walls_drive_a_pistons_shock),
                     cmocka_unit_test(a_sliding_wall_drags_the_gas_unless_it_slips),
                     cmocka_unit_test(a_dirichlet_inlet_keeps_its_first_state),
                     cmocka_unit_test(relaxing_boundaries_bring_in_the_far_field),
                     cmocka_unit_test(null_weights_keep_ghost_cells_out_of_the_stencils));
}
