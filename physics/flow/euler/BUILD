package(default_visibility = [
    "//physics:__subpackages__",
    "//tests:__subpackages__",
])

# Point functions. Whoever includes them defines FLOW_FLUIDS.
cc_library(
    name = "euler",
    textual_hdrs = glob(["*.h"]),
    deps = ["//physics/flow:real"],
)
