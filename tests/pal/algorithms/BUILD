# Plain C, which no GPU compiler has to read.
[cc_test(
    name = source.removesuffix(".c"),
    size = "medium" if source == "huge_test.c" else "small",
    srcs = [
        "arrays.h",
        source,
    ],
    linkopts = ["-Wl,-rpath,$$ORIGIN"],
    deps = [
        "//pal:algorithms",
        "//tests/pal:support",
    ],
) for source in glob(["*_test.c"])]

sh_test(
    name = "palbench_test",
    size = "small",
    srcs = ["palbench_test.sh"],
    args = ["$(rootpath //drivers:palbench)"],
    data = ["//drivers:palbench"],
    tags = ["host"],
)
