#define _XOPEN_SOURCE 700 // SA_RESTART, SIGXFSZ

#include "drivers/flow/stop.h"

#include <signal.h>
#include <stdatomic.h>

#include "comm/comm.h"

static double start_seconds;
static atomic_int signalled;

void stop_start_clock(void) {
    start_seconds = pal_seconds();
}

double stop_elapsed_seconds(void) {
    return pal_seconds() - start_seconds;
}

static void note_signal(int number) {
    signalled = number == SIGINT ? STOP_INTERRUPT : number == SIGUSR1 ? STOP_USER_SIGNAL : STOP_TERMINATE;
}

void stop_catch_signals(void) {
    const struct sigaction always = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    const struct sigaction once = {.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGTERM, &always, NULL);
    sigaction(SIGUSR1, &always, NULL);
    sigaction(SIGINT, &once, NULL);
    signal(SIGXFSZ, SIG_IGN);
    signal(SIGPIPE, SIG_IGN);
}

stop_reason stop_requested(double deadline_seconds) {
    const int late = stop_elapsed_seconds() >= deadline_seconds ? STOP_WALL_TIME : STOP_NOT;
    return (stop_reason)comm_max(pal_maxi(signalled, late));
}

const char *stop_reason_name(stop_reason reason) {
    static const char *const names[] = {"nothing", "the wall-time limit", "SIGINT", "SIGUSR1", "SIGTERM"};
    return names[reason];
}
