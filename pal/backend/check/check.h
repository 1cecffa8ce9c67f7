// The checking backend makes a GPU's rules hold on a CPU. A breach is printed at once and fails the next
// wait.
#ifndef PAL_BACKEND_CHECK_CHECK_H
#define PAL_BACKEND_CHECK_CHECK_H

#include "pal/state.h"

// Prints and defers the message that pal_fail has just recorded, with the kernel's name if one is running.
void pal_check_breach(pal_status status);

// Whether the calling thread is running a kernel.
bool pal_check_in_kernel(void);

// The allocation that holds an address, or whose slack does; NULL if there is none.
const pal_allocation *pal_check_allocation_at(const void *address);

// Device memory is in pages that are open only between these two calls, which may nest.
void *pal_check_device_allocate(size_t bytes);
void pal_check_device_release(void *memory);
void pal_check_device_open(void);
void pal_check_device_close(void);

// A copy to the host arrives at the next wait, and until then its destination holds NaN.
void pal_check_send(void *to, const void *from, size_t bytes);
bool pal_check_is_on_its_way(const void *address);
void pal_check_reveal(const void *address, size_t bytes); // for later work in a queue, which may read it
void pal_check_arrive(void);

#endif
