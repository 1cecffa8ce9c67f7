// Algorithms over whole arrays in device or pinned memory; the target is //pal:algorithms. Like loops, they
// go to the current queue and do not wait. Bad arguments are refused at once, with the arrays unchanged.
#ifndef PAL_ALGORITHMS_H
#define PAL_ALGORITHMS_H

#include "pal/algorithms/compact.h"
#include "pal/algorithms/reduce.h"
#include "pal/algorithms/rotate.h"
#include "pal/algorithms/scan.h"
#include "pal/algorithms/sort.h"

#endif
