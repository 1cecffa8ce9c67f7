"""The checks of compiled kernels behind tools/gate."""
