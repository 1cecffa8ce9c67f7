// Collects what is wrong with a case, so that the user sees all of it at once.
#ifndef FLOW_PARAMETERS_REPORT_H
#define FLOW_PARAMETERS_REPORT_H

#include "pal/compiler.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

PAL_BEGIN_C

enum { FLOW_REPORT_LINES = 200 }; // later problems are only counted

typedef enum { FLOW_WARNING, FLOW_INVALID, FLOW_UNSUPPORTED } flow_severity;

typedef struct {
    FILE *stream; // or NULL
    int problems; // warnings do not count
    bool unsupported;
} flow_report;

// Writes the line "error: KEY: MESSAGE".
void flow_report_add(flow_report *report, flow_severity severity, const char *key, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
void flow_report_add_list(flow_report *report, flow_severity severity, const char *key, const char *format,
                          va_list arguments);

PAL_END_C

#endif
