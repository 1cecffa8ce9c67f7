#include "drivers/flow/output/h5.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "comm/handle.h"
#include "comm/world.h"

// HDF5 cannot close a file whose writes fail, and then crashes when it shuts down. Started this way, it shuts
// down neither at exit nor with MPI.
void h5_initialize(void) {
    H5dont_atexit();
    H5Eset_auto(H5E_DEFAULT, NULL, NULL);
}

void h5_note_error(h5_file *file, const char *text) {
    if (!file->error[0]) snprintf(file->error, sizeof file->error, "%s", text);
}

static herr_t note_cause(unsigned depth, const H5E_error_t *error, void *file) {
    if (depth == 0) h5_note_error(file, error->desc);
    return 0;
}

int64_t h5_check(h5_file *file, int64_t result) {
    if (result < 0) {
        // The system's words are plainer than HDF5's.
        if (errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO)
            h5_note_error(file, strerror(errno));
        H5Ewalk(H5E_DEFAULT, H5E_WALK_UPWARD, note_cause, file);
        h5_note_error(file, "HDF5 failed");
    }
    errno = 0;
    return result;
}

static h5_file open_or_create(const char *path, bool shared, bool create) {
    h5_file file = {.transfer = H5Pcreate(H5P_DATASET_XFER)};
    const hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_libver_bounds(access, H5F_LIBVER_V18, H5F_LIBVER_V18); // the first with checksums on metadata
    H5Pset_file_locking(access, false, true);                     // a save never changes once it has its name
    if (shared && comm_size() > 1) {
        H5Pset_fapl_mpio(access, comm_handle(), comm_no_hints());
        H5Pset_coll_metadata_write(access, true);
        H5Pset_dxpl_mpio(file.transfer, H5FD_MPIO_COLLECTIVE);
    }
    file.id = h5_check(&file, create ? H5Fcreate(path, H5F_ACC_TRUNC, H5P_DEFAULT, access)
                                     : H5Fopen(path, H5F_ACC_RDONLY, access));
    H5Pclose(access);
    return file;
}

h5_file h5_create(const char *path) {
    return open_or_create(path, true, true);
}

h5_file h5_open(const char *path, bool shared) {
    return open_or_create(path, shared, false);
}

void h5_close(h5_file *file) {
    if (file->id > 0) h5_check(file, H5Fclose(file->id));
    H5Pclose(file->transfer);
    file->id = file->transfer = H5I_INVALID_HID;
}

void h5_put_attribute(h5_file *file, const char *object, const char *name, hid_t type, const void *value) {
    const hid_t space = H5Screate(H5S_SCALAR), owner = h5_check(file, H5Oopen(file->id, object, H5P_DEFAULT));
    const hid_t attribute = h5_check(file, H5Acreate(owner, name, type, space, H5P_DEFAULT, H5P_DEFAULT));
    h5_check(file, H5Awrite(attribute, type, value));
    H5Aclose(attribute);
    H5Oclose(owner);
    H5Sclose(space);
}

static void require_one_value(h5_file *file, hid_t space) {
    if (h5_check(file, H5Sget_simple_extent_npoints(space)) != 1)
        h5_note_error(file, "a single value is a list");
    H5Sclose(space);
}

void h5_get_attribute(h5_file *file, const char *object, const char *name, hid_t type, void *value) {
    const hid_t attribute = h5_check(file, H5Aopen_by_name(file->id, object, name, H5P_DEFAULT, H5P_DEFAULT));
    require_one_value(file, H5Aget_space(attribute));
    if (!file->error[0]) h5_check(file, H5Aread(attribute, type, value));
    H5Aclose(attribute);
}

static hid_t space_of(int rank, pal_box box) {
    hsize_t extent[3];
    for (int a = 0; a < rank; a++) extent[rank - 1 - a] = pal_box_extent(box, a);
    return H5Screate_simple(rank, extent, NULL);
}

static hid_t selection_of(h5_cells cells) {
    const hid_t space = space_of(cells.rank, cells.whole);
    hsize_t start[3], count[3];
    for (int a = 0; a < cells.rank; a++) {
        start[cells.rank - 1 - a] = cells.part.lo[a];
        count[cells.rank - 1 - a] = pal_box_extent(cells.part, a);
    }
    H5Sselect_hyperslab(space, H5S_SELECT_SET, start, NULL, count, NULL);
    return space;
}

