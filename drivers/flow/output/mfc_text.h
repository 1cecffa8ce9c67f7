// The text files D/cons.*.dat and D/prim.*.dat, as MFC writes them on one rank.
#ifndef DRIVERS_FLOW_OUTPUT_MFC_TEXT_H
#define DRIVERS_FLOW_OUTPUT_MFC_TEXT_H

#include "drivers/flow/case_file.h"
#include "physics/flow/derived/sampler.h"

PAL_BEGIN_C

// Collective. The lines of a file are equally long, so each rank writes its own cells' lines in place.
pal_status mfc_text_write(const case_file *input, flow_sampler *sampler, const char *folder, int number);

PAL_END_C

#endif
