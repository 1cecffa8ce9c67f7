"""Rules for C sources with kernels. docs/building.md describes them."""

load(":library.bzl", _pal_library = "pal_library")

pal_library = _pal_library

# A copied program finds the shared libraries that are put beside it.
_BESIDE_PROGRAM = ["-Wl,-rpath,$$ORIGIN"]

_COMPILE_ATTRIBUTES = ["copts", "defines", "deps", "hipcc_copts", "local_defines", "nvcc_copts", "srcs", "textual_hdrs"]
_SHARED_ATTRIBUTES = ["tags", "target_compatible_with", "testonly"]

def _program(link, name, linkopts = [], **kwargs):
    pal_library(
        name = name + "_objects",
        alwayslink = True,
        visibility = ["//visibility:private"],
        **{key: value for key, value in kwargs.items() if key in _COMPILE_ATTRIBUTES + _SHARED_ATTRIBUTES}
    )
    link(
        name = name,
        deps = [name + "_objects"],
        linkopts = linkopts + _BESIDE_PROGRAM,
        **{key: value for key, value in kwargs.items() if key not in _COMPILE_ATTRIBUTES}
    )

def pal_binary(name, **kwargs):
    """A cc_binary whose sources may hold kernels."""
    _program(native.cc_binary, name, **kwargs)

def _with_cmocka(deps):
    return deps if type(deps) == "list" and "@cmocka" in deps else deps + ["@cmocka"]

def pal_test(name, deps = [], size = "small", **kwargs):
    """A cmocka test whose sources may hold kernels."""
    _program(native.cc_test, name, deps = _with_cmocka(deps), size = size, testonly = True, **kwargs)

def mpi_test(name, ranks, deps = [], data = [], args = [], size = "small", tags = [], **kwargs):
    """A pal_test that runs under mpirun, as the test NAME_N for each N in ranks.

    Args:
      name: the suite of all rank counts.
      ranks: a list of rank counts.
      deps: as for pal_test.
      data: as for pal_test.
      args: as for pal_test.
      size: as for pal_test.
      tags: as for pal_test.
      **kwargs: passed to pal_binary.
    """
    program = name + "_program"
    pal_binary(name = program, deps = _with_cmocka(deps), tags = tags, testonly = True, **kwargs)
    for count in ranks:
        native.sh_test(
            name = "%s_%d" % (name, count),
            srcs = [Label(":mpirun.sh")],
            args = [str(count), "$(rootpath %s)" % program] + args,
            data = [program] + data,
            size = size,
            tags = tags,
        )
    native.test_suite(name = name, tests = ["%s_%d" % (name, count) for count in ranks], tags = tags)
