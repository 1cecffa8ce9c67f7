// The kernels with which ranks that share memory tell each other that a round's cells have arrived.
#ifndef COMM_TRANSPORT_SIGNALS_H
#define COMM_TRANSPORT_SIGNALS_H

#include "pal/pal.h"

PAL_BEGIN_C

// For each message, in device memory: the rounds sent, the neighbour's copy of that, and the rounds received.
typedef struct {
    int count;
    unsigned *sent[PAL_MAX_BOXES], *announced[PAL_MAX_BOXES], *arrived[PAL_MAX_BOXES];
} comm_signals;

// Counts a round and tells the neighbours.
void comm_announce(comm_signals signals);

// Holds the queue until every neighbour has announced as many rounds.
void comm_await(comm_signals signals);

PAL_END_C

#endif
