cc_library(
    name = "program",
    srcs = glob([
        "*.c",
        "*.h",
    ]),
    visibility = ["//drivers:__pkg__"],
    deps = [
        "//pal:host_tasks",
        "//physics/tracking",
        "@hdf5",
        "@jansson",
    ],
    alwayslink = True,
)
