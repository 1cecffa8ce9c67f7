// Linked into a test, this makes one machine look like nodes of two ranks each, through MPI's profiling
// interface.
#include <mpi.h>

int MPI_Comm_split_type(MPI_Comm whole, int kind, int key, MPI_Info hints, MPI_Comm *part) {
    (void)kind, (void)hints;
    int rank;
    PMPI_Comm_rank(whole, &rank);
    return PMPI_Comm_split(whole, rank / 2, key, part);
}
