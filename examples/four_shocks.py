"""Lax and Liu's third two-dimensional Riemann problem: four shocks meet and drive a jet."""

import argparse
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=300, help="along each axis")
cells = parser.parse_args().cells

case = {
    "m": cells - 1,
    "n": cells - 1,
    "x_domain%beg": 0,
    "x_domain%end": 1,
    "bc_x%beg": "extrapolated",
    "bc_x%end": "extrapolated",
    "y_domain%beg": 0,
    "y_domain%end": 1,
    "bc_y%beg": "extrapolated",
    "bc_y%end": "extrapolated",
    "model_eqns": "5eq",
    "num_fluids": 1,
    "fluid_pp(1)%gamma": 1 / (1.4 - 1),
    "fluid_pp(1)%pi_inf": 0,
    "riemann_solver": "hllc",
    "wave_speeds": "direct",
    "avg_state": "arithmetic",
    "weno_order": 5,
    "weno_eps": 1e-16,
    "mapped_weno": "T",
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.5,
    "t_stop": 0.8,
    "t_save": 0.8 / 8,
    "num_patches": 4,
    "prim_vars_wrt": "T",
    "rho_wrt": "T",
    "schlieren_wrt": "T",
}
quadrants = [  # centre, density, velocity, pressure
    ((1.3, 1.3), 1.5, (0, 0), 1.5),
    ((0.3, 1.3), 0.5323, (1.206, 0), 0.3),
    ((0.3, 0.3), 0.138, (1.206, 1.206), 0.029),
    ((1.3, 0.3), 0.5323, (0, 1.206), 0.3),
]
for n, ((x, y), density, (u, v), pressure) in enumerate(quadrants, 1):
    shape = {"geometry": 3, "x_centroid": x, "y_centroid": y, "length_x": 1.000001, "length_y": 1.000001}
    state = {"alpha(1)": 1, "alpha_rho(1)": density, "vel(1)": u, "vel(2)": v, "pres": pressure}
    case |= {f"patch_icpp({n})%{key}": value for key, value in (shape | state).items()}
print(json.dumps(case))
