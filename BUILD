load("//tools/rules:settings.bzl", "BACKENDS", "string_flag")

package(default_visibility = ["//visibility:public"])

string_flag(
    name = "backend",
    build_setting_default = "openmp",
    values = BACKENDS,
)

# The -march of CPU kernels.
string_flag(
    name = "march",
    build_setting_default = "native",
)

# NVIDIA compute capabilities, separated by commas.
string_flag(
    name = "cuda_arch",
    build_setting_default = "90",
)

# AMD targets, separated by commas.
string_flag(
    name = "hip_arch",
    build_setting_default = "gfx90a,gfx942",
)

# tools/bazel run //:install -- PREFIX
[alias(
    name = name,
    actual = "//tools/package:" + name,
) for name in [
    "install",
    "install_layer",
]]
