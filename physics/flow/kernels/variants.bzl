"""Compiles the kernels once for each variant, and the table that picks one."""

load("//tools/rules:pal.bzl", "pal_library")

def flow_variants(name, variants, textual_hdrs, deps):
    """A library of every variant.

    Args:
      name: the library.
      variants: (fluids, radius) pairs to have room for, smallest first.
      textual_hdrs: the kernels' sources.
      deps: what they include.
    """
    names = ["flow_kernels_%d_fluids_radius_%d" % variant for variant in variants]
    for symbol, (fluids, radius) in zip(names, variants):
        pal_library(
            name = symbol,
            srcs = ["variant.c"],
            textual_hdrs = textual_hdrs,
            local_defines = ["FLOW_VARIANT=" + symbol, "FLOW_FLUIDS=%d" % fluids, "FLOW_RADIUS=%d" % radius],
            deps = deps,
        )
    native.cc_library(
        name = name,
        srcs = ["table.c"],
        local_defines = ["'FLOW_VARIANTS(X)=%s'" % " ".join(["X(%s)" % symbol for symbol in names])],
        deps = names + deps,
    )
