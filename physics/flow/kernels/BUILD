load(":variants.bzl", "flow_variants")

package(default_visibility = [
    "//physics:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "interface",
    hdrs = ["kernels.h"],
    deps = ["//physics/flow:discretization"],
)

flow_variants(
    name = "kernels",
    textual_hdrs = glob(
        ["*.h"],
        exclude = ["kernels.h"],
    ),
    # (fluids, stencil radius). Each costs seconds of compile time, and a case takes the first with room for it.
    variants = [
        (1, 2),
        (2, 2),
        (2, 3),
        (4, 2),
        (10, 3),
    ],
    deps = [
        ":interface",
        "//physics/flow/boundary:closure",
        "//physics/flow/euler",
        "//physics/flow/reconstruction",
    ],
)
