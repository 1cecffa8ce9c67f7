cc_library(
    name = "cases",
    testonly = True,
    srcs = ["cases.c"],
    hdrs = ["cases.h"],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//drivers/flow:case_json",
        "//physics/flow/case:boundary_patches",
        "//physics/flow/initial",
        "//tests/pal:support",
    ],
)

[cc_test(
    name = source.removesuffix(".c"),
    size = "small",
    srcs = [source],
    data = ["//docs:parameters.md"],
    tags = ["host"],
    deps = [":cases"],
) for source in glob(["*_test.c"])]

sh_test(
    name = "command_test",
    size = "medium",
    srcs = ["command_test.py"],
    data = [
        "//drivers:palflow",
        "//examples:flow_cases",
    ],
    tags = ["host"],
)
