#include "pal/algorithms/arguments.h"

#include <inttypes.h>

// Larger than any machine's memory, and far from overflowing.
static const uint64_t most_bytes = UINT64_C(1) << 48;

pal_status pal_check_array(const char *caller, const void *array, int64_t count, size_t element_bytes) {
    if (count < 0 || element_bytes == 0 || (uint64_t)count > most_bytes / element_bytes)
        return pal_fail(PAL_BAD_INPUT, "%s: an array cannot have %" PRId64 " elements of %zu bytes", caller,
                        count, element_bytes);
    return array || count == 0 ? PAL_OK : pal_fail(PAL_BAD_INPUT, "%s: a pointer is NULL", caller);
}

pal_status pal_check_apart(const char *caller, const void *a, size_t a_bytes, const void *b, size_t b_bytes) {
    if ((uintptr_t)b - (uintptr_t)a >= a_bytes && (uintptr_t)a - (uintptr_t)b >= b_bytes) return PAL_OK;
    return pal_fail(PAL_BAD_INPUT, "%s: the arrays at %p and %p overlap", caller, a, b);
}

pal_status pal_check_reduce(const void *array, int64_t count, size_t element_bytes, const void *result) {
    PAL_TRY(pal_check_array("reduce", array, count, element_bytes));
    return pal_check_array("reduce", result, 1, element_bytes);
}

pal_status pal_check_scan(const void *to, const void *from, int64_t count, size_t element_bytes) {
    PAL_TRY(pal_check_array("scan", to, count, element_bytes));
    PAL_TRY(pal_check_array("scan", from, count, element_bytes));
    const size_t bytes = (size_t)count * element_bytes;
    return to == from ? PAL_OK : pal_check_apart("scan", to, bytes, from, bytes);
}

size_t pal_word_bytes(const void *array, size_t element_bytes, size_t widest) {
    return (size_t)1 << __builtin_ctzll((uintptr_t)array | element_bytes | widest);
}
