load(":variants.bzl", "exactly", "flow_variants", "up_to")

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
    # Each costs seconds of compile time.
    variants = [
        exactly(
            2,
            3,
            specialized = True,
        ),
        exactly(1, 1),
        exactly(1, 2),
        exactly(1, 3),
        exactly(2, 1),
        exactly(2, 2),
        exactly(2, 3),
        exactly(3, 3),
        up_to(
            2,
            radius = 3,
        ),
        up_to(
            4,
            radius = 2,
        ),
        up_to(
            10,
            radius = 3,
        ),
    ],
    deps = [
        ":interface",
        "//physics/flow/boundary:closure",
        "//physics/flow/euler",
        "//physics/flow/reconstruction",
    ],
)
