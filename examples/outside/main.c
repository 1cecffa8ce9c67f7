#include <stdio.h>

#include "integral.h"

int main(void) {
    const double pi = integral(1000000);
    if (pal_finalize() != PAL_OK) {
        fprintf(stderr, "%s\n", pal_error_message());
        return 1;
    }
    printf("%.10f on %s\n", pi, pal_backend_name());
    return 0;
}
