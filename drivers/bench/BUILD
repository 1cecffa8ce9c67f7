load("//tools/rules:pal.bzl", "pal_library")

pal_library(
    name = "features",
    srcs = ["features.c"],
    hdrs = ["features.h"],
    deps = [
        "//pal:algorithms",
        "//pal/baselines",
    ],
)

cc_library(
    name = "program",
    srcs = [
        "main.c",
        "timing.c",
        "timing.h",
    ],
    visibility = ["//drivers:__pkg__"],
    deps = [
        ":features",
        "@jansson",
    ],
    alwayslink = True,
)
