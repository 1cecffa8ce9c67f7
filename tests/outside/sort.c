// The package holds the algorithms too.
#include "pal/algorithms.h"
#include "pal/pal.h"

static pal_status sort(double keys[3]) {
    double *device = NULL;
    PAL_TRY(PAL_ALLOCATE(PAL_DEVICE, &device, "keys", 3));
    PAL_TRY(pal_copy(device, keys, 3 * sizeof *keys));
    PAL_TRY(PAL_SORT(double, device, 3));
    PAL_TRY(pal_fetch(keys, device, 3 * sizeof *keys));
    pal_free(device);
    return pal_finalize();
}

int main(void) {
    double keys[] = {3, 1, 2};
    return sort(keys) != PAL_OK || keys[0] != 1 || keys[1] != 2 || keys[2] != 3;
}
