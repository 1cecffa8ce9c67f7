load("@pal//tools/rules:pal.bzl", "pal_library")

pal_library(
    name = "integral",
    srcs = ["integral.c"],
    hdrs = ["integral.h"],
    deps = ["@pal//pal"],
)

cc_binary(
    name = "pi",
    srcs = ["main.c"],
    deps = [":integral"],
)
