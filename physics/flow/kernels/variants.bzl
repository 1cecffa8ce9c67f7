"""Compiles the kernels once for each variant, and the table that picks one."""

load("//tools/rules:pal.bzl", "pal_library")

def exactly(fluids, velocities, specialized = False):
    """A variant for cases of just this shape, up to fifth order; if specialized, for one scheme."""
    return {"FLUIDS": fluids, "VELOCITIES": velocities, "RADIUS": 2, "EXACT": 1, "SPECIALIZED": int(specialized)}

def up_to(fluids, radius):
    """A variant for any case that fits."""
    return {"FLUIDS": fluids, "VELOCITIES": 3, "RADIUS": radius, "EXACT": 0, "SPECIALIZED": 0}

def flow_variants(name, variants, textual_hdrs, deps):
    """A library of every variant.

    Args:
      name: the library.
      variants: a case takes the first that can run it.
      textual_hdrs: the kernels' sources.
      deps: what they include.
    """
    names = ["flow_kernels_f{FLUIDS}_v{VELOCITIES}_r{RADIUS}_s{SPECIALIZED}".format(**variant) for variant in variants]
    for symbol, variant in zip(names, variants):
        pal_library(
            name = symbol,
            srcs = ["variant.c"],
            textual_hdrs = textual_hdrs,
            local_defines = ["FLOW_VARIANT=" + symbol] + ["FLOW_%s=%d" % size for size in variant.items()],
            deps = deps,
        )
    native.cc_library(
        name = name,
        srcs = ["table.c"],
        local_defines = ["'FLOW_VARIANTS(X)=%s'" % " ".join(["X(%s)" % symbol for symbol in names])],
        deps = names + deps,
    )
