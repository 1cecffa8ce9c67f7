load("//tools/rules:pal.bzl", "mpi_test", "pal_library")

RANKS = [
    1,
    2,
    3,
    4,
    8,
]

pal_library(
    name = "labelled",
    testonly = True,
    srcs = ["labelled.c"],
    hdrs = ["labelled.h"],
    deps = ["//comm"],
)

# Tests without kernels are plain C on every backend.
cc_library(
    name = "support",
    testonly = True,
    hdrs = ["support.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//comm",
        "//tests/pal:support",
    ],
)

[cc_library(
    name = name + "_main",
    testonly = True,
    srcs = [name + "_test.c"],
    deps = [
        ":labelled",
        ":support",
    ],
    alwayslink = True,
) for name in [
    "collectives",
    "decomposition",
    "halo",
]]

cc_test(
    name = "decomposition_test",
    size = "small",
    deps = [":decomposition_main"],
)

mpi_test(
    name = "collectives_test",
    ranks = RANKS,
    deps = [":collectives_main"],
)

mpi_test(
    name = "halo_test",
    ranks = RANKS,
    deps = [":halo_main"],
)

# Plans that use two transports at once. With three ranks, the last has no neighbour in its node.
mpi_test(
    name = "halo_across_nodes_test",
    ranks = [
        3,
        4,
    ],
    deps = [
        ":halo_main",
        "//comm:small_nodes",
    ],
)

sh_test(
    name = "heat_test",
    size = "small",
    srcs = ["heat_test.sh"],
    data = [
        "//examples:heat_ranks",
        "//tools/rules:mpirun.sh",
    ],
)
