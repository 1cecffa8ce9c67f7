"""Reads a corpus folder: its index, its cases and its goldens."""

import csv
import json
import shutil
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


class CorpusError(Exception):
    """The corpus lacks what was asked for."""


@dataclass(frozen=True)
class Case:
    corpus: Path
    id: str
    family: str
    tolerance: float
    status: str
    title: str

    @property
    def suspect(self) -> bool:
        return self.status.startswith("suspect")

    @property
    def path(self) -> Path:
        return self.corpus / "cases" / f"{self.id}.json"

    def cells(self) -> tuple[int, ...]:
        parameters = json.loads(self.path.read_text())
        return tuple(parameters.get(key, 0) + 1 for key in "mnp")

    def copy_to(self, folder: Path) -> Path:
        """Puts the case in the folder with its input files beside it, and returns its path there."""
        inputs = self.corpus / "inputs" / self.id
        for source in filter(Path.is_file, inputs.rglob("*")):
            target = folder / source.relative_to(inputs)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        return Path(shutil.copyfile(self.path, folder / "case.json"))


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def select(corpus: Path, names: list[str]) -> list[Case]:
    """Returns the cases that the names cover. A name is a family, a case's id or "all"."""
    cases = [
        Case(corpus, row["uuid"], row["family"], float(row["tolerance"]), row["status"], row["trace"])
        for row in read_table(corpus / "index.tsv")
    ]
    families = {case.family for case in cases}
    if unknown := set(names) - families - {case.id for case in cases} - {"all"}:
        raise CorpusError(
            f"no family or case {', '.join(sorted(unknown))}; the families are {', '.join(sorted(families))}"
        )
    return [case for case in cases if {"all", case.family, case.id} & set(names)]


def with_goldens(cases: list[Case]) -> Iterator[tuple[Case, bytes]]:
    """Yields each case with the text of its golden, unpacking one at a time."""
    for path in sorted({case.corpus / "goldens" / f"{case.family}.tar.xz" for case in cases}):
        wanted = {f"{case.id}/golden.txt": case for case in cases if path.name == f"{case.family}.tar.xz"}
        with tarfile.open(path, "r|xz") as archive:
            for member in archive:
                if member.name in wanted and (golden := archive.extractfile(member)):
                    yield wanted.pop(member.name), golden.read()
                if not wanted:
                    break
        if wanted:
            raise CorpusError(f"{path} lacks {', '.join(wanted)}")
