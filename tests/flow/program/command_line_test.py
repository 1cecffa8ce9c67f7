#!/usr/bin/env python3
"""The command line, what a run prints, and `compare`."""

import json
import os
import pty
import shutil
import subprocess
import unittest

import h5py
import numpy as np
from support import ProgramTest, command, environment, make_case, palflow, save_path


class UsageTest(ProgramTest):
    def test_help_and_version(self):
        for words, phrase in [(["--help"], "usage:"), (["run", "--help"], "--restart"), (["--version"], "palflow 0.")]:
            result = palflow(*words)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertIn(phrase, result.stdout)

    def test_a_wrong_command_line_is_refused_with_the_word_at_fault(self):
        for words, phrase in [
            ([], "a command is needed"),
            (["walk"], "'walk' is not a command"),
            (["run", "a.json"], "--out"),
            (["run", "a.json", "--out"], "--out needs a value"),
            (["run", "--out", "o"], "one case file"),
            (["run", "a.json", "b.json", "--out", "o"], "one case file"),
            (["run", "a.json", "--out", "o", "--colour"], "--colour"),
            (["run", "a.json", "--out", "o", "--atol", "1"], "run has no option --atol"),
            (["run", "a.json", "--out", "o", "--wall-time", "1h"], "'1h'"),
            (["run", "a.json", "--out", "o", "--restart", "--overwrite"], "choose one"),
            (["run", "missing.json", "--out", "o"], "missing.json"),
            (["compare", "a"], "two folders"),
            (["compare", "a", "b", "--rtol", "nan"], "'nan'"),
            (["compare", "a", "b", "--step", "1.5"], "1.5"),
            (["compare", "missing", "b"], "missing"),
        ]:
            with self.subTest(words):
                self.assert_fails(palflow(*words, cwd=self.folder), 2, phrase)
        self.assertEqual(list(self.folder.iterdir()), [])


class ReportTest(ProgramTest):
    def test_the_summary_adds_up(self):
        result = self.attempt(make_case([31, 17]), "a/new/folder", "--set", "t_step_stop=12")
        summary = json.loads((self.folder / "a/new/folder/summary.json").read_text())
        expected = {"outcome": "finished", "ranks": 1, "cells": 527, "equations": 7, "steps": 12, "timed_steps": 10}
        self.assertEqual({key: summary[key] for key in expected}, expected)
        self.assertAlmostEqual(summary["grind_ns"], 1e9 * summary["timed_seconds"] / (10 * 527 * 7 * 3))
        self.assertLess(summary["timed_seconds"], summary["step_seconds"])
        self.assertAlmostEqual(
            sum(summary[f"{part}_seconds"] for part in ("setup", "step", "output")), summary["wall_seconds"]
        )
        self.assertGreater(summary["bytes_per_cell"], 3 * 7 * 8)
        for phrase in ("31 x 17 cells", "finished at step 12", "stepping", "state_000012.h5"):
            self.assertIn(phrase, result.stdout)

    def test_output_adds_little_to_the_memory_of_a_large_grid(self):
        case = make_case([58, 50, 64], steps=0) | {"prim_vars_wrt": "T", "qm_wrt": "T"}
        used = json.loads((self.simulate(case, "out") / "summary.json").read_text())["bytes_per_cell"]
        solver = float(palflow("check", self.folder / "case.json").stdout.split("a rank (")[1].split()[0])
        self.assertLess(used - solver, 20)

    def test_quiet_prints_nothing(self):
        result = self.attempt(make_case([30]), "out", "--quiet")
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "", ""))

    def test_a_terminal_gets_a_bar_and_a_log_gets_lines(self):
        endless = make_case([200], steps=10**9, save=10**9)
        log = self.launch(endless, "log", ranks=2)
        log.stdout.readline()
        self.assertRegex(log.stdout.readline(), r"^ +0%  step \d+  t = \S+  \S+ ns  [\d:]+ left\n")
        log.terminate()
        log.wait()

        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen(
            command(self.arguments(endless, "bar")), stdout=terminal, stderr=terminal, env=environment()
        ) as run:
            os.close(terminal)
            shown = b""
            while b"left" not in shown:
                shown += os.read(screen, 1000)
            run.terminate()
        self.assertRegex(shown, rb"\r\[\.+\] +0%  step \d+")


class CompareTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.case = make_case([13, 9, 7], stretched=True, steps=4, save=2)
        self.first = self.simulate(self.case, "first")

    def compare(self, other, *options):
        return palflow("compare", self.first, other, *options)

    def test_tolerances_decide_and_the_worst_cell_is_named(self):
        self.assertEqual(self.compare(self.first).returncode, 0)
        spike = "1 + 1e-6*exp(-1e4*((x - 0.3)**2 + (y - 0.3)**2 + (z - 0.3)**2)/400)"
        key = "patch_icpp(1)%alpha_rho(2)"
        other = self.simulate(self.case | {key: f"0.9*({spike})"}, "other")
        with h5py.File(save_path(self.first, 0)) as a, h5py.File(save_path(other, 0)) as b:
            difference = np.abs(a["conserved/alpha_rho2"][()] - b["conserved/alpha_rho2"][()])
        k, j, i = np.unravel_index(difference.argmax(), difference.shape)

        result = self.compare(other, "--step", 0)
        self.assert_fails(result, 1, "differ in 1 of 1")
        self.assertRegex(result.stdout, rf"alpha_rho2 +FAIL  difference {difference.max():.3e} .* \({i}, {j}, {k}\)")
        self.assertRegex(result.stdout, r"alpha_rho1 +ok")
        for tolerance, status in [("--atol=1e-6", 0), ("--rtol=1e-5", 0), ("--atol=1e-8", 1), ("--rtol=1e-8", 1)]:
            self.assertEqual(self.compare(other, "--step", 0, tolerance).returncode, status, tolerance)

    def test_what_cannot_be_compared_fails(self):
        def changed(name, change):
            folder = shutil.copytree(self.first, self.folder / name)
            with h5py.File(save_path(folder, 2), "r+") as save:
                change(save["conserved"])
            return folder

        (self.folder / "empty").mkdir()
        for other, phrase in [
            (changed("nan", lambda fields: fields["E"].__setitem__((1, 2, 3), np.nan)), "(3, 2, 1)"),
            (changed("missing", lambda fields: fields.__delitem__("mom2")), "missing from"),
            (self.simulate(self.case | {"a_y": 3.01}, "stretched"), "the grids differ"),
            (self.simulate(self.case | {"p": 7}, "larger"), "the grids differ"),
            (self.folder / "empty", "no save in common"),
        ]:
            for pair in [(self.first, other), (other, self.first)]:
                result = palflow("compare", *pair, "--atol", 1e9)
                self.assert_fails(result, 1)
                self.assertIn(phrase, result.stdout + result.stderr)
        self.assert_fails(self.compare(self.first, "--step", 3), 1, "save 3")


if __name__ == "__main__":
    unittest.main()
