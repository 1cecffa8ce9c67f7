load(":settings.bzl", "BACKENDS", "GPU_BACKENDS")

package(default_visibility = ["//visibility:public"])

exports_files([
    "hip_nvidia_compat.h",
    "keep_report.sh",
    "mpirun.sh",
])

[config_setting(
    name = backend,
    flag_values = {"//:backend": backend},
) for backend in BACKENDS]

# Matches in a select() when the backend is any of the GPU ones.
alias(
    name = "gpu",
    actual = select({backend: backend for backend in GPU_BACKENDS} | {"//conditions:default": GPU_BACKENDS[0]}),
)

# What a program with kernels links.
cc_library(
    name = "runtime",
    linkopts = ["-lm"] + select({
        ":gpu": [],
        "//conditions:default": ["-fopenmp"],
    }),
    deps = select({
        ":cuda": ["@pal_toolkits//:cudart"],
        ":hip": ["@pal_toolkits//:amdhip"],
        ":hip_nvidia": ["@pal_toolkits//:cudart"],
        "//conditions:default": [],
    }),
)

cc_library(
    name = "leak_checking",
    srcs = ["leak_checking.c"],
    alwayslink = True,
)
