"""Finds this machine's GPU compilers and identifies its CPU."""

_BUILD = """package(default_visibility = ["//visibility:public"])

exports_files(["nvcc.version", "hipcc.version"])

cc_library(name = "cudart", linkopts = %r + ["-lcudart_static", "-ldl", "-lrt", "-lpthread"])

cc_library(name = "amdhip", linkopts = %r + ["-lamdhip64"])
"""

def _find(ctx, compiler, variable, usual_root):
    """A toolkit that the user names is never replaced by one from PATH."""
    root = ctx.os.environ.get(variable)
    path = ctx.path((root or usual_root) + "/bin/" + compiler)
    if path.exists:
        return path
    return None if root else ctx.which(compiler)

def _toolkits_impl(ctx):
    # Never fails: a missing compiler is an error only when its backend is built.
    nvcc = _find(ctx, "nvcc", "CUDA_PATH", "/usr/local/cuda")
    hipcc = _find(ctx, "hipcc", "ROCM_PATH", "/opt/rocm")
    compilers = {name: str(path) for name, path in [("hipcc", hipcc), ("nvcc", nvcc)] if path}

    # Each is an input of its compiler's actions, so that an upgrade rebuilds.
    for name in ["hipcc", "nvcc"]:
        ctx.file(name + ".version", ctx.execute([compilers[name], "--version"]).stdout if name in compilers else "")

    native = ctx.execute([ctx.os.environ.get("CC", "gcc"), "-march=native", "-E", "-dM", "-x", "c", "/dev/null"])
    ctx.file("toolkits.bzl", "COMPILERS = %r\nNATIVE_CPU = %d\n" % (compilers, hash(native.stdout)))
    ctx.file("BUILD", _BUILD % (
        ["-L%s/lib64" % nvcc.dirname.dirname] if nvcc else [],
        [flag % hipcc.dirname.dirname for flag in ["-L%s/lib", "-Wl,-rpath,%s/lib"]] if hipcc else [],
    ))

toolkits_repository = repository_rule(
    _toolkits_impl,
    environ = ["CC", "CUDA_PATH", "ROCM_PATH"],
    configure = True,
    local = True,
)
