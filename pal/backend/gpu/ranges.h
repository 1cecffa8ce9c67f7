#ifndef PAL_BACKEND_GPU_RANGES_H
#define PAL_BACKEND_GPU_RANGES_H

void pal_gpu_range_push(const char *name);
void pal_gpu_range_pop(void);

#endif
