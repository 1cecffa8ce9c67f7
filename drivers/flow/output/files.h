// Paths, and text files whose failures name the file and the cause.
#ifndef DRIVERS_FLOW_OUTPUT_FILES_H
#define DRIVERS_FLOW_OUTPUT_FILES_H

#include <limits.h>
#include <stdio.h>

#include "pal/status.h"

PAL_BEGIN_C

typedef struct {
    char text[PATH_MAX];
} file_path;

// A path that would be too long is empty, so opening it fails.
//     const file_path save = path_in(folder, "state_%06d.h5", number);
file_path path_in(const char *folder, const char *format, ...) __attribute__((format(printf, 2, 3)));

// The name that a file has until it is whole.
file_path partial_path(const char *path);

bool file_exists(const char *path);

// "cannot VERB PATH: " and what errno says.
pal_status file_failure(const char *verb, const char *path);

// The same message, for a failure that the user's arguments caused.
static inline pal_status as_bad_input(pal_status status) {
    return status == PAL_OK ? PAL_OK : PAL_BAD_INPUT;
}

// Closes a stream, and reports any write to it that failed.
pal_status file_close(FILE *file, const char *path);

// Renames a file to PATH.1, or PATH.2 if that is taken, and so on.
pal_status file_set_aside(const char *path);

PAL_END_C

#endif
