// A problem that is mirrored, turned or written with more fluids has the same answer.
#include "tests/flow/solver/scene.h"

#define ROUNDING 1e-11

// The image's axis a is the original's axis source[a], backward if flipped[a].
typedef struct {
    int source[3];
    bool flipped[3];
} turn;

static cell_state turned_drop(const void *context, cell_place place) {
    const turn *map = context;
    cell_place original = place;
    for (int a = 0; a < 3; a++)
        original.center[map->source[a]] = map->flipped[a] ? 1 - place.center[a] : place.center[a];
    const cell_state before = stirred_drop(NULL, original);
    cell_state cell = before;
    for (int a = 0; a < 3; a++)
        cell.velocity[a] = (map->flipped[a] ? -1 : 1) * before.velocity[map->source[a]];
    return cell;
}

// The original's first axis is stretched, and all its sides differ.
static experiment turned_plan(const turn *map, pal_box box, const char *scheme, const char *solver) {
    static const flow_boundary_kind sides[3][2] = {{FLOW_NONREFLECTING_BUFFER, FLOW_REFLECTING},
                                                   {FLOW_NO_SLIP_WALL, FLOW_CHARACTERISTIC_WALL},
                                                   {FLOW_DIRICHLET, FLOW_RIEMANN_EXTRAPOLATED}};
    const int *size = box.hi, *source = map->source;
    experiment plan =
        experiment_of(pal_box_of(size[source[0]], size[source[1]], size[source[2]]), turned_drop, map);
    for (int a = 0; a < plan.dimensions; a++) {
        set_sides(&plan, a, sides[source[a]][map->flipped[a]], sides[source[a]][!map->flipped[a]]);
        if (source[a] == 0) set_stretched(&plan, a);
    }
    set(&plan, "%s;%s", scheme, solver);
    set_steps(&plan, 6, 0.1 / pal_maxi(pal_maxi(size[0], size[1]), size[2]));
    return plan;
}

static void assert_turns(turn map, pal_box box, const char *scheme, const char *solver) {
    static const turn identity = {{0, 1, 2}, {false}};
    const experiment plain = turned_plan(&identity, box, scheme, solver),
                     turned = turned_plan(&map, box, scheme, solver);
    outcome original = run(&plain), image = run(&turned);
    const flow_field expected = image.start;
    FOR_CELLS(image.cells, i, j, k) {
        const int index[3] = {i, j, k};
        int from[3];
        for (int a = 0; a < 3; a++)
            from[map.source[a]] = map.flipped[a] ? image.cells.hi[a] - 1 - index[a] : index[a];
        for (int v = 0; v < image.at.count; v++)
            FLOW_AT(expected, v, i, j, k) = FLOW_AT(original.end, v, from[0], from[1], from[2]);
        for (int a = 0; a < turned.dimensions; a++)
            FLOW_AT(expected, image.at.momentum + a, i, j, k) =
                (map.flipped[a] ? -1 : 1) *
                FLOW_AT(original.end, image.at.momentum + map.source[a], from[0], from[1], from[2]);
    }
    assert_below(&turned, largest_difference(&image, image.end, expected), ROUNDING);
    release(&original);
    release(&image);
}

// MFC's superbee limiter fails this.
TEST(a_mirrored_tube_gives_the_mirrored_answer) {
    for (int n = 0; n < RECONSTRUCTIONS; n++)
        assert_turns((turn){{0, 1, 2}, {true}}, small_box(1), reconstructions[n],
                     riemann_solvers[n % RIEMANN_SOLVERS]);
    assert_turns((turn){{0, 1, 2}, {true}}, small_box(1), "int_comp=thinc", "");
}

// MFC's Roe average fails this.
TEST(x_and_y_can_be_swapped) {
    for (int n = 0; n < RECONSTRUCTIONS; n++)
        assert_turns((turn){{1, 0, 2}, {false, n % 2}}, small_box(2), reconstructions[n],
                     riemann_solvers[n / 2]);
    assert_turns((turn){{1, 0, 2}, {true}}, small_box(2), "int_comp=thinc", "alt_soundspeed=T");
}

TEST(three_axes_can_be_permuted) {
    static const turn turns[] = {{{1, 2, 0}, {false}},
                                 {{2, 0, 1}, {true, false, true}},
                                 {{0, 2, 1}, {false, true, false}},
                                 {{2, 1, 0}, {true, true, true}}};
    for (int n = 0; n < RECONSTRUCTIONS; n++)
        assert_turns(turns[n % COUNT_OF(turns)], small_box(3), reconstructions[n],
                     riemann_solvers[n % RIEMANN_SOLVERS]);
}

