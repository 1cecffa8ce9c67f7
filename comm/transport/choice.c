// Picks the fastest transports that this machine has, or the one that the user names.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "comm/collectives.h"
#include "comm/transport/transport.h"
#include "comm/world.h"
#include "pal/peer.h"

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value && strcmp(value, "0") != 0;
}

// Open MPI and MPICH answer through functions that only some builds have; Cray's MPICH by a variable.
bool comm_mpi_reads_device(void) {
    if (pal_device_is_host()) return true;
    void *program = dlopen(NULL, RTLD_LAZY);
    bool reads = is_set("MPICH_GPU_SUPPORT_ENABLED");
    for (const char *const *runtime = pal_device_runtime_names(); *runtime; runtime++) {
        char symbol[64];
        int (*query)(void);
        snprintf(symbol, sizeof symbol, "MPIX_Query_%s_support", *runtime);
        *(void **)&query = dlsym(program, symbol);
        reads |= query && query();
    }
    dlclose(program);
    return reads;
}

bool comm_is_near(int rank) {
    MPI_Group all, node;
    int local_rank;
    MPI_Comm_group(comm_handle(), &all);
    MPI_Comm_group(comm_node_handle(), &node);
    MPI_Group_translate_ranks(all, 1, &rank, node, &local_rank);
    MPI_Group_free(&all);
    MPI_Group_free(&node);
    return local_rank != MPI_UNDEFINED;
}

// Ranks that share a GPU take turns on it, and a kernel that waits for a signal would waste its whole turn.
static bool shares_a_gpu(void) {
    if (pal_device_is_host()) return false;
    int ranks, users = 0;
    MPI_Comm_size(comm_node_handle(), &ranks);
    const pal_device_identity mine = pal_identify_device();
    for (int rank = 0; rank < ranks; rank++) {
        pal_device_identity other = mine;
        MPI_Bcast(&other, sizeof other, MPI_BYTE, rank, comm_node_handle());
        users += strcmp(other.text, mine.text) == 0;
    }
    return users > 1;
}

pal_status comm_choose_transports(comm_transport_choice *choice) {
    // A launcher need not pass the environment on to other nodes.
    struct {
        char name[32];
        bool sends_to_self;
    } wish = {"", is_set("PAL_SEND_TO_SELF")};
    const char *name = getenv("PAL_TRANSPORT");
    snprintf(wish.name, sizeof wish.name, "%s", name && *name ? name : "auto");
    comm_broadcast(&wish, sizeof wish);

    const comm_transport *mpi =
        comm_any(!comm_mpi_reads_device()) ? &comm_transport_staged : &comm_transport_mpi;
    *choice = (comm_transport_choice){mpi, mpi, strcmp(wish.name, "auto") == 0, wish.sends_to_self};
    if (choice->is_automatic) {
        if (comm_size() == 1 || !comm_any(shares_a_gpu())) choice->near = &comm_transport_ipc;
        return PAL_OK;
    }
    const comm_transport *const all[] = {&comm_transport_ipc, &comm_transport_mpi, &comm_transport_staged,
                                         &comm_transport_symmetric};
    for (size_t n = 0; n < sizeof all / sizeof(comm_transport *); n++) {
        if (strcmp(wish.name, all[n]->name) != 0) continue;
        choice->near = all[n];
        if (all[n] != &comm_transport_ipc) choice->far = all[n];
        return PAL_OK;
    }
    return pal_fail(PAL_BAD_INPUT, "PAL_TRANSPORT is \"%s\"; choose auto, %s, %s, %s or %s", wish.name,
                    all[0]->name, all[1]->name, all[2]->name, all[3]->name);
}
