load("//tools/rules:pal.bzl", "pal_library")

_ALGORITHM_HEADERS = [
    "algorithms.h",
    "**/algorithms/*.h",
]

filegroup(
    name = "headers",
    srcs = glob(["**/*.h"]),
    visibility = ["//visibility:public"],
)

pal_library(
    name = "pal",
    srcs = glob([
        "*.c",
        "backend/*.c",
    ]) + select({
        "//tools/rules:gpu": glob(["backend/gpu/*.c"]),
        "//tools/rules:check": glob([
            "backend/check/*.c",
            "backend/cpu/*.c",
        ]),
        "//conditions:default": glob([
            "backend/cpu/*.c",
            "backend/openmp/*.c",
        ]),
    }),
    hdrs = glob(
        ["**/*.h"],
        exclude = _ALGORITHM_HEADERS,
    ),
    # PAL_AT is checked in plain C files too.
    defines = select({
        "//tools/rules:check": ["PAL_CHECKED"],
        "//conditions:default": [],
    }),
    visibility = ["//visibility:public"],
)

# pal/algorithms.h.
pal_library(
    name = "algorithms",
    srcs = glob(["algorithms/*.c"]) + select({
        "//tools/rules:gpu": glob(["backend/gpu/algorithms/*.c"]),
        "//conditions:default": glob(["backend/cpu/algorithms/*.c"]),
    }),
    hdrs = glob(_ALGORITHM_HEADERS),
    copts = ["-fwrapv"],
    visibility = ["//visibility:public"],
    deps = [":pal"],
)

cc_library(
    name = "host_tasks",
    srcs = ["backend/threads/host_tasks.c"],
    copts = ["-fopenmp"],
    linkopts = ["-fopenmp"],
    visibility = ["//visibility:public"],
    deps = [":pal"],
)

config_setting(
    name = "with_nvshmem",
    define_values = {"nvshmem": "on"},
)

# pal/symmetric.h. It is a target of its own so that only its users link NVSHMEM.
pal_library(
    name = "symmetric",
    srcs = select({
        ":with_nvshmem": ["backend/symmetric/nvshmem.c"],
        "//conditions:default": ["backend/symmetric/absent.c"],
    }),
    visibility = ["//visibility:public"],
    deps = [":pal"] + select({
        ":with_nvshmem": ["@pal_nvshmem"],
        "//conditions:default": [],
    }),
)
