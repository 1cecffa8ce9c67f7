load("//tools/rules:pal.bzl", "pal_library")

pal_library(
    name = "pal",
    srcs = glob([
        "*.c",
        "backend/*.c",
    ]) + select({
        "//tools/rules:gpu": glob(["backend/gpu/*.c"]),
        "//conditions:default": glob(["backend/cpu/*.c"]),
    }),
    hdrs = glob(["**/*.h"]),
    visibility = ["//visibility:public"],
)
