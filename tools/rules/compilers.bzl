"""How the build settings have a source with kernels compiled."""

load("@pal_toolkits//:toolkits.bzl", "COMPILERS")
load(":flags.bzl", "cpu_flags", "hipcc_flags", "nvcc_flags")
load(":settings.bzl", "SettingInfo")

# What a rule needs to call the functions here.
COMPILER_ATTRIBUTES = {
    "_backend": attr.label(default = "//:backend"),
    "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
    "_cuda_arch": attr.label(default = "//:cuda_arch"),
    "_hip_arch": attr.label(default = "//:hip_arch"),
    "_hip_nvidia_compat": attr.label(default = "//tools/rules:hip_nvidia_compat.h", allow_single_file = True),
    "_hipcc_version": attr.label(default = "@pal_toolkits//:hipcc.version", allow_single_file = True),
    "_march": attr.label(default = "//:march"),
    "_nvcc_version": attr.label(default = "@pal_toolkits//:nvcc.version", allow_single_file = True),
}

def setting(ctx, name):
    return getattr(ctx.attr, "_" + name)[SettingInfo].value

def _is_debug(ctx):
    return ctx.var["COMPILATION_MODE"] == "dbg"

def cpu_options(ctx, toolchain):
    wide = ["-mprefer-vector-width=512"] if toolchain.cpu == "k8" else []
    openmp = ["-fopenmp-version=51"] if toolchain.compiler == "clang" else []

    # The checks make a kernel slow at any level, and the highest takes minutes to compile them.
    light = ["-O1"] if setting(ctx, "backend") == "check" and not _is_debug(ctx) else []
    return cpu_flags(setting(ctx, "march"), _is_debug(ctx)) + wide + openmp + light

def _compiler(name, backend):
    if name not in COMPILERS:
        variable, toolkit = ("CUDA_PATH", "CUDA") if name == "nvcc" else ("ROCM_PATH", "ROCm")
        fail("The %s backend needs %s, and %s was not found. Set %s to its folder." % (backend, toolkit, name, variable))
    return COMPILERS[name]

def gpu_command(ctx, backend):
    """How a GPU backend compiles a source.

    Args:
      ctx: a rule that has COMPILER_ATTRIBUTES.
      backend: one of GPU_BACKENDS.

    Returns:
      The compiler with its flags, and the files that those stand for.
    """
    if backend == "hip":
        command = [_compiler("hipcc", backend)] + hipcc_flags(setting(ctx, "hip_arch").split(","))
        inputs = [ctx.file._hipcc_version]
    else:
        command = [_compiler("nvcc", backend)] + nvcc_flags(setting(ctx, "cuda_arch").split(","))
        inputs = [ctx.file._nvcc_version]
    if backend == "hip_nvidia":
        headers = _compiler("hipcc", backend).removesuffix("bin/hipcc") + "include"
        command += ["-D__HIP_PLATFORM_NVIDIA__", "-I" + headers, "-include", ctx.file._hip_nvidia_compat.path]
        inputs += [ctx.file._hipcc_version, ctx.file._hip_nvidia_compat]
    return command + (["-O0", "-g"] if _is_debug(ctx) else ["-O3", "-DNDEBUG"]), inputs
