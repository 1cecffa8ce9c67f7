"""The compiler flags of each backend."""

load("@pal_toolkits//:toolkits.bzl", "NATIVE_CPU")

BACKEND_DEFINES = {
    "check": "PAL_BACKEND_CHECK",
    "cuda": "PAL_BACKEND_CUDA",
    "hip": "PAL_BACKEND_HIP",
    "hip_nvidia": "PAL_BACKEND_HIP",
    "openmp": "PAL_BACKEND_OPENMP",
}

# These make the compilers report each kernel's registers, stack and spills, for tools/gate.
NVCC_REPORT_FLAGS = ["-Xptxas=-v"]
HIPCC_REPORT_FLAGS = ["-Rpass-analysis=kernel-resource-usage", "-fno-caret-diagnostics"]

def cpu_flags(march, debug):
    """Makes kernels threaded and vectorised.

    Args:
      march: the CPU to compile for.
      debug: whether to leave the code unoptimised.

    Returns:
      The flags, for gcc or clang.
    """
    flags = ["-std=c11", "-D_POSIX_C_SOURCE=200809L", "-fopenmp", "-ffp-contract=fast", "-march=" + march]

    # Loops with sqrt, or a division under a condition, stay scalar without these.
    flags += ["-fno-math-errno", "-fno-trapping-math"]
    if not debug:
        flags.append("-O3")

    # Spelling out which CPU "native" is keeps a shared cache from serving its objects to another.
    if march == "native":
        flags.append("-DPAL_NATIVE_CPU=%d" % NATIVE_CPU)
    return flags

def nvcc_flags(architectures):
    """Returns nvcc's flags for C or C++ sources with kernels."""
    return ["-x", "cu", "-std=c++17", "--extended-lambda", "--expt-relaxed-constexpr", "-Xcompiler=-fPIC,-Wall"] + [
        "-gencode=arch=compute_{0},code=[sm_{0},compute_{0}]".format(architecture)
        for architecture in architectures
    ]

def hipcc_flags(architectures):
    """Returns hipcc's flags for C or C++ sources with kernels."""

    # Without the last flag, atomicAdd on a double is a compare-and-swap loop.
    return ["-x", "hip", "-std=c++17", "-fPIC", "-Wall", "-munsafe-fp-atomics"] + [
        "--offload-arch=" + architecture
        for architecture in architectures
    ]
