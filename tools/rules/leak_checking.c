// Linked by --config=sanitize. Open MPI leaves thousands of blocks unfreed, from plugins that it has unloaded
// by exit, so no suppression can name them. Leaks are therefore checked only in programs without MPI.

#include <stddef.h>

__attribute__((weak)) int MPI_Finalize(void);

// NOLINTNEXTLINE(bugprone-reserved-identifier): LeakSanitizer looks for this name.
int __lsan_is_turned_off(void) {
    return MPI_Finalize != NULL;
}
