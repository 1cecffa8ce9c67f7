// The profile's table and trace. Not for users.
#ifndef PAL_REPORT_H
#define PAL_REPORT_H

#include "pal/profile.h"

PAL_BEGIN_C

pal_status pal_report_open(bool table, const char *trace_name); // a NULL name for no trace
pal_status pal_report_add(const pal_timing *timing);
pal_status pal_report_close(void);

PAL_END_C

#endif
