// What a halo plan holds. plan.c builds it and exchange.c runs it.
#ifndef COMM_PLAN_H
#define COMM_PLAN_H

#include "comm/halo.h"
#include "comm/transport/transport.h"

// The wraps have no transport. MPI's route comes before the one whose kernels spin, which would starve MPI.
enum { COMM_WRAPS, COMM_FAR, COMM_NEAR, COMM_ROUTES };

struct comm_halo {
    comm_route route[COMM_ROUTES];
    pal_box reach; // the cells that a field must have
    int components;

    // Only if the host drives a transport.
    pal_queue *queue;
    pal_event *packed, *arrived;

    bool is_under_way;
    comm_field field;
    char transport_name[32];
};

#endif
