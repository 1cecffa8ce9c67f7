// The exact solution of a Riemann problem between two stiffened gases (Toro, Riemann Solvers, chapter 4, with
// p + p_inf for p).
#ifndef TESTS_FLOW_SOLVER_EXACT_RIEMANN_H
#define TESTS_FLOW_SOLVER_EXACT_RIEMANN_H

typedef struct {
    double rho, u, p;
    double g, p_inf; // the ratio of specific heats, and the stiffness
} gas_state;

// The state at x / t = speed.
gas_state exact_riemann(gas_state left, gas_state right, double speed);

#endif
