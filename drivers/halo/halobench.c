// Times the halo exchange of a periodic grid with one cube of cells per rank.
#include <stdio.h>
#include <stdlib.h>

#include "comm/comm.h"

enum { WARM_UP = 5, LARGEST = 4096 };

typedef PAL_VIEW(double, 4, PAL_PADDED) field_view; // (i, component, j, k), as in the flow solver

typedef struct {
    int edge, depth, components, rounds;
} settings;

static pal_status parse(int count, char **arguments, settings *asked) {
    int *const numbers[] = {&asked->edge, &asked->depth, &asked->components, &asked->rounds};
    for (int n = 1; n < count; n++) {
        char *end;
        const long number = strtol(arguments[n], &end, 10);
        if (n > 4 || *end || number < 1 || number > LARGEST)
            return pal_fail(PAL_BAD_INPUT,
                            "usage: halobench [EDGE [DEPTH [COMPONENTS [ROUNDS]]]], each 1 to %d", LARGEST);
        *numbers[n - 1] = (int)number;
    }
    return PAL_OK;
}

static pal_status decompose(int edge, comm_decomposition *decomposition) {
    // A first decomposition of a cube only finds the most compact process grid.
    comm_grid grid = {.whole = pal_box_of(comm_size(), comm_size(), comm_size())};
    PAL_TRY(comm_decompose(&grid, comm_size(), comm_rank(), decomposition));
    for (int axis = 0; axis < 3; axis++) {
        grid.split[axis].slabs = decomposition->slabs[axis];
        grid.whole.hi[axis] = edge * decomposition->slabs[axis];
        grid.periodic[axis] = true;
    }
    return comm_decompose(&grid, comm_size(), comm_rank(), decomposition);
}

static pal_status exchange(comm_halo *halo, field_view field, int rounds) {
    for (int round = 0; round < rounds; round++) {
        PAL_TRY(comm_halo_begin(halo, COMM_FIELD(field, 1)));
        PAL_TRY(comm_halo_end(halo));
    }
    return pal_wait();
}

static pal_status measure(settings asked, comm_halo **halo, field_view *field) {
    comm_decomposition decomposition;
    PAL_TRY(decompose(asked.edge, &decomposition));
    const comm_halo_shape shape = {{asked.depth, asked.depth, asked.depth}, false, asked.components};
    PAL_TRY(comm_halo_new(&decomposition, shape, halo));
    pal_box cells = decomposition.owned;
    for (int axis = 0; axis < 3; axis++) cells = pal_box_grow(cells, axis, asked.depth);
    PAL_TRY(comm_agree(PAL_NEW(field, "field", pal_box_range(cells, 0), pal_range_of(asked.components),
                               pal_box_range(cells, 1), pal_box_range(cells, 2))));

    PAL_TRY(comm_agree(exchange(*halo, *field, WARM_UP)));
    const double start = pal_seconds();
    PAL_TRY(comm_agree(exchange(*halo, *field, asked.rounds)));
    const double seconds = comm_max(pal_seconds() - start) / asked.rounds;
    const double bytes = 6.0 * asked.edge * asked.edge * asked.depth * asked.components * sizeof(double);
    if (comm_rank() == 0)
        printf("%s, %dx%dx%d ranks of %d^3, transport %s: %.2f MB a rank in %.1f us, %.1f GB/s\n",
               pal_backend_name(), decomposition.slabs[0], decomposition.slabs[1], decomposition.slabs[2],
               asked.edge, comm_halo_transport(*halo), 1e-6 * bytes, 1e6 * seconds, 1e-9 * bytes / seconds);
    return PAL_OK;
}

int main(int count, char **arguments) {
    settings asked = {.edge = 201, .depth = 3, .components = 8, .rounds = 100};
    comm_halo *halo = NULL;
    field_view field = {0};
    pal_status status = comm_initialize();
    if (status == PAL_OK) status = parse(count, arguments, &asked);
    if (status == PAL_OK) status = measure(asked, &halo, &field);
    if (status != PAL_OK && comm_rank() == 0) fprintf(stderr, "halobench: %s\n", pal_error_message());
    comm_halo_free(halo);
    PAL_FREE(&field);
    const bool failed = comm_finalize() != PAL_OK || status != PAL_OK;
    return status == PAL_BAD_INPUT ? 2 : failed;
}
