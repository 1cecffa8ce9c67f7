"""The rule behind //:install. The package compiles and links as pal_library does under the same settings."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")
load("//tools/rules:compilers.bzl", "COMPILER_ATTRIBUTES", "cpu_options", "gpu_command", "setting")
load("//tools/rules:flags.bzl", "BACKEND_DEFINES")
load("//tools/rules:settings.bzl", "GPU_BACKENDS")

_FOLDER_OF_TEMPLATE = {"pal-cc": "bin", "pal-config.cmake": "lib/cmake/pal", "pal.pc": "lib/pkgconfig"}

def _merged(targets):
    return cc_common.merge_cc_infos(cc_infos = [target[CcInfo] for target in targets])

def _archive(ctx, toolchain):
    objects = [
        file
        for linker_input in _merged(ctx.attr.layer + ctx.attr.on_request).linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
        for file in library.pic_objects
    ]
    archive = ctx.actions.declare_file(ctx.label.name + ".files/libpal.a")
    ctx.actions.run(
        executable = toolchain.ar_executable,
        arguments = [ctx.actions.args().add("qcsD").add(archive).add_all(objects)],
        inputs = objects,
        outputs = [archive],
        mnemonic = "PackageArchive",
    )
    return archive

def _for_users(flags):
    """Leaves out what only this build wants."""
    return [flag for flag in flags if flag != "-DNDEBUG" and not flag.startswith("-DPAL_NATIVE_CPU")]

def _substitutions(ctx, toolchain):
    backend = setting(ctx, "backend")
    on_gpu = backend in GPU_BACKENDS
    layer = _merged(ctx.attr.layer)
    defines = ["-D" + name for name in layer.compilation_context.defines.to_list()]
    command = gpu_command(ctx, backend)[0] if on_gpu else [toolchain.compiler_executable] + cpu_options(ctx, toolchain)
    command = _for_users(command) + defines + ["-D" + BACKEND_DEFINES[backend]]
    if backend in ("cuda", "hip_nvidia"):
        command.append("--forward-unknown-to-host-compiler")
    libraries = [flag for linker_input in layer.linking_context.linker_inputs.to_list() for flag in linker_input.user_link_flags]
    libraries += ctx.fragments.cpp.linkopts + (["-lstdc++"] if on_gpu else [])
    compatibility = ctx.file._hip_nvidia_compat
    return {
        "@BACKEND@": backend,
        # The C compiler itself can compile a CPU backend's kernels.
        "@CFLAGS@": " ".join(defines if on_gpu else [flag for flag in command[1:] if not flag.startswith("-std=")]),
        "@COMPILE@": " ".join(command).replace(compatibility.path, "pal/" + compatibility.basename),
        "@LIBRARIES@": " ".join(depset(libraries).to_list()),
        "@LINKER@": toolchain.compiler_executable,
        "@ON_GPU@": "true" if on_gpu else "false",
    }

def _pal_package_impl(ctx):
    toolchain = find_cpp_toolchain(ctx)
    files = {
        "include/pal/" + ctx.file._hip_nvidia_compat.basename: ctx.file._hip_nvidia_compat,
        "lib/libpal.a": _archive(ctx, toolchain),
    }
    files |= {"include/" + file.short_path: file for file in ctx.files.hdrs}
    files |= {"bin/" + file.basename: file for file in ctx.files.programs}
    files |= {"share/pal/" + file.short_path: file for file in ctx.files.examples}
    for template in ctx.files._templates:
        output = ctx.actions.declare_file("%s.files/%s" % (ctx.label.name, template.basename))
        ctx.actions.expand_template(template = template, output = output, substitutions = _substitutions(ctx, toolchain))
        files["%s/%s" % (_FOLDER_OF_TEMPLATE[template.basename], template.basename)] = output

    installer = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.symlink(output = installer, target_file = ctx.file._installer, is_executable = True)
    runfiles = ctx.runfiles(symlinks = {"package/" + path: file for path, file in files.items()})
    return [DefaultInfo(executable = installer, runfiles = runfiles)]

pal_package = rule(
    _pal_package_impl,
    doc = "A program that copies headers, libpal.a, pal-cc, and files for pkg-config and CMake to a prefix.",
    attrs = {
        "examples": attr.label_list(allow_files = True),
        "hdrs": attr.label_list(allow_files = True),
        "layer": attr.label_list(providers = [CcInfo]),
        "on_request": attr.label_list(providers = [CcInfo], doc = "Also in libpal.a, but users link what these need."),
        "programs": attr.label_list(allow_files = True),
        "_installer": attr.label(default = ":copy.sh", allow_single_file = True),
        "_templates": attr.label_list(default = [":" + name for name in _FOLDER_OF_TEMPLATE], allow_files = True),
    } | COMPILER_ATTRIBUTES,
    executable = True,
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
