"""The checked-in limits on what each GPU kernel may use."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gating.resources import Kernel, Usage

_TITLE = "# Written by tools/gate --update for "


@dataclass
class Budget:
    compiler: str
    limits: dict[Kernel, Usage]


def read(path: Path) -> Budget:
    if not path.exists():
        return Budget("", {})
    title, _columns, *lines = path.read_text().splitlines()
    rows, split = [line.split("\t") for line in lines], len(Kernel._fields)
    return Budget(title.removeprefix(_TITLE), {Kernel(*row[:split]): Usage(*map(int, row[split:])) for row in rows})


def write(path: Path, budget: Budget) -> None:
    rows = [Kernel._fields + Usage._fields, *((*kernel, *usage) for kernel, usage in sorted(budget.limits.items()))]
    path.write_text(f"{_TITLE}{budget.compiler}\n" + "".join("\t".join(map(str, row)) + "\n" for row in rows))


def breaches(used: dict[Kernel, Usage], limits: dict[Kernel, Usage]) -> Iterator[str]:
    for kernel in sorted(used.keys() | limits.keys()):
        name = " ".join(kernel)
        if kernel not in limits:
            yield f"{name}: has no budget"
        elif kernel not in used:
            yield f"{name}: is missing from the compiler's report"
        else:
            for what, amount, limit in zip(Usage._fields, used[kernel], limits[kernel], strict=True):
                if amount > limit:
                    yield f"{name}: {amount} {what.replace('_', ' ')}, over its budget of {limit}"
