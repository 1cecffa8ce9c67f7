"""Checks that vendor names stay in pal/, that MPI stays in comm/, and that includes point down.

usage: python3 -m checks.layering FILE...   (paths from the repository's root)
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ["pal", "comm", "physics", "drivers"]  # Each may include only those before it.

_VENDOR_NAMES = r"""
    \b(?: (?:cuda|hip|cu|nccl|rccl|nvtx|roctx|cufft|hipfft|cublas|hipblas)[A-Z]\w* | nvshmem\w* | omp_\w+
        | _OPENMP | PAL_BACKEND_\w+ | __(?:CUDA|HIP|NVCC|AMDGCN)\w* | __(?:device|global|host|shared|constant)__
        | __(?:syncthreads|shfl|launch_bounds)\w* | threadIdx | blockIdx | blockDim | gridDim )\b
    | \#\s*pragma\s+(?:omp|acc)\b | _Pragma\s*\(\s*"(?:omp|acc)\b | <<<
    | <(?:omp\.h|cuda\w*\.h|nccl\.h|(?:hip|cub|rocprim|thrust|nvtx3)/[\w./]+)>
"""
_HOMES = {
    "pal": re.compile(_VENDOR_NAMES, re.VERBOSE),
    "comm": re.compile(r"\bP?MPIX?_\w+|<mpi(?:-ext)?\.h>"),
}
_INCLUDE = re.compile(r'#\s*include\s*"((\w+)/[^"]*)"')
# The strings of includes and pragmas are code; comments and other literals are prose.
_PROSE = re.compile(
    r"""(?P<code>(?:\#\s*include|_Pragma\s*\()\s*"[^"]*") | //[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\\n])*"
        | '(?:\\.|[^'\\\n])*'""",
    re.VERBOSE | re.DOTALL,
)


def violations(path: Path, text: str) -> Iterator[str]:
    folder = path.parts[0]
    above = LAYERS[LAYERS.index(folder) + 1 :] if folder in LAYERS else []
    code = _PROSE.sub(lambda match: match["code"] or " " + "\n" * match[0].count("\n"), text)
    for number, line in enumerate(code.split("\n"), 1):
        for home, names in _HOMES.items():
            if folder != home and (name := names.search(line)):
                yield f"{path}:{number}: {name[0]} belongs in {home}/"
        if (include := _INCLUDE.search(line)) and include[2] in above:
            yield f"{path}:{number}: {folder}/ may not include {include[1]}"


def main(names: list[str]) -> int:
    paths = [path for path in map(Path, names) if path.parts[0] != "tools"]  # The build rules know the toolkits.
    found = [violation for path in paths for violation in violations(path, path.read_text())]
    for violation in found:
        print(violation)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
