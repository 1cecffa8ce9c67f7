"""Makes a repository of a library that is installed on this machine."""

_BUILD = """cc_library(
    name = %r,
    hdrs = glob(["include*/**/*.h"], allow_empty = True),
    includes = %r,
    defines = %r,
    linkopts = %r,
    deps = %r,
    visibility = ["//visibility:public"],
)
"""

def _pkg_config(ctx, option):
    result = ctx.execute(["pkg-config", option, ctx.attr.package])
    if result.return_code:
        fail("pkg-config does not find %s: install it or set PKG_CONFIG_PATH" % ctx.attr.package)
    return [word for word in result.stdout.strip().split(" ") if word]

def _archives(ctx, directories):
    """The paths of the static libraries, or nothing if the machine lacks any."""
    compiler = [ctx.os.environ.get("CC", "gcc")] + ["-B" + directory for directory in directories]
    paths = [ctx.execute(compiler + ["-print-file-name=lib%s.a" % name]).stdout.strip() for name in ctx.attr.archives]
    return paths if all([path.startswith("/") for path in paths]) else []

def _pkg_config_impl(ctx):
    # Bazel refuses absolute include paths, so link them in. Their headers become tracked inputs.
    includes = []
    for flag in _pkg_config(ctx, "--cflags-only-I"):
        includes.append("include%d" % len(includes))
        ctx.symlink(flag.removeprefix("-I"), includes[-1])

    directories = [flag.removeprefix("-L") for flag in _pkg_config(ctx, "--libs-only-L")]
    shared = _pkg_config(ctx, "--libs") + ["-Wl,-rpath," + directory for directory in directories]
    linkopts = (_archives(ctx, directories) or shared) + ctx.attr.linkopts
    ctx.file("BUILD", _BUILD % (ctx.name, includes, ctx.attr.defines, linkopts, ctx.attr.deps))

pkg_config_repository = repository_rule(
    _pkg_config_impl,
    attrs = {
        "archives": attr.string_list(doc = "Static libraries to link instead, so that programs can be copied."),
        "defines": attr.string_list(),
        "deps": attr.string_list(),
        "linkopts": attr.string_list(),
        "package": attr.string(mandatory = True),
    },
    environ = ["CC", "PKG_CONFIG_PATH"],
    configure = True,
    local = True,
)
