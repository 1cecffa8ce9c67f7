cc_binary(
    name = "halobench",
    srcs = ["halobench.c"],
    visibility = ["//visibility:public"],
    deps = ["//comm"],
)
