filegroup(
    name = "flow_cases",
    srcs = glob(["*.py"]),
    visibility = ["//tests:__subpackages__"],
)
