#!/usr/bin/env python3
"""A run that stops and goes on ends with the bits of one that never stopped."""

import json
import os
import shutil
import signal
import unittest
from pathlib import Path

import h5py
from support import ProgramTest, adaptive, make_case, read_save, save_numbers, save_path, wait_for

LOGS = {
    "run_time_info": "T",
    "t_step_print": 3,
    "probe_wrt": "T",
    "num_probes": 1,
    "probe(1)%x": 0.7,
    "probe(1)%y": 0.6,
}
ENDLESS = make_case([40, 30], steps=10**9, save=10**9)


def drop_saves_after(folder, last):
    for number in save_numbers(folder):
        if number > last:
            save_path(folder, number).unlink()


class RestartTest(ProgramTest):
    def test_twenty_steps_against_ten_and_ten(self):
        for name, boundary in [("periodic", -1), ("characteristic", -6), ("dirichlet", -17)]:
            with self.subTest(name):
                case = make_case([23, 19], stretched=True, boundary=boundary) | LOGS | {"prim_vars_wrt": "T"}
                self.simulate(case, name, "--set", "t_step_stop=10", "--mfc-text", ranks=2)
                resumed = self.simulate(case, name, "--restart", "--mfc-text", ranks=3)
                self.assert_same_bits(self.simulate(case, f"straight {name}", "--mfc-text"), resumed)

    def test_steps_from_a_cfl_number(self):
        for name, control in [("adaptive", {}), ("constant", {"cfl_adap_dt": "F", "cfl_const_dt": "T"})]:
            case = adaptive(make_case([23, 19]), saves=4) | LOGS | control
            straight = self.simulate(case, name, ranks=2)
            for way in ["--restart", "--set=n_start=2"]:
                with self.subTest(f"{name} {way}"):
                    resumed = shutil.copytree(straight, self.folder / f"{name} {way}")
                    drop_saves_after(resumed, 2)
                    self.assert_same_bits(straight, self.simulate(case, resumed.name, way, ranks=3))

    def test_t_step_start_names_the_save(self):
        case = make_case([30], steps=30)
        straight = self.simulate(case, "straight")
        shutil.copytree(straight, self.folder / "out")
        self.assert_fails(self.attempt(case | {"t_step_start": 10}, "out"), 2, "--overwrite")
        self.assert_fails(self.attempt(case | {"t_step_start": 7}, "out", "--overwrite"), 2, "state_000007.h5")
        self.assert_same_bits(straight, self.simulate(case | {"t_step_start": 10}, "out", "--overwrite"))

    def test_a_restart_says_what_has_changed_and_keeps_the_clock(self):
        case = make_case([30], steps=10)
        self.simulate(case, "out")
        result = self.attempt(case | {"t_step_stop": 20, "dt": case["dt"] / 2}, "out", "--restart")
        self.assertIn("t_step_stop was 10, and is now 20", result.stdout)
        self.assertAlmostEqual(read_save(save_path(self.folder / "out", 20))["time"], 15 * case["dt"], places=15)

    def test_a_new_target_changes_a_constant_cfl_step(self):
        case = adaptive(make_case([30]), steps=40) | {"cfl_adap_dt": "F", "cfl_const_dt": "T"}
        out = self.simulate(case, "out")
        self.simulate(case | {"t_stop": 2 * case["t_stop"], "cfl_target": case["cfl_target"] / 4}, "out", "--restart")
        self.assertAlmostEqual(
            read_save(save_path(out, 3))["dt"] / read_save(save_path(out, 1))["dt"], 0.25, delta=0.03
        )

    def test_dt_is_not_judged_by_a_first_state_that_has_passed(self):
        spike = {"patch_icpp(1)%pres": "1 + 1000*exp(-1e4*(x - 0.51)**2)", "dt": 1e-4}
        case = make_case([50], steps=3000, save=3000) | spike
        self.assert_fails(self.attempt(case | {"dt": 2e-3}, "out"), 2, "unstable from step 0")
        self.simulate(case, "out")
        self.simulate(case | {"dt": 2e-3, "t_step_stop": 3010}, "out", "--restart")

    def test_a_longer_t_save_replaces_no_save(self):
        case = adaptive(make_case([30]), steps=40, saves=4)
        out = self.simulate(case, "out")
        before = {path: path.read_bytes() for path in out.glob("*.h5")}
        self.simulate(case | {"t_stop": 2 * case["t_stop"], "t_save": case["t_stop"]}, "out", "--restart")
        self.assertEqual(before, {path: path.read_bytes() for path in before})
        self.assertEqual(save_numbers(out), [0, 1, 2, 3, 4, 5])


