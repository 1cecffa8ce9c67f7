// Initial states and schemes that several tests use.
#ifndef TESTS_FLOW_SOLVER_SCENE_H
#define TESTS_FLOW_SOLVER_SCENE_H

#include "tests/flow/solver/experiment.h"

#define MUSCL(limiter) "recon_type=muscl;weno_order=;weno_eps=;muscl_order=2;muscl_lim=" #limiter

// The settings of every reconstruction that is safe at a jump, and of every Riemann solver.
enum { RECONSTRUCTIONS = 18, RIEMANN_SOLVERS = 9 };
extern const char *const reconstructions[RECONSTRUCTIONS], *const riemann_solvers[RIEMANN_SOLVERS];

// Two fluids at rest and at a pressure of 1. The second has a share `alpha` of the volume.
cell_state still_mixture(double alpha);

// The cell_state that the context points to.
cell_state uniform(const void *context, cell_place place);

// A drop under pressure in a wavy flow. Every variable varies along every axis, with no symmetry.
cell_state stirred_drop(const void *context, cell_place place);

// The same, for the gamma-law model and for the first fluid alone.
cell_state stirred_gamma_law(const void *context, cell_place place);
cell_state stirred_gas(const void *context, cell_place place);

// The gamma-law model's form of a state of two fluids.
cell_state as_gamma_law(cell_state cell, const flow_fluid *fluids);

// A small box whose sides all differ.
pal_box small_box(int dimensions);

#endif
