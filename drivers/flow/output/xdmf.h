// The index of a run's saves that ParaView and VisIt open. It is whole XML after every call. For one rank.
#ifndef DRIVERS_FLOW_OUTPUT_XDMF_H
#define DRIVERS_FLOW_OUTPUT_XDMF_H

#include "drivers/flow/output/files.h"

PAL_BEGIN_C

typedef struct {
    file_path path;
    int last_number;
    long last_entry, end; // where the last save's entry starts, and where the closing tags do
} xdmf_index;

pal_status xdmf_begin(xdmf_index *index, const char *path);

// Adds a save that lies beside the index. It replaces the last one if it has the same number.
pal_status xdmf_add(xdmf_index *index, const char *save_path);

PAL_END_C

#endif
