// Skipping quiet cells changes no bit, wherever the disturbance lies and whatever the boundaries are.
#include "tests/flow/solver/scene.h"

enum { TRIALS = 240 };

typedef struct {
    cell_state outside, inside;
    pal_box spot;
} spotted;

static cell_state spot_in_stream(const void *context, cell_place place) {
    const spotted *scene = context;
    return pal_box_contains(scene->spot, place.index[0], place.index[1], place.index[2]) ? scene->inside
                                                                                         : scene->outside;
}

static bool one_in(int count) {
    return random_between(1, count) == 1;
}

// The spot lies at an end, near one or anywhere. Sometimes there is none, or it differs in one variable only.
static spotted random_scene(pal_box cells) {
    spotted scene = {.outside = still_mixture(random_between(1, 9) / 10.0)};
    const bool streams = one_in(2);
    for (int axis = 0; axis < 3; axis++) {
        const int last = cells.hi[axis] - 1, gap = random_between(0, one_in(2) ? last : pal_mini(last, 8));
        scene.spot.lo[axis] = one_in(2) ? gap : last - gap;
        scene.spot.hi[axis] = scene.spot.lo[axis] + random_between(!one_in(10), 3);
        scene.outside.velocity[axis] = streams * random_between(-3, 3) / 10.0;
    }
    scene.inside = scene.outside;
    if (one_in(2)) scene.inside = still_mixture(0.55);
    *(one_in(2) ? &scene.inside.pressure : &scene.inside.velocity[0]) += 0.2;
    return scene;
}

static flow_boundary_kind random_side(void) {
    const int kind = random_between(FLOW_DIRICHLET + 2, FLOW_REFLECTING);
    return kind < FLOW_SUPERSONIC_OUTFLOW ? kind - 2 : kind;
}

static void set_random_sides(experiment *plan, int axis, cell_state far) {
    far.pressure += 0.1 * one_in(2);
    switch (random_between(0, 7)) {
    case 0:
    case 1: set_sides(plan, axis, FLOW_PERIODIC, FLOW_PERIODIC); break;
    case 2:
        set_sides(plan, axis, FLOW_NONREFLECTING_INFLOW, FLOW_NONREFLECTING_OUTFLOW);
        (one_in(2) ? set_inflow : set_outflow)(plan, axis, far);
        break;
    default: {
        const flow_boundary_kind low = random_side();
        set_sides(plan, axis, low, random_side());
        if (one_in(4)) set(plan, "bc_%c%%ve%d=0.1", "xyz"[axis], random_between(1, plan->dimensions));
    }
    }
}

// Over part of a side along x, which the spot may or may not touch.
static void set_random_patch(experiment *plan) {
    static const int kinds[] = {FLOW_REFLECTING, FLOW_NO_SLIP_WALL, FLOW_DIRICHLET};
    set_sides(plan, 0, FLOW_EXTRAPOLATED, FLOW_SLIP_WALL);
    set(plan, "bc_x%%grcbc_in=F;bc_x%%grcbc_out=F;bc_x%%grcbc_vel_out=F;num_bc_patches=1;patch_bc(1)%%dir=x");
    set(plan, "patch_bc(1)%%geometry=%s", plan->dimensions == 2 ? "segment" : "rectangle");
    set(plan, "patch_bc(1)%%type=%d", kinds[random_between(0, COUNT_OF(kinds) - 1)]);
    set(plan, "patch_bc(1)%%loc=%s", one_in(2) ? "beg" : "end");
    for (int d = 2; d <= plan->dimensions; d++)
        set(plan, "patch_bc(1)%%centroid(%d)=0.3;patch_bc(1)%%length(%d)=0.2", d, d);
}

static void set_random_method(experiment *plan) {
    const int scheme = random_between(0, RECONSTRUCTIONS - 1);
    set(plan, "%s", reconstructions[scheme]);
    set(plan, "%s", riemann_solvers[random_between(0, RIEMANN_SOLVERS - 1)]);
    set(plan, "time_stepper=%d", random_between(1, 3));
    if (one_in(3)) set(plan, "mpp_lim=T");
    if (scheme > 0 && one_in(3)) set(plan, "int_comp=%d", random_between(1, plan->dimensions > 1 ? 2 : 1));
    set_steps(plan, random_between(1, 5), 1e-3);
    if (one_in(4)) set_duration(plan, 5e-3, 0.1);
}

TEST(skipping_changes_no_bit) {
    const pal_box boxes[] = {pal_box_of(131, 1, 1), pal_box_of(45, 38, 1), pal_box_of(23, 19, 26)};
    for (int trial = 0; trial < TRIALS / comm_size(); trial++) {
        const pal_box cells = boxes[trial % 5 / 2];
        const spotted scene = random_scene(cells);
        experiment plan = experiment_of(cells, spot_in_stream, &scene);
        set_random_method(&plan);
        for (int axis = 0; axis < plan.dimensions; axis++) {
            set_random_sides(&plan, axis, scene.outside);
            if (one_in(4)) set_stretched(&plan, axis);
        }
        if (plan.dimensions > 1 && one_in(5)) set_random_patch(&plan);
        outcome skipped = run(&plan);
        set(&plan, "skip_quiet=F");
        outcome computed = run(&plan);
        assert_below(&plan, largest_difference(&computed, computed.end, skipped.end), 0);
        assert_int_equal(skipped.clock.step, computed.clock.step);
        release(&skipped);
        release(&computed);
    }
}

int main(void) {
    RUN_SOLVER_TESTS(cmocka_unit_test(skipping_changes_no_bit));
}