// Kernels cut a long axis into pieces, each axis in its own way.
TEST(a_long_box_can_lie_along_any_axis) {
    for (int n = 0; n < RECONSTRUCTIONS; n += 4) {
        assert_turns((turn){{0, 1, 2}, {true}}, pal_box_of(2051, 1, 1), reconstructions[n], "");
        assert_turns((turn){{1, 0, 2}, {false}}, pal_box_of(601, 6, 1), reconstructions[n], "");
        assert_turns((turn){{1, 2, 0}, {false}}, pal_box_of(301, 6, 5), reconstructions[n], "");
    }
}

// Compares momentum, energy, and the sums over the fluids that stand for each of the original's.
static void assert_same_flow(const experiment *few, const experiment *many) {
    outcome original = run(few), result = run(many);
    const flow_variables to = original.at, from = result.at;
    const flow_field merged = original.start;
    FOR_CELLS(result.cells, i, j, k) {
        for (int v = 0; v < to.count; v++) FLOW_AT(merged, v, i, j, k) = 0;
        for (int f = 0; f < from.densities; f++) {
            FLOW_AT(merged, f % to.densities, i, j, k) += FLOW_AT(result.end, f, i, j, k);
            FLOW_AT(merged, to.fraction + f % to.fractions, i, j, k) +=
                FLOW_AT(result.end, from.fraction + f, i, j, k);
        }
        for (int d = 0; d <= to.velocities; d++)
            FLOW_AT(merged, to.momentum + d, i, j, k) = FLOW_AT(result.end, from.momentum + d, i, j, k);
    }
    assert_below(many, largest_difference(&original, original.end, merged), ROUNDING);
    release(&original);
    release(&result);
}

static experiment drop_plan(int trial) {
    experiment plan = experiment_of(small_box(1 + trial % 3), stirred_drop, NULL);
    set(&plan, "%s;%s", reconstructions[trial % RECONSTRUCTIONS],
        riemann_solvers[trial / 3 % RIEMANN_SOLVERS]);
    set_sides(&plan, trial % 3, FLOW_CHARACTERISTIC_WALL, FLOW_SLIP_WALL);
    set_steps(&plan, 5, 2e-3);
    return plan;
}

static void set_alternating_fluids(experiment *plan, int count) {
    flow_fluid fluids[FLOW_MAX_FLUIDS];
    for (int f = 0; f < count; f++) fluids[f] = two_fluids[f % 2];
    set_fluids(plan, count, fluids);
}

// So the kernels for an exact number of fluids agree with those that have room to spare.
TEST(empty_fluids_change_nothing) {
    for (int trial = 0; trial < 2 * RECONSTRUCTIONS; trial++) {
        experiment few = drop_plan(trial);
        const int count = trial < RECONSTRUCTIONS ? 1 : 2;
        if (count == 1) few.initial = stirred_gas;
        experiment many = few;
        set_alternating_fluids(&few, count);
        set_alternating_fluids(&many, count + random_between(1, 3));
        assert_same_flow(&few, &many);
    }
}

static cell_state drop_in_fifths(const void *context, cell_place place) {
    const cell_state whole = stirred_drop(context, place);
    cell_state cell = whole;
    for (int f = 0; f < 10; f++) {
        cell.alpha_rho[f] = whole.alpha_rho[f % 2] / 5;
        cell.alpha[f] = whole.alpha[f % 2] / 5;
    }
    return cell;
}

// The epsilons are too small to tell a variable from a fifth of it.
TEST(ten_fluids_flow_as_the_two_that_they_split) {
    for (int trial = 0; trial < RECONSTRUCTIONS; trial++) {
        experiment two = drop_plan(trial);
        set(&two, strstr(reconstructions[trial], "muscl") ? "muscl_eps=0" : "weno_eps=1e-40");
        experiment ten = two;
        ten.initial = drop_in_fifths;
        set_alternating_fluids(&ten, 10);
        assert_same_flow(&two, &ten);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(a_mirrored_tube_gives_the_mirrored_answer),
                     cmocka_unit_test(x_and_y_can_be_swapped), cmocka_unit_test(three_axes_can_be_permuted),
                     cmocka_unit_test(a_long_box_can_lie_along_any_axis),
                     cmocka_unit_test(empty_fluids_change_nothing),
                     cmocka_unit_test(ten_fluids_flow_as_the_two_that_they_split));
}
