// The checking backend's table, and its shuffled loops. It runs on one thread.
#include "pal/backend/cpu/backend.h"

#include <stdio.h>
#include <string.h>

#include "pal/backend/check/check.h"
#include "pal/backend/cpu/walk.h"
#include "pal/backend/host.h"
#include "pal/launch.h"
#include "pal/random.h"
#include "pal/team.h"

static __thread bool in_kernel;
static uint64_t launches;

bool pal_check_in_kernel(void) {
    return in_kernel;
}

void pal_check_breach(pal_status status) {
    if (in_kernel) pal_fail(status, "kernel \"%s\": %s", pal_launch_name(), pal_error_message());
    if (!pal_has_deferred()) fprintf(stderr, "pal check: %s\n", pal_error_message());
    pal_defer(status);
}

const pal_allocation *pal_check_allocation_at(const void *address) {
    const pal_allocation *a = pal_allocations();
    while (a && (uintptr_t)address - (uintptr_t)a->memory >= a->bytes + PAL_SLACK) a = a->next;
    return a;
}

bool pal_cpu_is_large(int64_t count) {
    (void)count;
    return false;
}

int64_t pal_cpu_grain(pal_box box) {
    (void)box;
    return 1;
}

// Multiplying by a prime larger than their number permutes the grains.
pal_range pal_cpu_piece(int64_t count, int64_t grain, int64_t piece) {
    const int64_t grains = (count + grain - 1) / grain;
    if (piece >= grains) return pal_range_of(0);
    const __uint128_t scattered = (__uint128_t)(launches + (uint64_t)piece) * UINT64_C(11400714819323198549);
    const int64_t lo = (int64_t)(scattered % (uint64_t)grains) * grain;
    return pal_range_between(lo, lo + grain < count ? lo + grain : count);
}

bool pal_check_coin_toss(void) {
    static uint64_t tosses;
    return pal_random_bits(0, tosses++, 0).low & 1;
}

static void kernel_begin(void) {
    for (const pal_allocation *a = pal_allocations(); a; a = a->next)
        if (a->space == PAL_PINNED) pal_check_reveal(a->memory, a->bytes);
    pal_check_device_open();
    in_kernel = true;
    launches++;
}

static void kernel_end(void) {
    in_kernel = false;
    pal_check_device_close();
}

static int thread_count(void) {
    return 1;
}

static pal_status check_extent(const void *memory, size_t bytes) {
    const pal_allocation *a = pal_check_allocation_at(memory);
    if (!a || (size_t)((const char *)memory - a->memory) + bytes <= a->bytes + PAL_SLACK) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT, "%zu bytes run past the end of \"%s\"", bytes, a->name);
}

static pal_status fill(void *memory, int byte, size_t bytes, void *queue) {
    (void)queue;
    PAL_TRY(check_extent(memory, bytes));
    pal_check_reveal(memory, bytes);
    pal_check_device_open();
    memset(memory, byte, bytes);
    pal_check_device_close();
    return PAL_OK;
}

// Memory that PAL did not allocate may be another process's device memory, so only a copy from the device's
// own is known to go to the host.
static pal_status copy(void *to, const void *from, size_t bytes, void *queue) {
    (void)queue;
    PAL_TRY(check_extent(to, bytes));
    PAL_TRY(check_extent(from, bytes));
    const pal_allocation *target = pal_check_allocation_at(to), *source = pal_check_allocation_at(from);
    if (in_kernel && (!target || target->space == PAL_HOST))
        return pal_fail(PAL_BAD_INPUT, "kernel \"%s\": its result is not in device or pinned memory",
                        pal_launch_name());
    pal_check_reveal(from, bytes);
    pal_check_device_open();
    if (target ? target->space != PAL_DEVICE : source && source->space == PAL_DEVICE)
        pal_check_send(to, from, bytes);
    else
        memcpy(to, from, bytes);
    pal_check_device_close();
    return PAL_OK;
}

// Bytes of 0xff are a NaN of either precision.
static void *allocate(pal_space space, size_t bytes) {
    pal_check_device_open();
    void *memory = space == PAL_DEVICE ? pal_check_device_allocate(bytes) : pal_host_allocate(bytes);
    if (memory) memset(memory, 0xff, bytes);
    pal_check_device_close();
    return memory;
}

static void release(pal_space space, void *memory, size_t bytes) {
    pal_check_arrive();
    if (space == PAL_DEVICE)
        pal_check_device_release(memory);
    else
        pal_host_release(memory, bytes);
}

static pal_status queue_wait(void *queue) {
    (void)queue;
    pal_check_arrive();
    return PAL_OK;
}

static pal_status event_wait(pal_event *event) {
    return queue_wait(event);
}

static void report_leaks(void) {
    for (const pal_allocation *a = pal_allocations(); a; a = a->next) {
        pal_defer(pal_fail(PAL_FAILED, "\"%s\" (%zu bytes) was never freed", a->name, a->bytes));
        fprintf(stderr, "pal check: %s\n", pal_error_message());
    }
}

const pal_backend_table *pal_backend(void) {
    static pal_backend_table table;
    if (table.name) return &table;
    table = pal_cpu_backend;
    table.name = "check";
    table.stop = report_leaks;
    table.thread_count = thread_count;
    table.allocate = allocate;
    table.release = release;
    table.copy = copy;
    table.fill = fill;
    table.queue_wait = queue_wait;
    table.event_wait = event_wait;
    table.kernel_begin = kernel_begin;
    table.kernel_end = kernel_end;
    return &table;
}
