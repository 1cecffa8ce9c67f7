package(default_visibility = [
    "//drivers:__subpackages__",
    "//physics:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "parameters",
    srcs = glob(["*.c"]),
    hdrs = glob(["*.h"]),
    linkopts = ["-lm"],
    deps = ["//physics/flow/case"],
)
