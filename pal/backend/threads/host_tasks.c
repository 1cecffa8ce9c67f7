#include "pal/host_tasks.h"

void pal_host_tasks(int count, void (*task)(void *context, int index), void *context) {
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int index = 0; index < count; index++) task(context, index);
}
