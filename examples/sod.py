"""Sod's shock tube: a rarefaction, a contact and a shock in one gas."""

import argparse
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=400, help="along x")
cells = parser.parse_args().cells

case = {
    "m": cells - 1,
    "x_domain%beg": 0,
    "x_domain%end": 1,
    "bc_x%beg": "extrapolated",
    "bc_x%end": "extrapolated",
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
    "t_stop": 0.2,
    "t_save": 0.2 / 4,
    "num_patches": 2,
    "patch_icpp(1)%geometry": 1,
    "patch_icpp(1)%x_centroid": 0.25,
    "patch_icpp(1)%length_x": 0.5,
    "patch_icpp(1)%alpha(1)": 1,
    "patch_icpp(1)%alpha_rho(1)": 1,
    "patch_icpp(1)%vel(1)": 0,
    "patch_icpp(1)%pres": 1,
    "patch_icpp(2)%geometry": 1,
    "patch_icpp(2)%x_centroid": 0.75,
    "patch_icpp(2)%length_x": 0.5,
    "patch_icpp(2)%alpha(1)": 1,
    "patch_icpp(2)%alpha_rho(1)": 0.125,
    "patch_icpp(2)%vel(1)": 0,
    "patch_icpp(2)%pres": 0.1,
    "prim_vars_wrt": "T",
}
print(json.dumps(case))
