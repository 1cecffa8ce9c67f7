load("//physics/flow/grid:exact.bzl", "EXACT_ARITHMETIC")
load("//tools/rules:pal.bzl", "pal_library")

package(default_visibility = [
    "//physics:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "reconstruction",
    srcs = [
        "polynomial.c",
        "weno_coefficients.c",
    ],
    hdrs = glob(
        ["*.h"],
        exclude = ["sharpen.h"],
    ),
    linkopts = ["-lm"],
    deps = ["//physics/flow:real"],
)

pal_library(
    name = "sharpen",
    srcs = ["sharpen.c"],
    hdrs = ["sharpen.h"],
    copts = EXACT_ARITHMETIC,
    deps = [
        ":reconstruction",
        "//physics/flow:discretization",
    ],
)
