load("//tools/rules:flags.bzl", "cpu_flags")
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
    exclude = ["profile_test.c"],
)]

pal_test(
    name = "profile_test",
    srcs = ["profile_test.c"],
    deps = [
        ":support",
        "@jansson",
    ],
)

sh_test(
    name = "vectorization_test",
    size = "small",
    srcs = ["vectorization_test.sh"],
    args = ["$(rootpath vectorized.c)"] + cpu_flags(
        debug = False,
        march = "native",
    ),
    data = [
        "vectorized.c",
        "//pal:headers",
    ],
    tags = ["host"],
)
