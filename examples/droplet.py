"""A Mach 1.47 shock in air hits a water column 4.8 mm across. The upper half is simulated. SI units."""

import argparse
import json
import math

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=400, help="along x")
cells = parser.parse_args().cells

mach, pressure = 1.47, 101325
air, water = 1.2, 1000  # densities
trace = 1e-8  # of each fluid within the other

# The air behind the shock, from the Rankine-Hugoniot relations
g = 1.4
compression = (g + 1) * mach**2 / ((g - 1) * mach**2 + 2)
shocked_pressure = pressure * (2 * g * mach**2 - (g - 1)) / (g + 1)
shocked_speed = mach * math.sqrt(g * pressure / air) * (1 - 1 / compression)

case = {
    "m": cells - 1,
    "n": cells // 2 - 1,
    "x_domain%beg": -0.008,
    "x_domain%end": 0.016,
    "bc_x%beg": "extrapolated",
    "bc_x%end": "extrapolated",
    "y_domain%beg": 0,
    "y_domain%end": 0.012,
    "bc_y%beg": "reflecting",
    "bc_y%end": "extrapolated",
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
    "cfl_target": 0.4,
    "t_stop": 40e-6,
    "t_save": 40e-6 / 10,
    "num_patches": 3,
    # Still air
    "patch_icpp(1)%geometry": 3,
    "patch_icpp(1)%x_centroid": 0.004,
    "patch_icpp(1)%length_x": 0.024,
    "patch_icpp(1)%y_centroid": 0.006,
    "patch_icpp(1)%length_y": 0.012,
    "patch_icpp(1)%alpha(1)": trace,
    "patch_icpp(1)%alpha_rho(1)": trace * water,
    "patch_icpp(1)%alpha(2)": 1 - trace,
    "patch_icpp(1)%alpha_rho(2)": (1 - trace) * air,
    "patch_icpp(1)%vel(1)": 0,
    "patch_icpp(1)%vel(2)": 0,
    "patch_icpp(1)%pres": pressure,
    # Shocked air
    "patch_icpp(2)%geometry": 3,
    "patch_icpp(2)%x_centroid": -0.006,
    "patch_icpp(2)%length_x": 0.004,
    "patch_icpp(2)%y_centroid": 0.006,
    "patch_icpp(2)%length_y": 0.012,
    "patch_icpp(2)%alter_patch(1)": "T",
    "patch_icpp(2)%alpha(1)": trace,
    "patch_icpp(2)%alpha_rho(1)": trace * water,
    "patch_icpp(2)%alpha(2)": 1 - trace,
    "patch_icpp(2)%alpha_rho(2)": (1 - trace) * air * compression,
    "patch_icpp(2)%vel(1)": shocked_speed,
    "patch_icpp(2)%vel(2)": 0,
    "patch_icpp(2)%pres": shocked_pressure,
    # The droplet
    "patch_icpp(3)%geometry": 2,
    "patch_icpp(3)%x_centroid": 0,
    "patch_icpp(3)%y_centroid": 0,
    "patch_icpp(3)%radius": 0.0024,
    "patch_icpp(3)%alter_patch(1)": "T",
    "patch_icpp(3)%smoothen": "T",
    "patch_icpp(3)%smooth_patch_id": 1,
    "patch_icpp(3)%smooth_coeff": 1,
    "patch_icpp(3)%alpha(1)": 1 - trace,
    "patch_icpp(3)%alpha_rho(1)": (1 - trace) * water,
    "patch_icpp(3)%alpha(2)": trace,
    "patch_icpp(3)%alpha_rho(2)": trace * air,
    "patch_icpp(3)%vel(1)": 0,
    "patch_icpp(3)%vel(2)": 0,
    "patch_icpp(3)%pres": pressure,
    "prim_vars_wrt": "T",
    "rho_wrt": "T",
    "schlieren_wrt": "T",
}
print(json.dumps(case))
