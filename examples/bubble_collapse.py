"""An air bubble near a wall collapses under 100 bar. One quarter is simulated.

Lengths are in bubble radii. The grid is fine near the bubble and stretched away from it.
"""

import argparse
import json
import math

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--mfc", type=json.loads, help="how the case is being run")
parser.add_argument("--cells", type=int, default=64, help="along y and z")
cells = parser.parse_args().cells

trace = 1e-6  # of each fluid within the other
rayleigh_time = 0.915 * math.sqrt(1000 / 1e7)

case = {
    "m": 3 * cells // 2 - 1,
    "n": cells - 1,
    "p": cells - 1,
    "x_domain%beg": 0,
    "x_domain%end": 6,
    "bc_x%beg": "slip_wall",
    "bc_x%end": "extrapolated",
    "y_domain%beg": 0,
    "y_domain%end": 4,
    "bc_y%beg": "reflecting",
    "bc_y%end": "extrapolated",
    "z_domain%beg": 0,
    "z_domain%end": 4,
    "bc_z%beg": "reflecting",
    "bc_z%end": "extrapolated",
    "stretch_x": "T",
    "a_x": 4,
    "x_a": -3,
    "x_b": 3,
    "loops_x": 1,
    "stretch_y": "T",
    "a_y": 4,
    "y_a": -1.5,
    "y_b": 1.5,
    "loops_y": 1,
    "stretch_z": "T",
    "a_z": 4,
    "z_a": -1.5,
    "z_b": 1.5,
    "loops_z": 1,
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
    "recon_type": "muscl",
    "muscl_order": 2,
    "muscl_lim": "minmod",
    "int_comp": "thinc",  # a smeared interface would stiffen the bubble
    "time_stepper": "rk3",
    "cfl_adap_dt": "T",
    "cfl_target": 0.3,
    "t_stop": 1.3 * rayleigh_time,
    "t_save": 1.3 * rayleigh_time / 13,
    "num_patches": 2,
    # Water, whose pressure falls toward the bubble as around a collapsing sphere
    "patch_icpp(1)%geometry": 9,
    "patch_icpp(1)%x_centroid": 0,
    "patch_icpp(1)%length_x": 1000,
    "patch_icpp(1)%y_centroid": 0,
    "patch_icpp(1)%length_y": 1000,
    "patch_icpp(1)%z_centroid": 0,
    "patch_icpp(1)%length_z": 1000,
    "patch_icpp(1)%alpha(1)": 1 - trace,
    "patch_icpp(1)%alpha_rho(1)": (1 - trace) * 1000,
    "patch_icpp(1)%alpha(2)": trace,
    "patch_icpp(1)%alpha_rho(2)": trace * 1,
    "patch_icpp(1)%vel(1)": 0,
    "patch_icpp(1)%vel(2)": 0,
    "patch_icpp(1)%vel(3)": 0,
    "patch_icpp(1)%pres": "1e7 - (1e7 - 1e5)/max(1, sqrt((x - 1.5)**2 + y**2 + z**2))",
    # The bubble
    "patch_icpp(2)%geometry": 8,
    "patch_icpp(2)%x_centroid": 1.5,
    "patch_icpp(2)%y_centroid": 0,
    "patch_icpp(2)%z_centroid": 0,
    "patch_icpp(2)%radius": 1,
    "patch_icpp(2)%alter_patch(1)": "T",
    "patch_icpp(2)%alpha(1)": trace,
    "patch_icpp(2)%alpha_rho(1)": trace * 1000,
    "patch_icpp(2)%alpha(2)": 1 - trace,
    "patch_icpp(2)%alpha_rho(2)": (1 - trace) * 1,
    "patch_icpp(2)%vel(1)": 0,
    "patch_icpp(2)%vel(2)": 0,
    "patch_icpp(2)%vel(3)": 0,
    "patch_icpp(2)%pres": 1e5,
    "prim_vars_wrt": "T",
    "rho_wrt": "T",
    "schlieren_wrt": "T",
}
print(json.dumps(case))
