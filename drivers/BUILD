load("//tools/rules:pal.bzl", "pal_binary")

pal_binary(
    name = "palflow",
    srcs = [],
    visibility = ["//visibility:public"],
    deps = ["//drivers/flow:palflow"],
)

cc_binary(
    name = "p2z",
    visibility = ["//visibility:public"],
    deps = ["//drivers/tracking:program"],
)

cc_binary(
    name = "palbench",
    visibility = ["//visibility:public"],
    deps = ["//drivers/bench:program"],
)
