"""Holds results to the best figures of their device, and shows those in the manual."""

import math
import re
from collections.abc import Iterator

from benchmarking.measure import Results
from benchmarking.suite import EVERY_BENCHMARK, benchmarks_for

Records = dict[str, dict[str, float]]  # by device, then by Benchmark.key

_TABLES = re.compile(r"(?<=<!-- tools/benchmark: begin -->\n).*(?=<!-- tools/benchmark: end -->)", re.DOTALL)


def _measured(results: Results) -> dict[str, float]:
    figures = results["figures"].items()
    return {key: value for key, value in figures if isinstance(value, int | float) and 0 < value < math.inf}


def failures(results: Results, records: Records) -> Iterator[str]:
    measured, best = _measured(results), records.get(results["device"], {})
    for benchmark in benchmarks_for(results["backend"], results["large"]):
        for figure in benchmark.figures:
            key = benchmark.key(figure)
            if key not in measured:
                yield f"{key} was not measured"
            elif key not in best:
                yield f"{key} has no record on {results['device']}; --record keeps one"
            elif (excess := measured[key] / best[key] - 1) > figure.margin:
                yield f"{key} is {measured[key]:g}, {excess:.0%} over the best, {best[key]:g}"


def improved(records: Records, results: Results) -> Records:
    best = records.get(results["device"], {})
    better = {key: value for key, value in _measured(results).items() if value < best.get(key, math.inf)}
    return records | {results["device"]: best | better}


def _table(device: str, best: dict[str, float]) -> Iterator[str]:
    yield f"\n| {device} | Best | Unit |\n|---|---:|---|\n"
    for benchmark in EVERY_BENCHMARK:
        for figure in benchmark.figures:
            if value := best.get(benchmark.key(figure)):
                digits = max(0, 2 - math.floor(math.log10(value)))
                yield f"| {benchmark.name} | {value:.{digits}f} | {figure.unit} |\n"


def with_tables(page: str, records: Records) -> str:
    tables = "".join(line for device, best in records.items() for line in _table(device, best))
    page, count = _TABLES.subn(lambda _: tables + "\n", page)
    if not count:
        raise ValueError("the page has lost the markers around its tables")
    return page
