load("//tools/rules:pal.bzl", "pal_test")

cc_library(
    name = "support",
    testonly = True,
    srcs = ["random123.c"],
    hdrs = [
        "random123.h",
        "support.h",
    ],
    visibility = ["//tests:__subpackages__"],
    deps = [
        "//pal",
        "@cmocka",
    ],
)

[pal_test(
    name = source.removesuffix(".c"),
    srcs = [source],
    deps = [":support"],
) for source in glob(
    ["*_test.c"],
    exclude = [
        "check_test.c",
        "profile_test.c",
    ],
)]

constraint_setting(name = "backend")

# No platform has this value, so a target that needs it is skipped.
constraint_value(
    name = "another_backend",
    constraint_setting = ":backend",
)

pal_test(
    name = "check_test",
    srcs = ["check_test.c"],
    target_compatible_with = select({
        "//tools/rules:check": [],
        "//conditions:default": [":another_backend"],
    }),
    deps = [":support"],
)

pal_test(
    name = "profile_test",
    srcs = ["profile_test.c"],
    deps = [
        ":support",
        "@jansson",
    ],
)
