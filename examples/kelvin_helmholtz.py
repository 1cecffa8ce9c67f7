"""A dense stream rolls up between two light ones. The whole state is given by formulas."""

import argparse
import json

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=256, help="along each axis")
cells = parser.parse_args().cells

stream = "(tanh((y - 0.25)/0.0125) - tanh((y - 0.75)/0.0125))/2"  # 1 inside, 0 outside

case = {
    "m": cells - 1,
    "n": cells - 1,
    "x_domain%beg": 0,
    "x_domain%end": 1,
    "bc_x%beg": "periodic",
    "bc_x%end": "periodic",
    "y_domain%beg": 0,
    "y_domain%end": 1,
    "bc_y%beg": "periodic",
    "bc_y%end": "periodic",
    "model_eqns": "5eq",
    "num_fluids": 1,
    "fluid_pp(1)%gamma": 1 / (1.4 - 1),
    "fluid_pp(1)%pi_inf": 0,
    "riemann_solver": "hllc",
    "wave_speeds": "direct",
    "avg_state": "arithmetic",
    "weno_order": 5,
    "weno_eps": 1e-16,
    "wenoz": "T",
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.5,
    "t_stop": 2,
    "t_save": 2 / 10,
    "num_patches": 1,
    "patch_icpp(1)%geometry": 3,
    "patch_icpp(1)%x_centroid": 0.5,
    "patch_icpp(1)%length_x": 1,
    "patch_icpp(1)%y_centroid": 0.5,
    "patch_icpp(1)%length_y": 1,
    "patch_icpp(1)%alpha(1)": 1,
    "patch_icpp(1)%alpha_rho(1)": f"1 + {stream}",
    "patch_icpp(1)%vel(1)": f"{stream} - 0.5",
    "patch_icpp(1)%vel(2)": "0.01*sin(4*pi*x)",
    "patch_icpp(1)%pres": 2.5,
    "prim_vars_wrt": "T",
    "omega_wrt(3)": "T",
}
print(json.dumps(case))
