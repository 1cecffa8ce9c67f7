#!/usr/bin/env python3
"""Starts from files in the layouts of MFC's restart data, and lays patches over an earlier state."""

import itertools
import os
import struct
import unittest

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from support import ProgramTest, box_patch, centers, fluid_state, make_case, palflow, read_save, save_numbers, save_path

VARIABLES = ["alpha_rho1", "alpha_rho2", "mom1", "mom2", "mom3", "E", "alpha1", "alpha2"]
GRID_KEYS = ("domain", "stretch", "a_x", "a_y", "a_z", "x_a", "x_b", "y_a", "y_b", "z_a", "z_b")


def write_shared(folder, save, number):
    data = folder / "restart_data"
    data.mkdir()
    np.stack([save[name] for name in VARIABLES]).tofile(data / f"lustre_{number}.dat")
    for axis in "xyz":
        save[axis].tofile(data / f"lustre_{axis}_cb.dat")


def write_record(path, values):
    length = struct.pack("i", values.nbytes)
    path.write_bytes(length + values.tobytes() + length)


def write_per_rank(folder, save, number, cuts):
    blocks = itertools.product(*(itertools.pairwise(ends) for ends in cuts))
    for rank, block in enumerate(blocks):
        data = folder / f"p_all/p{rank}/{number}"
        data.mkdir(parents=True)
        for axis, (low, high) in zip("xyz", block, strict=True):
            write_record(data / f"{axis}_cb.dat", save[axis][low : high + 1])
        for n, name in enumerate(VARIABLES):
            write_record(data / f"q_cons_vf{n + 1}.dat", save[name][tuple(slice(*ends) for ends in reversed(block))])


def continued(case):
    """As MFC's manual says: without the domain and the patches, and with old_grid and old_ic."""
    kept = {
        key: value for key, value in case.items() if "patch" not in key and not any(word in key for word in GRID_KEYS)
    }
    return kept | {"old_grid": "T", "old_ic": "T", "t_step_old": 0, "t_step_start": 4, "num_patches": 0}


class MfcRestartTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.case = make_case([17, 13, 11], stretched=True, steps=8, save=4) | {"stretch_y": "F"}
        self.straight = self.simulate(self.case, "straight")
        self.middle = read_save(save_path(self.straight, 4))

    def assert_goes_on(self):
        for name, case, ranks in [("plain", self.case | {"t_step_start": 4}, 1), ("old", continued(self.case), 3)]:
            out = self.simulate(case, name, ranks=ranks)
            self.assertEqual(save_numbers(out), [4, 8])
            self.assert_same_save(save_path(self.straight, 8), save_path(out, 8))

    def test_one_shared_file(self):
        write_shared(self.folder, self.middle, 4)
        self.assert_goes_on()

    def test_a_folder_for_each_rank(self):
        write_per_rank(self.folder, self.middle, 4, [(0, 6, 12, 17), (0, 13), (0, 5, 11)])
        self.assert_goes_on()

    def test_patches_go_over_the_earlier_state_once(self):
        patch = box_patch(1, 3, center=0.5, length=0.4) | fluid_state(1, [0, 0, 0], pressure=2) | {"num_patches": 1}
        case = continued(self.case) | patch
        write_shared(self.folder, self.middle, 4)
        from_mfc = self.simulate(case, "from MFC")
        self.assertFalse(np.allclose(*(read_save(save_path(run, 8))["E"] for run in (from_mfc, self.straight))))
        before = save_path(self.straight, 4).read_bytes()
        for option in ("--overwrite", "--overwrite", "--restart"):
            self.assert_same_save(save_path(from_mfc, 8), save_path(self.simulate(case, "straight", option), 8))
        self.assertEqual(save_path(self.straight, 4).read_bytes(), before)

    def test_cells_outside_the_patches_keep_their_state(self):
        write_shared(self.folder, self.middle, 0)
        patch = box_patch(1, 3, center=0.5, length=0.4) | fluid_state(1, [0, 0, 0]) | {"num_patches": 1}
        first = read_save(save_path(self.simulate(continued(self.case) | patch | {"t_step_start": 0}, "out"), 0))
        x, y, z = centers(first)
        inside = (abs(x - 0.5) <= 0.2) & (abs(y - 0.5) <= 0.2) & (abs(z - 0.5) <= 0.2)
        self.assertTrue(inside.any())
        assert_array_equal(first["mom1"][inside], 0)
        for name in VARIABLES:
            assert_allclose(first[name][~inside], self.middle[name][~inside], rtol=1e-14)

    def test_files_that_do_not_fit_are_refused(self):
        self.assert_fails(self.attempt(continued(self.case), "out"), 2, "lustre_4.dat")
        write_shared(self.folder, self.middle, 4)
        self.assertEqual(palflow("check", self.folder / "case.json").returncode, 0)
        self.assert_fails(self.attempt(continued(self.case) | {"n": 11}, "out"), 2, "more cells along y")
        self.assert_fails(self.attempt(self.case | {"t_step_start": 4, "a_x": 2}, "out"), 2, "another grid along x")
        os.truncate(self.folder / "restart_data/lustre_4.dat", 80000)
        self.assert_fails(self.attempt(continued(self.case), "out", ranks=2), 2, "holds 10000 values")


if __name__ == "__main__":
    unittest.main()
