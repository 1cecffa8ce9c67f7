#include "pal/peer.h"
#include "tests/comm/labelled.h"
#include "tests/comm/support.h"

enum { TRIALS = 8, ROUNDS = 3 };

static const comm_halo_shape faces = {{2, 2, 2}, false, 3};

static comm_decomposition my_share(comm_grid grid) {
    comm_decomposition decomposition;
    assert_agreed(comm_decompose(&grid, comm_size(), comm_rank(), &decomposition));
    return decomposition;
}

static comm_decomposition torus(void) {
    return my_share(
        (comm_grid){.whole = pal_box_of(13, 11, 10), .periodic = {true, true, true}, .min_thickness = 2});
}

static void choose(const char *transport, bool sends_to_self) {
    setenv("PAL_TRANSPORT", transport, 1);
    setenv("PAL_SEND_TO_SELF", sends_to_self ? "1" : "0", 1);
}

// Both fields are under way at once, and end in the opposite order.
static pal_status exchange_both(comm_halo *const halo[2], labelled cells) {
    labelled_write(cells);
    PAL_TRY(comm_halo_begin(halo[0], COMM_FIELD(cells.doubles, 1)));
    PAL_TRY(comm_halo_begin(halo[1], COMM_FIELD(cells.floats, 3)));
    PAL_TRY(comm_halo_end(halo[1]));
    PAL_TRY(comm_halo_end(halo[0]));
    labelled_check(cells);
    return PAL_OK;
}

// Nothing holds the ranks together between rounds. The plans swap fields, and replay from graphs if they can.
static void assert_ghosts_are_filled(comm_decomposition decomposition, comm_halo_shape shape) {
    labelled cells;
    comm_halo *halo[3];
    assert_agreed(labelled_new(&cells, decomposition, shape));
    assert_agreed(comm_halo_new(&decomposition, shape, &halo[0]));
    assert_agreed(comm_halo_new(&decomposition, shape, &halo[1]));
    halo[2] = halo[0];
    pal_graph graph = {0};
    pal_status status = PAL_OK;
    for (int round = 0; round < 2 * ROUNDS && status == PAL_OK; round++) {
        const int swap = round / ROUNDS;
        if (comm_halo_waits_on_host(halo[0]))
            status = exchange_both(halo + swap, cells);
        else
            PAL_GRAPH(&graph, swap) {
                status = exchange_both(halo + swap, cells);
            }
    }
    assert_agreed(status);
    assert_agreed(labelled_verdict(cells, 2 * ROUNDS));
    pal_graph_free(&graph);
    comm_halo_free(halo[0]);
    comm_halo_free(halo[1]);
    labelled_free(&cells);
}

static void assert_any_halo_is_filled(const char *transport) {
    for (int trial = 0; trial < TRIALS; trial++) {
        comm_halo_shape shape = {.corners = trial % 2, .components = random_between(1, 11)};
        comm_grid grid = {.min_thickness = 4};
        const int long_axis = random_between(0, 2);
        for (int axis = 0; axis < 3; axis++) {
            const bool is_flat = axis != long_axis && random_between(0, 4) == 0;
            const int cells =
                axis == long_axis ? 4 * comm_size() + random_between(0, 5) : random_between(4, 19);
            grid.whole.lo[axis] = random_between(-9, 9);
            grid.whole.hi[axis] = grid.whole.lo[axis] + (is_flat ? 1 : cells);
            grid.periodic[axis] = random_between(0, 2) > 0;
            shape.depth[axis] = is_flat ? 0 : random_between(1, 4);
        }
        choose(transport, random_between(0, 1));
        assert_ghosts_are_filled(my_share(grid), shape);
    }
    choose(transport, true);
    assert_ghosts_are_filled(torus(), (comm_halo_shape){{1, 2, 2}, true, 2});
}

// The transport is the test's state. One that this build or this MPI lacks must say so.
static void ghosts_hold_their_owners_values(void **state) {
    const char *transport = (const char *)*state;
    const comm_decomposition decomposition = torus();
    comm_halo *halo;
    choose(transport, true);
    if (comm_halo_new(&decomposition, faces, &halo) == PAL_UNSUPPORTED) {
        assert_message(transport);
        assert_false(pal_device_is_host() && strcmp(transport, "mpi") == 0);
        skip();
    }
    if (!halo) fail_msg("%s", pal_error_message());
    if (strcmp(transport, "auto") != 0) assert_true(comm_any(strstr(comm_halo_transport(halo), transport)));
    assert_true(comm_halo_sends(halo));
    comm_halo_free(halo);
    assert_any_halo_is_filled(transport);
}