static hid_t new_dataset(h5_file *file, const char *name, hid_t type, hid_t space) {
    const hid_t link = H5Pcreate(H5P_LINK_CREATE), layout = H5Pcreate(H5P_DATASET_CREATE);
    H5Pset_create_intermediate_group(link, true);
    H5Pset_alloc_time(layout, H5D_ALLOC_TIME_EARLY);
    H5Pset_fill_time(layout, H5D_FILL_TIME_NEVER);
    const hid_t dataset = h5_check(file, H5Dcreate(file->id, name, type, space, link, layout, H5P_DEFAULT));
    H5Pclose(layout);
    H5Pclose(link);
    H5Sclose(space);
    return dataset;
}

void h5_new_dataset(h5_file *file, const char *name, hid_t type, h5_cells cells) {
    H5Dclose(new_dataset(file, name, type, space_of(cells.rank, cells.whole)));
}

void h5_write(h5_file *file, const char *name, hid_t type, h5_cells cells, const void *values) {
    const hid_t dataset = h5_check(file, H5Dopen(file->id, name, H5P_DEFAULT));
    const hid_t in_memory = space_of(cells.rank, cells.part), in_file = selection_of(cells);
    h5_check(file, H5Dwrite(dataset, type, in_memory, in_file, file->transfer, values));
    H5Sclose(in_file);
    H5Sclose(in_memory);
    h5_check(file, H5Dclose(dataset));
}

void h5_read(h5_file *file, const char *name, h5_cells cells, double *values) {
    const hid_t dataset = h5_check(file, H5Dopen(file->id, name, H5P_DEFAULT)),
                stored = H5Dget_space(dataset);
    const hid_t in_memory = space_of(cells.rank, cells.part), in_file = selection_of(cells);
    if (H5Sextent_equal(stored, in_file) > 0)
        h5_check(file, H5Dread(dataset, H5T_NATIVE_DOUBLE, in_memory, in_file, file->transfer, values));
    else
        h5_note_error(file, "a dataset's shape is not the grid's");
    H5Sclose(in_file);
    H5Sclose(in_memory);
    H5Sclose(stored);
    H5Dclose(dataset);
}

pal_box h5_shape(h5_file *file, const char *name, int *element_bytes) {
    const hid_t dataset = h5_check(file, H5Dopen(file->id, name, H5P_DEFAULT));
    const hid_t space = H5Dget_space(dataset), type = H5Dget_type(dataset);
    hsize_t extent[H5S_MAX_RANK];
    const int rank = H5Sget_simple_extent_dims(space, extent, NULL);
    pal_box box = pal_box_of(1, 1, 1);
    for (int a = 0; a < rank && a < 3; a++) box.hi[a] = (int)extent[rank - 1 - a];
    *element_bytes = (int)H5Tget_size(type);
    H5Tclose(type);
    H5Sclose(space);
    H5Dclose(dataset);
    return box;
}

static hid_t text_type(size_t bytes) {
    const hid_t type = H5Tcopy(H5T_C_S1);
    H5Tset_size(type, bytes);
    H5Tset_cset(type, H5T_CSET_UTF8);
    return type;
}

void h5_new_text(h5_file *file, const char *name, const char *text) {
    const hid_t type = text_type(strlen(text) + 1);
    H5Dclose(new_dataset(file, name, type, H5Screate(H5S_SCALAR)));
    H5Tclose(type);
}

void h5_write_text(h5_file *file, const char *name, const char *text) {
    const hid_t dataset = h5_check(file, H5Dopen(file->id, name, H5P_DEFAULT)), type = H5Dget_type(dataset);
    if (comm_rank() == 0) h5_check(file, H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, text));
    H5Tclose(type);
    h5_check(file, H5Dclose(dataset));
}

char *h5_read_text(h5_file *file, const char *name) {
    const hid_t dataset = h5_check(file, H5Dopen(file->id, name, H5P_DEFAULT));
    const size_t bytes = H5Dget_storage_size(dataset) + 1;
    const hid_t type = text_type(bytes);
    require_one_value(file, H5Dget_space(dataset));
    char *text = file->error[0] ? NULL : calloc(bytes, 1);
    if (text) h5_check(file, H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, text));
    H5Tclose(type);
    H5Dclose(dataset);
    return text;
}
