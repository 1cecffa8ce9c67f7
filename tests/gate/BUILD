load("//tools/rules:pal.bzl", "pal_library")

# One kernel, sound and with each fault that tools/gating/gate_test.py expects the gate to find.
[pal_library(
    name = name,
    testonly = True,
    srcs = ["planted.c"],
    local_defines = [
        "CHOSEN=" + chosen,
        "ROOT=" + root,
    ],
    deps = ["//pal"],
) for name, chosen, root in [
    ("sound", "3", "sqrt"),
    ("indexed", "chosen", "sqrt"),
    ("scalar", "3", "cbrt"),
]]
