"""Asks Bazel about the build."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def bazel(command: str, *arguments: str) -> str:
    quiet = ["--noshow_progress", "--ui_event_filters=-info,-warning"]
    words = [str(ROOT / "tools" / "bazel"), command, *quiet, *arguments]
    return subprocess.run(words, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout


def commands(mnemonic: str, targets: str, flags: list[str]) -> list[tuple[str, list[str]]]:
    """Returns the label and command line of each action of one kind."""
    query = f"mnemonic({mnemonic}, {targets})"
    graph = json.loads(bazel("aquery", *flags, "--output=jsonproto", "--noinclude_artifacts", query))
    labels = {target["id"]: target["label"] for target in graph.get("targets", [])}
    return sorted((labels[action["targetId"]], action["arguments"]) for action in graph.get("actions", []))
