#include "comm/transport/signals.h"

#include "pal/peer.h"

void comm_announce(comm_signals signals) {
    PAL_FOR1D("halo announce", pal_range_of(signals.count), m) {
        *signals.sent[m] += 1;
        pal_signal(signals.announced[m], *signals.sent[m]);
    };
}

void comm_await(comm_signals signals) {
    PAL_FOR1D("halo await", pal_range_of(signals.count), m) {
        pal_await(signals.arrived[m], *signals.sent[m]);
    };
}
