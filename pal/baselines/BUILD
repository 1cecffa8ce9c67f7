load("//tools/rules:pal.bzl", "pal_library")

pal_library(
    name = "baselines",
    srcs = select({
        "//tools/rules:gpu": ["gpu.cc"],
        "//conditions:default": ["cpu.cc"],
    }),
    hdrs = ["baselines.h"],
    visibility = ["//drivers/bench:__pkg__"],
    deps = ["//pal"],
)
