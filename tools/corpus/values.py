"""Reads goldens and MFC's text output, and measures the error between them."""

import math
import re
from collections.abc import Iterator
from pathlib import Path

_SECOND_RANK = re.compile(r"\.01(\.\d{6}\.dat)$")
# MFC writes these from separate code, with quirks of its own.
_INITIAL_PRIMITIVES = re.compile(r"prim\.\d+\.\d\d\.000000\.dat$")


def join_halves(first: list[float], second: list[float], cells: tuple[int, ...]) -> list[float]:
    """Joins two ranks' values. MFC cuts the longest axis, and writes x slowest."""
    run = math.prod(cells[cells.index(max(cells)) :]) // 2
    return [
        value for start in range(0, len(first), run) for half in (first, second) for value in half[start : start + run]
    ]


def golden_files(golden: bytes, cells: tuple[int, ...]) -> Iterator[tuple[str, list[float]]]:
    """Yields the name and values of each file to compare, as one rank would have written it."""
    lines = {name.decode(): text for name, _, text in (line.partition(b" ") for line in golden.splitlines()) if name}
    second_halves = {
        _SECOND_RANK.sub(r".00\1", name): lines.pop(name) for name in list(lines) if _SECOND_RANK.search(name)
    }
    for name, text in lines.items():
        if _INITIAL_PRIMITIVES.search(name):
            continue
        values = list(map(float, text.split()))
        if name in second_halves:
            values = join_halves(values, list(map(float, second_halves[name].split())), cells)
        yield name, values


def read_output(path: Path) -> list[float]:
    """Returns what a golden keeps of a file: its last column, or all of a bubble table but the heading."""
    first_line, _, rest = (text := path.read_bytes()).partition(b"\n")
    if "lag_bubble" in path.name:
        return list(map(float, rest.split()))
    columns = len(first_line.split()) or 1
    return list(map(float, text.split()[columns - 1 :: columns]))


def worst_error(values: list[float], golden: list[float]) -> tuple[float, int]:
    """Returns the largest error and its index. A value's error is the lesser of its absolute and relative ones."""
    errors = [
        abs(value - expected) if -1 < expected < 1 else abs((value - expected) / expected)
        for value, expected in zip(values, golden, strict=True)
    ]
    if math.isnan(sum(errors)):
        errors = [math.inf if math.isnan(error) else error for error in errors]
    worst = max(errors)
    return worst, errors.index(worst)
