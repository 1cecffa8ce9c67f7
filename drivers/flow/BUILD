package(default_visibility = [
    "//drivers:__subpackages__",
    "//tests:__subpackages__",
])

cc_library(
    name = "case_json",
    srcs = ["case_json.c"],
    hdrs = ["case_json.h"],
    deps = [
        "//physics/flow/case:read",
        "@jansson",
    ],
)

cc_library(
    name = "case_file",
    srcs = [
        "case_checks.c",
        "case_checks.h",
        "case_file.c",
        "case_source.c",
        "case_source.h",
        "check.c",
        "params.c",
    ],
    hdrs = ["case_file.h"],
    tags = ["manual"],
    deps = [
        ":case_json",
        "//comm",
        "//physics/flow:solver",
        "//physics/flow/initial",
    ],
)

COMMANDS = [
    "compare",
    "fault",
    "options",
    "progress",
    "run",
    "saved_state",
    "start",
    "stop",
    "summary",
]

cc_library(
    name = "palflow",
    srcs = [module + suffix for module in COMMANDS for suffix in (".c", ".h")] + [
        "main.c",
        "timing.h",
        "version.h",
    ],
    tags = ["manual"],
    deps = [
        ":case_file",
        "//drivers/flow/output",
        "//physics/flow/initial",
        "@jansson",
    ],
)
