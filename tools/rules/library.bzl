"""The rule behind pal_library: the same sources compiled as C with OpenMP, as CUDA or as HIP."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")
load(":compilers.bzl", "COMPILER_ATTRIBUTES", "cpu_options", "gpu_command", "setting")
load(":flags.bzl", "BACKEND_DEFINES", "HIPCC_REPORT_FLAGS", "NVCC_REPORT_FLAGS")
load(":settings.bzl", "GPU_BACKENDS")

def _for_language(flags, sources):
    is_cxx = any([source.extension == "cc" for source in sources])
    return ["-std=c++17" if is_cxx and flag == "-std=c11" else flag for flag in flags]

def _compile_for_gpu(ctx, backend, sources, context, local_defines):
    command, inputs = gpu_command(ctx, backend)
    command += HIPCC_REPORT_FLAGS + ctx.attr.hipcc_copts if backend == "hip" else NVCC_REPORT_FLAGS + ctx.attr.nvcc_copts
    objects, reports = [], []
    for source in sources:
        output = ctx.actions.declare_file("_objs/%s/%s.pic.o" % (ctx.label.name, source.short_path.removeprefix("../")))
        report = ctx.actions.declare_file(output.basename + ".report", sibling = output)
        args = ctx.actions.args()
        args.add(report)
        args.add_all(command)
        args.add_all(context.defines.to_list() + local_defines, format_each = "-D%s")
        args.add_all(depset(transitive = [context.quote_includes, context.includes]), format_each = "-I%s")
        args.add_all(context.system_includes, before_each = "-isystem")
        args.add_all(["-c", source, "-o", output])
        ctx.actions.run(
            executable = ctx.file._keep_report,
            arguments = [args],
            # Every declared header is an input; the sandbox hides the others.
            inputs = depset([source] + inputs, transitive = [context.headers]),
            outputs = [output, report],
            mnemonic = "GpuCompile",
            progress_message = "Compiling %s for %s" % (source.short_path, backend),
            use_default_shell_env = True,
        )
        objects.append(output)
        reports.append(report)
    return cc_common.create_compilation_outputs(objects = depset(objects), pic_objects = depset(objects)), reports

def _pal_library_impl(ctx):
    backend = setting(ctx, "backend")
    on_gpu = backend in GPU_BACKENDS
    toolchain = find_cpp_toolchain(ctx)
    common = dict(
        name = ctx.label.name,
        actions = ctx.actions,
        cc_toolchain = toolchain,
        feature_configuration = cc_common.configure_features(
            ctx = ctx,
            cc_toolchain = toolchain,
            requested_features = ctx.features,
            unsupported_features = ctx.disabled_features,
        ),
    )
    deps = [dep[CcInfo] for dep in ctx.attr.deps + [ctx.attr._runtime]]
    sources = [source for source in ctx.files.srcs if source.extension != "h"]
    textual = cc_common.create_compilation_context(headers = depset(ctx.files.textual_hdrs))
    local_defines = [BACKEND_DEFINES[backend]] + ctx.attr.local_defines

    # Line tables tell tools/gate, and profilers, which inlined function an instruction belongs to.
    line_tables = ["-g1"] if backend == "openmp" and ctx.var["COMPILATION_MODE"] == "opt" else []

    context, objects = cc_common.compile(
        srcs = [] if on_gpu else sources,
        public_hdrs = ctx.files.hdrs,
        private_hdrs = [source for source in ctx.files.srcs if source.extension == "h"],
        defines = ctx.attr.defines,
        local_defines = local_defines,
        user_compile_flags = _for_language(cpu_options(ctx, toolchain), sources) + line_tables + ctx.attr.copts,
        compilation_contexts = [textual] + [dep.compilation_context for dep in deps],
        **common
    )
    reports = []
    if on_gpu:
        objects, reports = _compile_for_gpu(ctx, backend, sources, context, local_defines)

    linking, _ = cc_common.create_linking_context_from_compilation_outputs(
        compilation_outputs = objects,
        user_link_flags = ctx.attr.linkopts,
        linking_contexts = [dep.linking_context for dep in deps],
        alwayslink = ctx.attr.alwayslink,
        disallow_dynamic_library = True,
        **common
    )
    runfiles = ctx.runfiles(ctx.files.data).merge_all([
        target[DefaultInfo].default_runfiles
        for target in ctx.attr.deps + ctx.attr.data
    ])
    return [
        DefaultInfo(files = depset(objects.pic_objects or objects.objects), runfiles = runfiles),
        CcInfo(compilation_context = context, linking_context = linking),
        OutputGroupInfo(resource_reports = reports),
    ]

pal_library = rule(
    _pal_library_impl,
    doc = "A cc_library whose sources may hold kernels. They are compiled for --@pal//:backend.",
    attrs = {
        "alwayslink": attr.bool(),
        "copts": attr.string_list(doc = "More flags for the CPU backends' compiler."),
        "data": attr.label_list(allow_files = True),
        "defines": attr.string_list(),
        "deps": attr.label_list(providers = [CcInfo]),
        "hdrs": attr.label_list(allow_files = True),
        "hipcc_copts": attr.string_list(doc = "More flags for hipcc."),
        "linkopts": attr.string_list(),
        "local_defines": attr.string_list(),
        "nvcc_copts": attr.string_list(doc = "More flags for nvcc."),
        "srcs": attr.label_list(allow_files = [".c", ".cc", ".h"]),
        "textual_hdrs": attr.label_list(allow_files = True),
        "_keep_report": attr.label(default = ":keep_report.sh", allow_single_file = True),
        "_runtime": attr.label(default = ":runtime"),
    } | COMPILER_ATTRIBUTES,
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
