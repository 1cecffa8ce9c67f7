[cc_test(
    name = source.removesuffix(".c"),
    size = "small",
    srcs = [source],
    deps = [
        "//physics/tracking",
        "//tests/pal:support",
    ],
) for source in glob(["*_test.c"])]

sh_test(
    name = "program_test",
    size = "small",
    srcs = ["program_test.py"],
    data = ["//drivers:p2z"],
)
