"""Runs clang-tidy and the kernel lint with the flags that Bazel compiles each source with.

usage: python3 -m checks.tidy FILE...   (paths from the repository's root)

A header is checked through a source that includes it. Sources that only a GPU backend compiles are left out.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from workspace import bazel, commands

_INCLUDE = re.compile(r'#\s*include\s*"([^"]+)"')
_FINDING = re.compile(r"^(?=\S+: (?:error|warning): )", re.MULTILINE)


def clang_flags(arguments: list[str], output_base: str) -> Iterator[str]:
    """Keeps the flags that decide how a source parses."""
    for flag, value in zip(arguments, [*arguments[1:], ""], strict=True):
        if flag in ("-iquote", "-isystem"):
            yield from (flag, f"{output_base}/{value}" if value.startswith("external/") else value)
        elif flag.startswith(("-D", "-U", "-std=", "-fopenmp", "-march=", "-Wall", "-Wextra")):
            yield flag


def compile_flags(config: str, output_base: str) -> dict[Path, list[str]]:
    """Returns the flags of each C source. One compiled several times gets those of one variant."""
    flags = {
        Path(command[command.index("-c") + 1]): list(clang_flags(command, output_base))
        for _, command in commands("CppCompile", "//...", [f"--config={config}"])
    }
    return {source: flags[source] for source in flags if source.suffix == ".c" and source.parts[0] != "bazel-out"}


@cache
def includes(path: Path) -> list[Path]:
    return [header for header in map(Path, _INCLUDE.findall(path.read_text())) if header.exists()]


def reached_from(source: Path) -> set[Path]:
    reached, waiting = set(), [source]
    while waiting:
        if (path := waiting.pop()) not in reached:
            reached.add(path)
            waiting += includes(path)
    return reached


def sources_covering(files: set[Path]) -> dict[Path, list[str]]:
    output_base = bazel("info", "output_base").strip()
    chosen: dict[Path, list[str]] = {}
    uncovered = set(files)
    for config in "openmp", "check":
        flags = compile_flags(config, output_base) if uncovered else {}
        for source in sorted(flags, key=lambda source: source not in files):
            if uncovered & (reached := reached_from(source)):
                chosen[source] = flags[source]
                uncovered -= reached
    return chosen


def findings_of(command: list[str]) -> list[str]:
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return list(filter(None, _FINDING.split(run.stdout or run.stderr))) if run.returncode else []


def tidy(source: Path, flags: list[str]) -> list[str]:
    arguments = [str(source), "--", *flags, "-Wno-builtin-macro-redefined"]
    findings = findings_of(["clang-tidy-14", "--quiet", *arguments])
    # A backend's own parallel regions are not kernels.
    if "-DPAL_BACKEND_OPENMP" in flags and not source.is_relative_to("pal/backend"):
        findings += findings_of(["tools/pal-lint", *arguments])
    return findings


def main(names: list[str]) -> int:
    sources = sources_covering(set(map(Path, names)))
    printed: set[str] = set()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for findings in pool.map(tidy, sources, sources.values()):
            for finding in findings:
                # A finding in a header comes once from each source that includes it.
                if (summary := finding.partition("\n")[0]) not in printed:
                    printed.add(summary)
                    print(finding, end="", flush=True)
    return 1 if printed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
