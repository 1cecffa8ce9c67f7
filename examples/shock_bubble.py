"""A Mach 1.22 shock in air hits a cylinder of helium, after Haas and Sturtevant. SI units."""

import argparse
import json
import math

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=240, help="along x")
cells = parser.parse_args().cells

mach, pressure = 1.22, 101325
air, helium = 1.225, 0.169  # densities
trace = 1e-8  # of each gas within the other

# The air behind the shock, from the Rankine-Hugoniot relations
g = 1.4
compression = (g + 1) * mach**2 / ((g - 1) * mach**2 + 2)
shocked_pressure = pressure * (2 * g * mach**2 - (g - 1)) / (g + 1)
shocked_speed = mach * math.sqrt(g * pressure / air) * (1 - 1 / compression)

case = {
    "m": cells - 1,
    "n": cells // 3 - 1,
    "x_domain%beg": 0,
    "x_domain%end": 0.267,
    "bc_x%beg": "extrapolated",
    "bc_x%end": "extrapolated",
    "y_domain%beg": -0.0445,
    "y_domain%end": 0.0445,
    "bc_y%beg": "reflecting",
    "bc_y%end": "reflecting",
    "model_eqns": "5eq",
    "num_fluids": 2,
    "fluid_pp(1)%gamma": 1 / (g - 1),
    "fluid_pp(1)%pi_inf": 0,
    "fluid_pp(2)%gamma": 1 / (5 / 3 - 1),
    "fluid_pp(2)%pi_inf": 0,
    "riemann_solver": "hllc",
    "wave_speeds": "direct",
    "avg_state": "arithmetic",
    "weno_order": 5,
    "weno_eps": 1e-16,
    "mapped_weno": "T",
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.6,
    "t_stop": 700e-6,
    "t_save": 700e-6 / 14,
    "num_patches": 3,
    # Still air
    "patch_icpp(1)%geometry": 3,
    "patch_icpp(1)%x_centroid": 0.1335,
    "patch_icpp(1)%length_x": 0.267,
    "patch_icpp(1)%y_centroid": 0,
    "patch_icpp(1)%length_y": 0.089,
    "patch_icpp(1)%alpha(1)": 1 - trace,
    "patch_icpp(1)%alpha_rho(1)": (1 - trace) * air,
    "patch_icpp(1)%alpha(2)": trace,
    "patch_icpp(1)%alpha_rho(2)": trace * helium,
    "patch_icpp(1)%vel(1)": 0,
    "patch_icpp(1)%vel(2)": 0,
    "patch_icpp(1)%pres": pressure,
    # Shocked air
    "patch_icpp(2)%geometry": 3,
    "patch_icpp(2)%x_centroid": 0.01,
    "patch_icpp(2)%length_x": 0.02,
    "patch_icpp(2)%y_centroid": 0,
    "patch_icpp(2)%length_y": 0.089,
    "patch_icpp(2)%alter_patch(1)": "T",
    "patch_icpp(2)%alpha(1)": 1 - trace,
    "patch_icpp(2)%alpha_rho(1)": (1 - trace) * air * compression,
    "patch_icpp(2)%alpha(2)": trace,
    "patch_icpp(2)%alpha_rho(2)": trace * helium,
    "patch_icpp(2)%vel(1)": shocked_speed,
    "patch_icpp(2)%vel(2)": 0,
    "patch_icpp(2)%pres": shocked_pressure,
    # The bubble
    "patch_icpp(3)%geometry": 2,
    "patch_icpp(3)%x_centroid": 0.06,
    "patch_icpp(3)%y_centroid": 0,
    "patch_icpp(3)%radius": 0.025,
    "patch_icpp(3)%alter_patch(1)": "T",
    "patch_icpp(3)%smoothen": "T",
    "patch_icpp(3)%smooth_patch_id": 1,
    "patch_icpp(3)%smooth_coeff": 1,
    "patch_icpp(3)%alpha(1)": trace,
    "patch_icpp(3)%alpha_rho(1)": trace * air,
    "patch_icpp(3)%alpha(2)": 1 - trace,
    "patch_icpp(3)%alpha_rho(2)": (1 - trace) * helium,
    "patch_icpp(3)%vel(1)": 0,
    "patch_icpp(3)%vel(2)": 0,
    "patch_icpp(3)%pres": pressure,
    "prim_vars_wrt": "T",
    "rho_wrt": "T",
    "schlieren_wrt": "T",
}
print(json.dumps(case))
