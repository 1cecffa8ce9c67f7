"""Water at 1 GPa expands into dense air at 1 bar."""

import argparse
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=1000, help="along x")
cells = parser.parse_args().cells

trace = 1e-8  # of each fluid within the other

case = {
    "m": cells - 1,
    "x_domain%beg": 0,
    "x_domain%end": 1,
    "bc_x%beg": "extrapolated",
    "bc_x%end": "extrapolated",
    "model_eqns": "5eq",
    "num_fluids": 2,
    # Water, a stiffened gas, and air
    "fluid_pp(1)%gamma": 1 / (4.4 - 1),
    "fluid_pp(1)%pi_inf": 4.4 * 6e8 / (4.4 - 1),
    "fluid_pp(2)%gamma": 1 / (1.4 - 1),
    "fluid_pp(2)%pi_inf": 0,
    "riemann_solver": "hllc",
    "wave_speeds": "direct",
    "avg_state": "arithmetic",
    "weno_order": 5,
    "weno_eps": 1e-16,
    "mapped_weno": "T",
    "mp_weno": "T",
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.3,
    "t_stop": 240e-6,
    "t_save": 240e-6 / 4,
    "num_patches": 2,
    "patch_icpp(1)%geometry": 1,
    "patch_icpp(1)%x_centroid": 0.5,
    "patch_icpp(1)%length_x": 1,
    "patch_icpp(1)%alpha(1)": 1 - trace,
    "patch_icpp(1)%alpha_rho(1)": (1 - trace) * 1000,
    "patch_icpp(1)%alpha(2)": trace,
    "patch_icpp(1)%alpha_rho(2)": trace * 50,
    "patch_icpp(1)%vel(1)": 0,
    "patch_icpp(1)%pres": 1e9,
    "patch_icpp(2)%geometry": 1,
    "patch_icpp(2)%x_centroid": 0.85,
    "patch_icpp(2)%length_x": 0.3,
    "patch_icpp(2)%alter_patch(1)": "T",
    "patch_icpp(2)%alpha(1)": trace,
    "patch_icpp(2)%alpha_rho(1)": trace * 1000,
    "patch_icpp(2)%alpha(2)": 1 - trace,
    "patch_icpp(2)%alpha_rho(2)": (1 - trace) * 50,
    "patch_icpp(2)%vel(1)": 0,
    "patch_icpp(2)%pres": 1e5,
    "prim_vars_wrt": "T",
}
print(json.dumps(case))
