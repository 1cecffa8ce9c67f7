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

cc_library(
    name = "host_tasks",
    srcs = ["backend/threads/host_tasks.c"],
    copts = ["-fopenmp"],
    linkopts = ["-fopenmp"],
    visibility = ["//visibility:public"],
    deps = [":pal"],
)
