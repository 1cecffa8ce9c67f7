package(default_visibility = ["//drivers:__subpackages__"])

cc_library(
    name = "output",
    srcs = glob(["*.c"]),
    hdrs = glob(["*.h"]),
    linkopts = ["-pthread"],
    tags = ["manual"],
    deps = [
        "//drivers/flow:case_file",
        "//physics/flow/derived",
        "@hdf5",
    ],
)
