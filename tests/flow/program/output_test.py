#!/usr/bin/env python3
"""What a run writes, against the definitions of each variable."""

import json
import unittest

import h5py
import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from support import (
    GAMMA,
    PI_INF,
    ProgramTest,
    adaptive,
    centers,
    fluid_state,
    make_case,
    patch_keys,
    read_csv,
    read_save,
    save_numbers,
    save_path,
)

SWITCHES = ["prim_vars", "rho", "gamma", "heat_ratio", "pi_inf", "pres_inf", "c", "qm", "liutex", "schlieren"]
EVERYTHING = {f"{name}_wrt": "T" for name in SWITCHES} | {f"omega_wrt({n})": "T" for n in (1, 2, 3)}
CONSERVED = ["alpha_rho1", "alpha_rho2", "mom1", "mom2", "mom3", "E", "alpha1", "alpha2"]
INSIDE = (slice(2, -2),) * 3


def checksum(values):
    """As docs/output.md defines it."""
    z = values.ravel().view(np.uint64) + np.arange(1, values.size + 1, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    z = (z ^ z >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ z >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return (z ^ z >> np.uint64(31)).sum()


class SaveTest(ProgramTest):
    def test_a_save_has_the_documented_format(self):
        case = make_case([13, 9, 7], stretched=True, steps=5, save=2)
        out = self.simulate(case, "out", "--set", "weno_order=3")
        self.assertEqual(save_numbers(out), [0, 2, 4, 5])
        with h5py.File(save_path(out, 4)) as save:
            self.assertEqual([save.attrs[name] for name in ("format_version", "step", "time")], [1, 4, 4 * case["dt"]])
            self.assertEqual(json.loads(save["case"][()])["weno_order"], 3)
            self.assertEqual([len(save["grid"][axis]) for axis in "xyz"], [14, 10, 8])
            self.assertEqual(
                {name: data.shape for name, data in save["conserved"].items()}, dict.fromkeys(CONSERVED, (7, 9, 13))
            )
            for data in [*save["conserved"].values(), *save["grid"].values()]:
                self.assertEqual(data.attrs["checksum"], checksum(data[()]))

    def test_cfl_steps_count_their_saves(self):
        case = adaptive(make_case([40]), saves=4)
        out = self.simulate(case, "out")
        self.assertEqual(save_numbers(out), [0, 1, 2, 3, 4])
        self.assertEqual(read_save(save_path(out, 4))["time"], case["t_stop"])

    def test_the_gamma_law_model_has_its_own_names(self):
        case = {
            key: value for key, value in make_case([20], steps=0).items() if "alpha" not in key and "fluid" not in key
        }
        case |= {"model_eqns": 1, "heat_ratio_wrt": "T", "rho_wrt": "T", "pres_wrt": "T"}
        out = self.simulate(case | patch_keys(1, {"rho": 2, "gamma": 2.5, "pi_inf": 0.1, "pres": 3}), "out")
        save = read_save(save_path(out, 0))
        for name, value in {"rho": 2, "gamma": 2.5, "pi_inf": 0.1, "heat_ratio": 1.4, "pres": 3}.items():
            assert_allclose(save[name], value, rtol=1e-14)

    def test_text_files_hold_every_cell_with_x_slowest(self):
        for cells in [[23], [11, 7], [9, 6, 5]]:
            huge = {"patch_icpp(1)%pres": "1e25*(1 + x)", "patch_icpp(1)%vel(1)": "x - 0.5", "dt": 1e-20}
            case = make_case(cells, stretched=True, steps=0) | huge | {"pres_wrt": "T"}
            out = self.simulate(
                case | ({"prim_vars_wrt": "T"} if len(cells) == 3 else {}), f"{len(cells)}d", "--mfc-text"
            )
            save = read_save(save_path(out, 0))
            faces = np.meshgrid(*(save[axis][1:] for axis in "xyz"[: len(cells)]), indexing="ij")
            files = {"cons.1": "alpha_rho1", "cons.3": "mom1", f"cons.{len(cells) + 3}": "E"}
            self.assertEqual((out / "D/prim.1.00.000000.dat").exists(), len(cells) != 2)
            for file, name in (files | ({} if len(cells) == 2 else {f"prim.{len(cells) + 3}": "pres"})).items():
                path = out / f"D/{file}.00.000000.dat"
                expected = np.column_stack([*(face.ravel() for face in faces), save[name].T.ravel()])
                assert_allclose(np.loadtxt(path), expected, rtol=2e-16, atol=6e-15)
            blank = [0, cells[0], cells[0] * (cells[1 % len(cells)] + 1)][len(cells) - 1]
            self.assertEqual(path.read_text().splitlines().count(""), blank)


class DerivedTest(ProgramTest):
    def first_save(self, case, name="out"):
        return read_save(save_path(self.simulate(case, name), 0))

    def test_values_in_a_cell_follow_from_its_conserved_variables(self):
        # Large enough for slabs, the last of which is thinner.
        case = make_case([29, 23, 35], stretched=True, steps=2) | EVERYTHING
        save = read_save(save_path(self.simulate(case, "out"), 2))
        rho = save["alpha_rho1"] + save["alpha_rho2"]
        gamma, pi_inf = (save["alpha1"] * value[0] + save["alpha2"] * value[1] for value in (GAMMA, PI_INF))
        pressure = (save["E"] - sum(save[f"mom{n}"] ** 2 for n in (1, 2, 3)) / (2 * rho) - pi_inf) / gamma
        expected = {"rho": rho, "gamma": gamma, "pi_inf": pi_inf, "pres": pressure, "vel3": save["mom3"] / rho}
        expected |= {"heat_ratio": 1 + 1 / gamma, "pres_inf": pi_inf / (1 + gamma)}
        expected["c"] = np.sqrt(expected["heat_ratio"] * (pressure + expected["pres_inf"]) / rho)
        for name, values in expected.items():
            assert_allclose(save[name], values, rtol=1e-13, err_msg=name)

    def test_differences_are_exact_for_polynomials_of_their_order_on_a_stretched_grid(self):
        for order in (1, 2, 4):
            velocity = [f"0.1*y**{order}", f"0.2*z**{order}", f"0.3*x**{order}"]
            case = make_case([29, 23, 35], stretched=True, steps=0) | fluid_state(1, velocity) | EVERYTHING
            save = self.first_save(
                case | {"fd_order": order, "weno_order": 1, "mapped_weno": "F", "dt": 1e-6}, f"{order}"
            )
            x, y, z = centers(save)
            for name, exact in {
                "omega1": -0.2 * z ** (order - 1),
                "omega2": -0.3 * x ** (order - 1),
                "omega3": -0.1 * y ** (order - 1),
            }.items():
                assert_allclose((save[name] - order * exact)[INSIDE], 0, atol=1e-11, err_msg=name)

    def test_a_rigid_rotation_with_shear(self):
        # du/dy = -(w + s) and dv/dx = w: Liutex finds the rigid part, 2 w, and the vorticity is 2 w + s.
        case = make_case([13, 11, 9], steps=0) | fluid_state(1, ["-0.5*y", "0.2*x", 0]) | EVERYTHING
        save = self.first_save(case)
        for name, value in {
            "omega3": 0.7,
            "liutex_mag": 0.4,
            "liutex_axis3": 1,
            "liutex_axis1": 0,
            "qm": 0.1 - 0.15**2,
        }.items():
            assert_allclose(save[name][INSIDE], value, atol=1e-13, err_msg=name)

    def test_schlieren_is_darkest_at_the_steepest_density(self):
        state = fluid_state(1, [0], alpha=0.25, densities=("2 + sin(2*pi*x)", 1))
        contrast = {"schlieren_wrt": "T", "schlieren_alpha(1)": 4, "schlieren_alpha(2)": 2}
        save = self.first_save(make_case([50], boundary=-1, steps=0) | state | contrast)
        slope = np.abs(np.cos(2 * np.pi * centers(save)[0]))
        assert_allclose(save["schlieren"], np.exp(-2.5 * slope / slope.max()), rtol=1e-12)
        uniform = self.first_save(make_case([50], stretched=True, steps=0) | fluid_state(1, [0]) | contrast, "uniform")
        assert_array_equal(uniform["schlieren"], 1)

    def test_single_precision_leaves_the_state_in_double(self):
        case = make_case([13, 9], steps=0) | {"prim_vars_wrt": "T"}
        double, single = self.first_save(case, "double"), self.first_save(case | {"precision": 1}, "single")
        self.assertEqual((single["pres"].dtype, single["E"].dtype), (np.float32, np.float64))
        assert_array_equal(single["pres"], double["pres"].astype(np.float32))
        assert_array_equal(single["E"], double["E"])


class LogTest(ProgramTest):
    def test_the_history_has_the_totals_and_the_cfl_number(self):
        case = make_case([21, 17], stretched=True, boundary=-1, steps=12, save=10) | {
            "run_time_info": "T",
            "t_step_print": 4,
        }
        out = self.simulate(case | {"prim_vars_wrt": "T", "c_wrt": "T"}, "out")
        history, save = read_csv(out / "history.csv"), read_save(save_path(out, 12))
        assert_array_equal(history["step"], [0, 4, 8, 10, 12])
        dx, dy = np.diff(save["x"]), np.diff(save["y"])[:, None]
        for name in ("alpha_rho1", "mom2", "E"):
            assert_allclose(history[name], (save[name] * dx * dy).sum(), rtol=1e-13)
        rate = np.maximum((abs(save["vel1"]) + save["c"]) / dx, (abs(save["vel2"]) + save["c"]) / dy)
        assert_allclose(history["cfl"][-1], rate.max() * case["dt"], rtol=1e-13)

    def test_a_probe_follows_the_cell_that_holds_it(self):
        probes = {
            "probe_wrt": "T",
            "num_probes": 2,
            "probe(1)%x": 0.31,
            "probe(1)%y": 0.77,
            "probe(2)%x": 1,
            "probe(2)%y": 0,
        }
        case = (
            make_case([20, 10], steps=6, save=3) | probes | {"prim_vars_wrt": "T", "c_wrt": "T", "fluid_pp(1)%qv": 0.3}
        )
        out = self.simulate(case, "out")
        for number, cell in [(1, (0, 7, 6)), (2, (0, 0, 19))]:
            probe = read_csv(out / f"probe_{number}.csv")
            assert_array_equal(probe["step"], range(7))
            for step in (0, 3, 6):
                save = read_save(save_path(out, step))
                for name in ("alpha_rho2", "vel2", "pres", "alpha1", "c"):
                    assert_allclose(probe[name][step], save[name][cell], rtol=1e-14)
        self.assert_fails(self.attempt(case | {"probe(2)%y": 1.2}, "outside"), 2, "probe(2)%y", "outside the grid")


if __name__ == "__main__":
    unittest.main()
