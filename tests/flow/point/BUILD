[cc_test(
    name = source.removesuffix(".c"),
    size = "small",
    srcs = [source],
    deps = [
        "//physics/flow/euler",
        "//physics/flow/reconstruction",
        "//tests/flow/case:cases",
    ],
) for source in glob(["*_test.c"])]
