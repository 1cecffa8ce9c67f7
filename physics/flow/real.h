// The precision in which the solver computes. Formulas use integer literals where they can, to keep to it.
#ifndef FLOW_REAL_H
#define FLOW_REAL_H

typedef double real;

#endif
