import contextlib
import io
import tempfile
import unittest
from pathlib import Path

from checks.layering import main, violations


def check(path, text):
    return list(violations(Path(path), text))


class LayeringTest(unittest.TestCase):
    def test_vendor_names_stay_in_pal(self):
        for line in [
            "cudaMalloc(&p, n);",
            "hipStream_t stream;",
            "int i = threadIdx.x;",
            "__device__ double f(void);",
            "#pragma omp parallel for",
            '_Pragma("omp simd")',
            "omp_get_max_threads();",
            "#include <hip/hip_runtime.h>",
            "#ifdef PAL_BACKEND_CUDA",
            "#if defined(__CUDA_ARCH__)",
            "#ifdef _OPENMP",
        ]:
            with self.subTest(line):
                self.assertEqual(check("pal/a.c", line), [])
                for folder in "comm", "physics", "drivers", "tests":
                    self.assertEqual(len(check(f"{folder}/a.c", line)), 1)

    def test_mpi_stays_in_comm(self):
        for line in "#include <mpi.h>", "MPI_Barrier(world);":
            self.assertEqual(check("comm/a.c", line), [])
            self.assertEqual(len(check("pal/a.c", line) + check("drivers/a.c", line)), 2)

    def test_includes_point_down(self):
        self.assertEqual(check("physics/a.c", '#include "comm/comm.h"'), [])
        self.assertEqual(check("pal/a.c", '#include "comm/comm.h"'), ["pal/a.c:1: pal/ may not include comm/comm.h"])

    def test_prose_and_lookalikes_pass(self):
        text = '// cudaFree\nputs("MPI_Init"); int chipSize, comp_x; H5Pset_dxpl_mpio(p, H5FD_MPIO_COLLECTIVE);'
        self.assertEqual(check("drivers/a.c", text), [])

    def test_a_violation_fails_with_its_line(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))
        Path("physics").mkdir()
        Path("physics/a.c").write_text('/* two\nlines */ char c = \'"\';\ncudaFree(p); puts("");\n')
        with contextlib.redirect_stdout(io.StringIO()) as output:
            self.assertEqual(main(["physics/a.c"]), 1)
        self.assertEqual(output.getvalue(), "physics/a.c:3: cudaFree belongs in pal/\n")
