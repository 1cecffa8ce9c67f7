#include "drivers/flow/output/files.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

file_path path_in(const char *folder, const char *format, ...) {
    file_path name, path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name.text) >= PATH_MAX) path.text[0] = '\0';
    return path;
}

file_path partial_path(const char *path) {
    file_path partial;
    if (snprintf(partial.text, sizeof partial.text, "%s.partial", path) >= PATH_MAX) partial.text[0] = '\0';
    return partial;
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

pal_status file_failure(const char *verb, const char *path) {
    return pal_fail(PAL_FAILED, "cannot %s %s: %s", verb, path, strerror(errno));
}

pal_status file_close(FILE *file, const char *path) {
    const bool failed = ferror(file);
    return fclose(file) != 0 || failed ? file_failure("write", path) : PAL_OK;
}

pal_status file_set_aside(const char *path) {
    file_path aside;
    for (int n = 1; snprintf(aside.text, sizeof aside.text, "%s.%d", path, n) < PATH_MAX; n++)
        if (!file_exists(aside.text)) break;
    return rename(path, aside.text) == 0 ? PAL_OK : file_failure("rename", path);
}
