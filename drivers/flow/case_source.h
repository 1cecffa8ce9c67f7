// The text of a case: a file's contents, or what a script prints.
#ifndef DRIVERS_FLOW_CASE_SOURCE_H
#define DRIVERS_FLOW_CASE_SOURCE_H

#include "drivers/flow/case_file.h"

enum { CASE_MAX_MEBIBYTES = 64 };

bool case_is_script(const char *path);

// The folder that holds a file, or NULL if there is no memory. The caller frees it.
char *case_folder_of(const char *path);

// The caller frees the text, whatever the status. A script's errors go straight to stderr.
pal_status case_source_read(const case_request *request, char **text, size_t *length);

#endif