TEST(a_wrap_onto_the_same_rank_sends_nothing) {
    choose("staged", false);
    comm_grid grid = {.whole = pal_box_of(7, 2 * comm_size(), 1), .periodic = {true}};
    grid.split[1].slabs = comm_size();
    const comm_decomposition decomposition = my_share(grid);
    const comm_halo_shape along_x = {{3, 0, 0}, true, 1};
    comm_halo *halo;
    assert_agreed(comm_halo_new(&decomposition, along_x, &halo));
    assert_everywhere(!comm_halo_sends(halo) && !comm_halo_waits_on_host(halo));
    assert_string_equal(comm_halo_transport(halo), "none");
    comm_halo_free(halo);
    assert_ghosts_are_filled(decomposition, along_x);
}

TEST(a_plans_buffers_count_as_memory_in_use) {
    const comm_decomposition decomposition = torus();
    const size_t before = pal_memory_in_use(PAL_DEVICE);
    comm_halo *halo;
    choose("ipc", true);
    assert_agreed(comm_halo_new(&decomposition, faces, &halo));
    assert_everywhere(pal_memory_in_use(PAL_DEVICE) > before);
    comm_halo_free(halo);
    assert_everywhere(pal_memory_in_use(PAL_DEVICE) == before);
}

TEST(bad_plans_are_refused_on_every_rank) {
    comm_decomposition decomposition = torus();
    comm_halo *halo;
    choose("pigeon", false);
    assert_bad_input(comm_halo_new(&decomposition, faces, &halo), "PAL_TRANSPORT is \"pigeon\"");
    choose("auto", false);
    assert_bad_input(comm_halo_new(&decomposition, (comm_halo_shape){{1, 12, 1}, false, 1}, &halo),
                     "12 deep along y");
    assert_bad_input(comm_halo_new(&decomposition, (comm_halo_shape){{1, 1, 1}, false, 0}, &halo),
                     "0 components");
    if (comm_rank() == comm_size() - 1) decomposition.slabs[0]++;
    assert_bad_input(comm_halo_new(&decomposition, faces, &halo), "is not that of rank");
    assert_null(halo);
}

TEST(bad_fields_are_refused) {
    const comm_decomposition decomposition = torus();
    labelled good, thin, crowded;
    comm_halo *halo;
    choose("auto", false);
    assert_agreed(labelled_new(&good, decomposition, faces));
    assert_agreed(labelled_new(&thin, decomposition, (comm_halo_shape){{2, 2, 0}, false, 3}));
    assert_agreed(labelled_new(&crowded, decomposition, (comm_halo_shape){{2, 2, 2}, false, 4}));
    assert_agreed(comm_halo_new(&decomposition, faces, &halo));

    assert_bad_input(comm_halo_begin(halo, COMM_FIELD(thin.doubles, 1)), "lacks some of the halo's cells");
    assert_bad_input(comm_halo_begin(halo, COMM_FIELD(crowded.doubles, 1)), "3 components");
    assert_bad_input(comm_halo_begin(halo, COMM_SCALAR_FIELD(good.doubles)), "3 axes");
    assert_bad_input(comm_halo_end(halo), "no halo exchange has begun");
    assert_agreed(comm_halo_begin(halo, COMM_FIELD(good.doubles, 1)));
    assert_bad_input(comm_halo_begin(halo, COMM_FIELD(good.floats, 3)), "\"doubles\" has not ended");

    comm_halo_free(halo);
    labelled_free(&good);
    labelled_free(&thin);
    labelled_free(&crowded);
}

#define BY_TRANSPORT(name)                                                                                   \
    { "ghosts by " name, ghosts_hold_their_owners_values, NULL, NULL, (void *)(name) }

// An argument picks tests by a pattern.
int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {BY_TRANSPORT("auto"),
                                       BY_TRANSPORT("ipc"),
                                       BY_TRANSPORT("mpi"),
                                       BY_TRANSPORT("staged"),
                                       BY_TRANSPORT("nvshmem"),
                                       cmocka_unit_test(a_wrap_onto_the_same_rank_sends_nothing),
                                       cmocka_unit_test(a_plans_buffers_count_as_memory_in_use),
                                       cmocka_unit_test(bad_plans_are_refused_on_every_rank),
                                       cmocka_unit_test(bad_fields_are_refused)};
    if (count > 1) cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, start_world, stop_world);
}
