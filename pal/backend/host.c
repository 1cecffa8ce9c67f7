#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE // for madvise
#endif

#include "pal/backend/host.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "pal/memory.h"

enum { HUGE_PAGE = 2 << 20, LARGE = 2 * HUGE_PAGE };

// Arrays that all began on a huge page would compete for the same cache sets.
static size_t next_stagger(void) {
    static size_t count;
    return count++ % 16 * (4096 + PAL_ALIGNMENT);
}

void *pal_host_allocate(size_t bytes) {
    void *memory = NULL;
    if (bytes < LARGE) return posix_memalign(&memory, PAL_ALIGNMENT, bytes) == 0 ? memory : NULL;
    const size_t stagger = next_stagger();
    if (posix_memalign(&memory, HUGE_PAGE, stagger + bytes) != 0) return NULL;
    madvise(memory, stagger + bytes, MADV_HUGEPAGE);
    return (char *)memory + stagger;
}

void pal_host_release(void *memory, size_t bytes) {
    free((char *)memory - (bytes < LARGE ? 0 : (uintptr_t)memory % HUGE_PAGE));
}

size_t pal_host_capacity(void) {
    return (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
}
