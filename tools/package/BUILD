load(":package.bzl", "pal_package")

package(default_visibility = ["//:__pkg__"])

[pal_package(
    name = name,
    hdrs = [
        "//comm:headers",
        "//pal:headers",
    ],
    examples = examples,
    layer = [
        "//pal",
        "//pal:algorithms",
        "//pal:host_tasks",
        "//pal:symmetric",
    ],
    on_request = ["//comm"],
    programs = ["//tools:pal-lint"] + programs,
) for name, programs, examples in [
    ("install_layer", [], []),
    (
        "install",
        [
            "//drivers:p2z",
            "//drivers:palbench",
            "//drivers:palflow",
        ],
        ["//examples:flow_cases"],
    ),
]]
