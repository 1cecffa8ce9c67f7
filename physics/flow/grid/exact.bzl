"""Flags for the host code that sets a problem up."""

# Its results must not depend on the backend or on whether the CPU fuses a multiplication with an addition.
EXACT_ARITHMETIC = ["-O3", "-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
