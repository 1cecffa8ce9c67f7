#include "physics/flow/parameters/report.h"

#include <ctype.h>

void flow_report_add_list(flow_report *report, flow_severity severity, const char *key, const char *format,
                          va_list arguments) {
    report->problems += severity != FLOW_WARNING;
    report->unsupported |= severity == FLOW_UNSUPPORTED;
    if (!report->stream || report->problems > FLOW_REPORT_LINES) return;

    char line[1024];
    const char *label = severity == FLOW_WARNING ? "warning" : "error";
    const int length = snprintf(line, sizeof line, "%s: %.100s: ", label, key);
    vsnprintf(line + length, sizeof line - (size_t)length, format, arguments);
    // The line quotes the case, which must not steer the terminal.
    for (char *letter = line; *letter; letter++)
        if (iscntrl((unsigned char)*letter)) *letter = '?';
    fprintf(report->stream, "%s\n", line);
}

void flow_report_add(flow_report *report, flow_severity severity, const char *key, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    flow_report_add_list(report, severity, key, format, arguments);
    va_end(arguments);
}
