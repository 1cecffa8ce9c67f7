"""The inviscid Taylor-Green vortex at Mach 0.1 breaks down to small scales."""

import argparse
import json
import math

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=64, help="along each axis")
cells = parser.parse_args().cells

pressure = 1 / (1.4 * 0.1**2)

case = {
    "m": cells - 1,
    "n": cells - 1,
    "p": cells - 1,
    "x_domain%beg": -math.pi,
    "x_domain%end": math.pi,
    "bc_x%beg": "periodic",
    "bc_x%end": "periodic",
    "y_domain%beg": -math.pi,
    "y_domain%end": math.pi,
    "bc_y%beg": "periodic",
    "bc_y%end": "periodic",
    "z_domain%beg": -math.pi,
    "z_domain%end": math.pi,
    "bc_z%beg": "periodic",
    "bc_z%end": "periodic",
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
    "low_Mach": 2,
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.4,
    "t_stop": 10,
    "t_save": 10 / 10,
    "num_patches": 1,
    "patch_icpp(1)%geometry": 9,
    "patch_icpp(1)%x_centroid": 0,
    "patch_icpp(1)%length_x": 2 * math.pi,
    "patch_icpp(1)%y_centroid": 0,
    "patch_icpp(1)%length_y": 2 * math.pi,
    "patch_icpp(1)%z_centroid": 0,
    "patch_icpp(1)%length_z": 2 * math.pi,
    "patch_icpp(1)%alpha(1)": 1,
    "patch_icpp(1)%alpha_rho(1)": 1,
    "patch_icpp(1)%vel(1)": "sin(x)*cos(y)*cos(z)",
    "patch_icpp(1)%vel(2)": "-cos(x)*sin(y)*cos(z)",
    "patch_icpp(1)%vel(3)": 0,
    "patch_icpp(1)%pres": f"{pressure} + (cos(2*x) + cos(2*y))*(cos(2*z) + 2)/16",
    "prim_vars_wrt": "T",
    "qm_wrt": "T",
    "run_time_info": "T",
}
print(json.dumps(case))
