// Random123's Philox4x32-10, in plain C.
#ifndef TESTS_PAL_RANDOM123_H
#define TESTS_PAL_RANDOM123_H

#include "pal/random.h"

PAL_BEGIN_C
pal_random_block random123_bits(uint64_t seed, uint64_t index, uint64_t draw);
PAL_END_C

#endif
