"""NVSHMEM's host library, from the folder that NVSHMEM_PATH names."""

_BUILD = """cc_library(
    name = "pal_nvshmem",
    hdrs = glob(["include/**"]),
    includes = ["include"],
    linkopts = %r,
    visibility = ["//visibility:public"],
)
"""

def _nvshmem_impl(ctx):
    # Never fails, since a query looks at every branch of a select(). Without a folder, the compiler reports
    # the missing header.
    root = ctx.os.environ.get("NVSHMEM_PATH", "/usr/local/nvshmem")
    if ctx.path(root + "/include").exists:
        ctx.symlink(root + "/include", "include")
    ctx.file("BUILD", _BUILD % ["-L%s/lib" % root, "-Wl,-rpath,%s/lib" % root, "-l:libnvshmem_host.so.3"])

nvshmem_repository = repository_rule(_nvshmem_impl, environ = ["NVSHMEM_PATH"], local = True)