class StopTest(ProgramTest):
    def assert_stopped_and_goes_on(self, case, name):
        out = self.folder / name
        self.assertEqual(json.loads((out / "summary.json").read_text())["outcome"], "stopped")
        last = read_save(save_path(out, save_numbers(out)[-1]))
        self.assertEqual(last["kind"], 1)
        end = {"t_stop": 1.01 * last["time"]} if "t_stop" in case else {"t_step_stop": int(last["step"]) + 3}
        resumed, straight = self.simulate(case | end, name, "--restart"), self.simulate(case | end, f"straight {name}")
        self.assertEqual(save_numbers(resumed)[-1], save_numbers(straight)[-1])
        self.assert_same_save(*(save_path(run, save_numbers(run)[-1]) for run in (straight, resumed)))

    def stop(self, case, name, number, ranks=1):
        run = self.launch(case | {"run_time_info": "T", "t_step_print": 1}, name, ranks=ranks)
        history = self.folder / name / "history.csv"
        wait_for(lambda: history.exists() and history.read_text().count("\n") > 4)
        # Not every mpirun passes signals on, and one to any rank must stop them all.
        children = Path(f"/proc/{run.pid}/task/{run.pid}/children").read_text().split()
        os.kill(int(children[-1]) if ranks > 1 else run.pid, number)
        printed = run.communicate(timeout=60)[0]
        self.assertEqual(run.returncode, 0, printed)
        self.assertIn(f"stopped by {number.name}", printed)

    def test_signals_save_and_stop(self):
        for number, ranks in [(signal.SIGTERM, 1), (signal.SIGINT, 1), (signal.SIGUSR1, 2)]:
            with self.subTest(number.name):
                self.stop(ENDLESS, number.name, number, ranks)
                self.assert_stopped_and_goes_on(ENDLESS, number.name)

    def test_an_early_save_stands_in_for_the_next_of_an_adaptive_run(self):
        case = adaptive(ENDLESS, steps=10**8, saves=1)
        self.stop(case, "out", signal.SIGTERM)
        self.assert_stopped_and_goes_on(case, "out")
        self.assertEqual((self.folder / "out/state.xmf").read_text().count("<Time "), 2)

    def test_wall_time_saves_and_stops(self):
        result = self.attempt(ENDLESS, "out", "--wall-time", "0:02")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertIn("stopped by the wall-time limit", result.stdout)
        summary = json.loads((self.folder / "out/summary.json").read_text())
        self.assertEqual(save_numbers(self.folder / "out")[-1], summary["last_step"])

    def test_a_kill_in_the_middle_of_a_save_loses_only_that_save(self):
        case = make_case([30, 25, 10], steps=10**6, save=1) | {"prim_vars_wrt": "T"}
        out = self.folder / "out"
        run = self.launch(case, "out")

        def caught_saving():
            if not (save_path(out, 1).exists() and any(out.glob("*.partial"))):
                return False
            run.send_signal(signal.SIGSTOP)
            os.waitpid(run.pid, os.WUNTRACED)
            return any(out.glob("*.partial")) or run.send_signal(signal.SIGCONT)

        wait_for(caught_saving)
        run.kill()
        run.wait()
        case["t_step_stop"] = save_numbers(out)[-1] + 2
        result = self.attempt(case, "out", "--restart")
        self.assertEqual((result.returncode, result.stderr, list(out.glob("*.partial"))), (0, "", []))
        self.assert_same_bits(self.simulate(case, "straight"), out)


class DamageTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.case = make_case([23, 19])
        self.whole = self.simulate(self.case, "whole")
        self.good = save_path(self.whole, 20).read_bytes()

    def flipped(self, offset):
        return self.good[:offset] + bytes([self.good[offset] ^ 1]) + self.good[offset + 1 :]

    def damaged_saves(self):
        with h5py.File(save_path(self.whole, 20)) as save:
            energy, faces, time = (
                save["conserved/E"].id.get_offset(),
                save["grid/y"].id.get_offset(),
                save.attrs["time"],
            )
        return {
            "empty": b"",
            "cut off": self.good[: len(self.good) // 2],
            "one byte short": self.good[:-1],
            "zeros at the end": self.good[:energy].ljust(len(self.good), b"\0"),
            "a bit of the state": self.flipped(energy + 8 * 400),
            "a bit of the grid": self.flipped(faces + 8),
            "a bit of the clock": self.flipped(self.good.index(time.tobytes())),
        }

    def test_a_damaged_save_is_passed_over_and_kept(self):
        for n, (name, contents) in enumerate(self.damaged_saves().items()):
            with self.subTest(name):
                out = shutil.copytree(self.whole, self.folder / name)
                save_path(out, 20).write_bytes(contents)
                ranks = 1 + n % 2
                self.assert_fails(
                    self.attempt(self.case | {"t_step_start": 20}, name, ranks=ranks), 2, "state_000020.h5 is c"
                )
                result = self.attempt(self.case, name, "--restart", ranks=ranks)
                self.assertEqual(result.stderr.count("state_000020.h5 is c"), 1, result.stderr)
                self.assert_same_bits(self.whole, out)
                self.assertEqual((out / "state_000020.h5.1").read_bytes(), contents)

    def test_a_restart_needs_a_whole_save_of_the_same_problem(self):
        self.assert_fails(self.attempt(self.case, "nowhere", "--restart"), 2, "no folder")
        self.assert_fails(self.attempt(self.case | {"n": 20}, "whole", "--restart"), 2, "another grid")
        self.assert_fails(self.attempt(self.case | {"x_domain%end": 2}, "whole", "--restart"), 2, "another grid")
        one_fluid = {
            key: value
            for key, value in self.case.items()
            if "a(2)" not in key and "o(2)" not in key and "pp(2)" not in key
        }
        self.assert_fails(self.attempt(one_fluid | {"num_fluids": 1}, "whole", "--restart"), 2, "another model")
        self.assertEqual(save_path(self.whole, 20).read_bytes(), self.good)
        for path in self.whole.glob("*.h5"):
            os.truncate(path, 3000)
        self.assert_fails(self.attempt(self.case, "whole", "--restart"), 2, "no whole save")


class OverwriteTest(ProgramTest):
    def test_saves_are_replaced_only_when_asked(self):
        case = make_case([30])
        out = self.simulate(case, "out", "--mfc-text")
        (out / "notes.txt").write_text("mine")
        before = {path: path.read_bytes() for path in out.rglob("*.*")}
        self.assert_fails(self.attempt(case, "out"), 2, "--restart", "--overwrite")
        self.assert_fails(self.attempt(case | {"weno_order": 4}, "out", "--overwrite"), 2, "weno_order")
        self.assertEqual(before, {path: path.read_bytes() for path in out.rglob("*.*")})

        shorter = case | {"t_step_stop": 5}
        self.assert_same_bits(
            self.simulate(shorter, "out", "--overwrite", "--mfc-text"), self.simulate(shorter, "fresh", "--mfc-text")
        )
        self.assertEqual((out / "notes.txt").read_text(), "mine")

    def test_files_of_other_programs_are_kept(self):
        (self.folder / "out/D").mkdir(parents=True)
        for name in ("D/cons.1.00.000000.dat", "history.csv"):
            (self.folder / "out" / name).write_text("theirs\n")
        self.assert_fails(self.attempt(make_case([30]), "out", "--mfc-text"), 2, "cons.1.00.000000.dat exists")
        out = self.simulate(make_case([30]), "out")
        for name in ("D/cons.1.00.000000.dat", "history.csv.1"):
            self.assertEqual((out / name).read_text(), "theirs\n")

    def test_two_runs_cannot_share_a_folder(self):
        self.launch(ENDLESS, "out")
        wait_for(save_path(self.folder / "out", 0).exists)
        self.assert_fails(self.attempt(ENDLESS, "out", "--overwrite"), 2, "another run")


if __name__ == "__main__":
    unittest.main()
