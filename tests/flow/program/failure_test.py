#!/usr/bin/env python3
"""A run that cannot go on says why, once, and ends on every rank."""

import json
import re
import resource
import shutil
import unittest

import numpy as np
from support import ProgramTest, fluid_state, make_case, read_save, save_numbers, save_path

# Two streams part near the high end of x, and leave a vacuum between them.
TEARING = make_case([60, 12], steps=1000, save=1000) | fluid_state(1, ["30*sign(1, x - 0.9)", 0], pressure=0.01)
TEARING |= {"dt": 3e-4, "fluid_pp(2)%pi_inf": 0}


class FaultTest(ProgramTest):
    def test_a_bad_state_on_the_last_rank_is_named_and_saved(self):
        messages = set()
        for ranks in (1, 3):
            result = self.attempt(TEARING, "out", "--overwrite", ranks=ranks)
            self.assert_fails(result, 1, "likely cause", "fault.h5")
            found = re.search(
                r"step (\d+): .*(alpha_rho\d|mom\d|E)\b.* in cell \((\d+), (\d+)\) at \((\S+), ", result.stderr
            )
            self.assertIsNotNone(found, result.stderr)
            messages.add(found[0])
            step, i, j = (int(found[n]) for n in (1, 3, 4))
            self.assertLess(step, 20)
            self.assertGreater(i, 40)
            self.assertAlmostEqual(float(found[5]), (i + 0.5) / 60, places=5)

            out = self.folder / "out"
            bad = {
                name: values[0, j, i] for name, values in read_save(out / "fault.h5").items() if np.ndim(values) == 3
            }
            rho = bad["alpha_rho1"] + bad["alpha_rho2"]
            self.assertFalse(rho > 0 and bad["E"] > (bad["mom1"] ** 2 + bad["mom2"] ** 2) / (2 * rho))
            summary = json.loads((out / "summary.json").read_text())
            self.assertEqual(summary["outcome"], "failed")
            self.assertIn(summary["last_step"], (step - 1, step))
            self.assertEqual(save_numbers(out), [0])
        self.assertEqual(len(messages), 1)

    def test_the_bad_state_is_never_a_restart(self):
        self.attempt(TEARING, "out")
        shutil.copy(self.folder / "out/fault.h5", save_path(self.folder / "out", 5))
        result = self.attempt(TEARING | {"t_step_stop": 0}, "out", "--restart")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("the state that a run failed in", result.stderr)
        self.assertIn("state_000000.h5", result.stdout)

    def test_a_step_that_is_too_large_is_blamed(self):
        case = make_case([40, 30], steps=1000, save=1000)
        self.assert_fails(self.attempt(case | {"dt": 100 * case["dt"]}, "out"), 2, "step 0", "cell (")
        result = self.attempt(case | {"dt": 15 * case["dt"], "time_stepper": 1}, "out")
        self.assert_fails(result, 1, "the time step is too large", "lower dt")


class DiskTest(ProgramTest):
    def test_a_full_disk_costs_no_earlier_save(self):
        case = make_case([400, 300], steps=2, save=2)  # The limit on files must leave room for those of MPI.
        longer = case | {"t_step_stop": 4}
        straight = self.simulate(longer, "straight")
        for ranks in (1, 2):
            out = self.simulate(case, f"{ranks} ranks")
            size = save_path(out, 2).stat().st_size - 1
            result = self.attempt(
                longer,
                out.name,
                "--restart",
                ranks=ranks,
                preexec_fn=lambda size=size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
            )
            self.assert_fails(result, 1, "cannot write", "state_000004.h5", "File too large")
            self.assertEqual((save_numbers(out), list(out.glob("*.partial"))), ([0, 2], []))
            self.assert_same_bits(straight, self.simulate(longer, out.name, "--restart"))

    def test_a_folder_that_cannot_be_written_is_refused_at_once(self):
        (self.folder / "file").touch()
        for ranks in (1, 3):
            self.assert_fails(self.attempt(make_case([40]), "file/out", ranks=ranks), 2, "file/out", "Not a directory")

    def test_more_ranks_than_cells(self):
        self.assert_fails(self.attempt(make_case([5]), "out", ranks=8), 2, "cannot be cut into 8")


if __name__ == "__main__":
    unittest.main()
