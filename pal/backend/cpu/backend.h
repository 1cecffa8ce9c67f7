#ifndef PAL_BACKEND_CPU_BACKEND_H
#define PAL_BACKEND_CPU_BACKEND_H

#include "pal/backend/backend.h"

// The OpenMP backend's table, which the checking backend starts from.
extern const pal_backend_table pal_cpu_backend;

#endif
