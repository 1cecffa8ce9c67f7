// An HDF5 file that remembers its first error, so that a run of calls needs one check. A call after an error
// is still made, which keeps the ranks in step.
#ifndef DRIVERS_FLOW_OUTPUT_H5_H
#define DRIVERS_FLOW_OUTPUT_H5_H

#include <hdf5.h>

#include "drivers/flow/output/files.h"
#include "pal/box.h"

PAL_BEGIN_C

typedef struct {
    hid_t id;
    hid_t transfer;  // collective, if the ranks share the file
    char error[256]; // empty while all is well
} h5_file;

// Call before comm_initialize.
void h5_initialize(void);

// Collective.
h5_file h5_create(const char *path);

// For reading. With `shared` it is collective, as are the reads of datasets.
h5_file h5_open(const char *path, bool shared);
void h5_close(h5_file *file);

void h5_note_error(h5_file *file, const char *text);

// Notes the library's error if the result is negative, and passes the result on.
int64_t h5_check(h5_file *file, int64_t result);

// A single value, on a group or dataset given by its path.
void h5_put_attribute(h5_file *file, const char *object, const char *name, hid_t type, const void *value);
void h5_get_attribute(h5_file *file, const char *object, const char *name, hid_t type, void *value);

// The cells of a dataset that a buffer holds. A dataset of rank 1 has x alone, and one of rank 3 is
// [z][y][x].
typedef struct {
    int rank;
    pal_box whole, part;
} h5_cells;

// Sets the dataset's space aside, and makes the groups above it.
void h5_new_dataset(h5_file *file, const char *name, hid_t type, h5_cells cells);
void h5_write(h5_file *file, const char *name, hid_t type, h5_cells cells, const void *values);

// It is an error if the dataset's shape is not that of `cells.whole`.
void h5_read(h5_file *file, const char *name, h5_cells cells, double *values);

// The box of a dataset's cells, and the bytes in each.
pal_box h5_shape(h5_file *file, const char *name, int *element_bytes);

void h5_new_text(h5_file *file, const char *name, const char *text);
void h5_write_text(h5_file *file, const char *name, const char *text);

// The caller frees the text. NULL after an error.
char *h5_read_text(h5_file *file, const char *name);

PAL_END_C

#endif
