// Cells that lie past 4 GiB in a file, and past 2^32 in a dataset. The file is sparse.
#include <unistd.h>

#include "drivers/flow/output/save_format.h"
#include "tests/pal/support.h"

TEST(the_far_corner_of_a_huge_dataset_reads_back) {
    const file_path path = path_in(getenv("TEST_TMPDIR"), "huge.h5");
    const pal_box whole = pal_box_of(2048, 2048, 1025);
    const h5_cells corner = {3, whole, {{2046, 2047, 1023}, {2048, 2048, 1025}}};
    const double written[] = {1, 2, 3, 4};
    h5_file file = h5_create(path.text);
    h5_new_dataset(&file, "/conserved/E", H5T_NATIVE_DOUBLE, corner);
    h5_write(&file, "/conserved/E", H5T_NATIVE_DOUBLE, corner, written);
    h5_close(&file);
    assert_string_equal(file.error, "");

    double read[4];
    file = h5_open(path.text, true);
    h5_read(&file, "/conserved/E", corner, read);
    h5_close(&file);
    unlink(path.text);
    assert_string_equal(file.error, "");
    assert_memory_equal(read, written, sizeof written);
}

TEST(the_checksum_tells_apart_cells_that_are_2_to_the_32_apart) {
    const pal_box whole = pal_box_of(2048, 2048, 1025), first = pal_box_of(1, 1, 1);
    const double value = 1;
    assert_true(save_checksum((h5_cells){3, whole, first}, &value) !=
                save_checksum((h5_cells){3, whole, pal_box_shift(first, 2, 1024)}, &value));
}

int main(void) {
    h5_initialize();
    RUN_TESTS(cmocka_unit_test(the_far_corner_of_a_huge_dataset_reads_back),
              cmocka_unit_test(the_checksum_tells_apart_cells_that_are_2_to_the_32_apart));
}
