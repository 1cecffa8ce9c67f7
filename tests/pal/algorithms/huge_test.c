// Counts beyond 32 bits. The tests share one array, since touching its pages takes most of their time.
#include "tests/pal/algorithms/arrays.h"

static const int64_t count = (INT64_C(1) << 32) + 3, marks = 200;
static uint8_t *huge;

static void fill_huge(int byte) {
    if (backend_is("check") || pal_memory_capacity(PAL_DEVICE) < 2 * (size_t)count) skip();
    if (!huge) assert_ok(PAL_ALLOCATE(PAL_DEVICE, &huge, "huge", (size_t)count));
    assert_ok(pal_fill(huge, byte, (size_t)count));
}

static int fetch_byte(int64_t i) {
    uint8_t byte = 0;
    assert_ok(pal_fetch(&byte, huge + i, 1));
    return byte;
}

static int64_t place_of(int64_t mark) {
    return count * mark / marks - 1;
}

TEST(rotate) {
    const int64_t distance = count / 1000 * 618 + 1;
    fill_huge(0);
    for (int mark = 1; mark <= marks; mark++) assert_ok(pal_fill(huge + place_of(mark), mark, 1));
    assert_ok(PAL_ROTATE(huge, count, distance));
    for (int mark = 1; mark <= marks; mark++)
        assert_int_equal(fetch_byte((place_of(mark) + count - distance) % count), mark);
}

TEST(reduce_and_scan) {
    uint8_t highest;
    fill_huge(1);
    assert_ok(pal_fill(huge, 7, 1));
    assert_ok(pal_fill(huge + count - 1, 9, 1));
    assert_ok(PAL_REDUCE(pal_max_uint8, huge, count, &highest));
    assert_int_equal(highest, 9);
    assert_ok(PAL_EXCLUSIVE_SCAN(pal_sum_uint8, huge, huge, count));
    for (int mark = 1; mark <= marks; mark++)
        assert_int_equal(fetch_byte(place_of(mark)), (place_of(mark) + 6) % 256);
}

TEST(compact) {
    fill_huge(0);
    const array found = new_array(marks + 1, sizeof(int64_t), 0);
    int64_t *expected = found.host, *indices = found.device;
    for (int mark = 1; mark <= marks; mark++) {
        expected[mark - 1] = place_of(mark);
        assert_ok(pal_fill(huge + place_of(mark), mark, 1));
    }
    expected[marks] = marks;
    assert_ok(pal_indices_where(indices, huge, count, indices + marks));
    assert_same_and_free(found);
    pal_free(huge);
}

int main(void) {
    RUN_TESTS(cmocka_unit_test(rotate), cmocka_unit_test(reduce_and_scan), cmocka_unit_test(compact));
}
