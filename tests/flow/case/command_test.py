#!/usr/bin/env python3
"""Uses `palflow check`, `params` and `run` on the examples, and on what users do to them."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PALFLOW = Path("drivers/palflow").absolute()
EXAMPLES = Path("examples").absolute()
SOD = json.loads(subprocess.check_output([sys.executable, EXAMPLES / "sod.py"]))
FIXED_STEP = {"cfl_adap_dt": "F", "t_step_stop": 10, "t_step_save": 10}


def palflow(*arguments):
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    return subprocess.run([PALFLOW, *arguments], capture_output=True, text=True, env=environment)


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def assert_refused(self, result, *phrases):
        self.assertEqual(result.returncode, 2, result.stderr)
        for phrase in phrases:
            self.assertIn(phrase, result.stderr)

    def test_every_example_runs_to_its_end_at_a_small_size(self):
        examples = sorted(EXAMPLES.glob("*.py"))
        self.assertGreater(len(examples), 8)
        for example in examples:
            with self.subTest(example.name):
                full_size = palflow("check", example)
                self.assertEqual((full_size.returncode, full_size.stderr), (0, ""))
                cells = "10" if '"p":' in example.read_text() else "36"
                result = palflow("run", example, "--out", self.folder / example.stem, "--", "--cells", cells)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertGreater(len(list((self.folder / example.stem).glob("state_*.h5"))), 4)

    def test_a_script_runs_once_in_its_folder_with_its_arguments_untouched(self):
        script = self.write(
            "-odd $name.py",
            f"import json, sys\nprint(json.dumps(sys.argv[1:]), file=open('calls', 'a'))\nprint(json.dumps({SOD}))",
        )
        result = palflow("check", script, "--ranks", "3", "--", "$HOME; *", "--set")
        self.assertEqual(result.returncode, 0, result.stderr)
        flag, run, *rest = json.loads((self.folder / "calls").read_text())
        self.assertEqual((flag, json.loads(run)["tasks_per_node"], rest), ("--mfc", 3, ["$HOME; *", "--set"]))

    def test_a_failing_script_shows_its_own_error(self):
        self.assert_refused(palflow("check", self.write("case.py", "1 / 0")), "ZeroDivisionError", "exit status 1")
        self.assert_refused(palflow("check", self.write("case.py", "print('hello')")), "the output of", "line 1")

    def test_unreadable_and_oversized_cases_are_refused(self):
        self.assert_refused(palflow("check", self.folder / "absent.py"), "absent.py: No such file")
        self.assert_refused(palflow("check", self.folder), "Is a directory")
        self.assert_refused(palflow("check", self.write("case.json", "{}"), "--", "-n"), "takes no arguments")
        self.assert_refused(palflow("check", self.write("case.py", "while True: print(' ' * 65536)")), "64 MiB")

    def test_check_and_run_report_every_problem_at_once(self):
        mistakes = {"weno_epsilon": 1, "bc_x%end": -8, "bc_x%grcbc_out": "T", "riemann_solver": 3, "dt": 0.1}
        case = self.write("case.json", json.dumps(SOD | FIXED_STEP | mistakes | {"patch_icpp(2)%length_x": 0.4}))
        for result in palflow("check", case), palflow("run", case, "--out", self.folder / "out"):
            self.assert_refused(
                result,
                "did you mean weno_eps?",
                "bc_x%pres_out: is missing",
                "riemann_solver: must be one of",
                "no patch covers cell 200 at x = 0.50125",
                "dt: 0.1 is unstable from step 0: the CFL number is 47.3 in cell 0 at x = 0.00125",
                "has 5 problems",
            )
        self.assertFalse((self.folder / "out").exists())

    def test_a_huge_grid_is_counted_and_does_not_fit(self):
        result = palflow("check", EXAMPLES / "taylor_green.py", "--", "--cells", "2048")
        self.assertIn("2048 x 2048 x 2048 = 8589934592", result.stdout)
        self.assert_refused(result, "GB of memory")
        shared = palflow("check", EXAMPLES / "taylor_green.py", "--ranks", "4096", "--", "--cells", "2048")
        self.assertEqual(shared.returncode, 0, shared.stderr)

    def test_thin_grids_are_refused(self):
        sod = EXAMPLES / "sod.py"
        self.assert_refused(palflow("check", sod, "--set", "m=1"), "m: must be at least")
        self.assert_refused(palflow("check", sod, "--set", "m=3", "--set", "bc_x%end=-8"), "need 5 cells")
        self.assert_refused(palflow("check", sod, "--ranks", "401"), "ranks: ")

    def test_params_finds_a_word_or_suggests_one(self):
        self.assertIn("teno_CT: a number in (0, 1)", palflow("params", "TENO").stdout)
        self.assert_refused(palflow("params", "reimann_solver"), "did you mean riemann_solver?")


if __name__ == "__main__":
    unittest.main()
