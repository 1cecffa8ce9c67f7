// Errors: a status that is returned, and a message that says what went wrong.
#ifndef PAL_STATUS_H
#define PAL_STATUS_H

#include "pal/compiler.h"

PAL_BEGIN_C

typedef enum { PAL_OK = 0, PAL_BAD_INPUT, PAL_UNSUPPORTED, PAL_NO_MEMORY, PAL_FAILED } pal_status;

// Records the message and returns the status. An argument may be pal_error_message(), to add context to it.
//     if (cells < 1) return pal_fail(PAL_BAD_INPUT, "cells is %d; it must be positive", cells);
pal_status pal_fail(pal_status status, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The message of this thread's latest failure.
const char *pal_error_message(void);

// Returns from the calling function if the call fails.
//     PAL_TRY(pal_wait());
#define PAL_TRY(...)                                                                                         \
    do {                                                                                                     \
        const pal_status pal_tried_ = (__VA_ARGS__);                                                         \
        if (pal_tried_ != PAL_OK) return pal_tried_;                                                         \
    } while (0)

enum { PAL_MESSAGE_BYTES = 2048 }; // a longer message is cut short

PAL_END_C

#endif
