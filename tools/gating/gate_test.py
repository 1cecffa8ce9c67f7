"""Plants faults in a real kernel, and expects the gate to find them. It needs Bazel, CUDA and HIP, but no GPU."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from gating.compiles import built
from gating.vectors import scalar_loops
from workspace import ROOT

SOUND, INDEXED, SCALAR = (f"//tests/gate:{name}" for name in ("sound", "indexed", "scalar"))


class CudaTest(unittest.TestCase):
    config = "cuda"

    def setUp(self):
        self.budget = Path(self.enterContext(tempfile.TemporaryDirectory()), "budget.tsv")
        self.assertEqual(self.gate("--update", SOUND).returncode, 0)

    def gate(self, *arguments):
        command = [ROOT / "tools/gate", f"--config={self.config}", f"--budget={self.budget}", *arguments]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)

    def edit_budget(self, old, new):
        self.budget.write_text(self.budget.read_text().replace(old, new))

    def assert_rejected(self, target, pattern):
        run = self.gate(target)
        self.assertEqual(run.returncode, 1)
        self.assertRegex(run.stdout, pattern)

    def test_an_array_indexed_at_run_time_is_rejected(self):
        self.assertEqual(self.gate(SOUND).returncode, 0)
        self.edit_budget(SOUND, INDEXED)
        self.assert_rejected(INDEXED, r"<planted#1> \w+: \d+ stack bytes, over its budget of 0")

    def test_a_kernel_that_either_side_lacks_is_rejected(self):
        self.edit_budget("planted#1", "other#1")
        self.assert_rejected(SOUND, r"(?s)other#1.* missing from the compiler's report.*planted#1.* has no budget")

    def test_another_compiler_is_named(self):
        self.edit_budget("--update for ", "--update for an older ")
        self.assert_rejected(SOUND, r"is for an older \w+cc .*\d, but this is")


class HipTest(CudaTest):
    config = "hip"


class VectorTest(unittest.TestCase):
    def faults(self, target, function="mix"):
        (compiled,) = built("openmp", [target])
        return "\n".join(scalar_loops(compiled.output, [function]))

    def test_a_loop_that_stopped_vectorising_is_rejected(self):
        self.assertEqual(self.faults(SOUND), "")
        self.assertIn("mix is not vectorised", self.faults(SCALAR))

    def test_a_loop_that_is_gone_is_rejected(self):
        self.assertIn("renamed is not in the object", self.faults(SOUND, "renamed"))
