load(":listings.bzl", "listing_test", "listings_library")

exports_files(["parameters.md"])

filegroup(
    name = "flow_speeds",
    srcs = glob(["performance/flow.*"]),
    visibility = ["//tools:__pkg__"],
)

[listing_test(
    name = name,
    page = "tutorial.md",
) for name in [
    "arrays",
    "first_loop",
    "heat",
]]

listings_library(
    name = "api",
    page = "api.md",
)
