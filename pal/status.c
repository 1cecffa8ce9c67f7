#include "pal/status.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static __thread char message[PAL_MESSAGE_BYTES];

pal_status pal_fail(pal_status status, const char *format, ...) {
    char text[PAL_MESSAGE_BYTES]; // the old message may be an argument
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    memcpy(message, text, strlen(text) + 1);
    return status;
}

const char *pal_error_message(void) {
    return message;
}
