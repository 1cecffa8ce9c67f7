"""Runs tools/pal-lint on kernels whose mistakes are marked. It needs clang-query, which tools/lint installs."""

import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/pal/lint_cases.txt"


def lint(source):
    command = [ROOT / "tools/pal-lint", source, "--", "-xc", f"-I{ROOT}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class KernelLintTest(unittest.TestCase):
    def test_exactly_the_marked_lines_are_refused(self):
        lines = enumerate(CASES.read_text().splitlines(), 1)
        marked = {number: line.partition("// refused: ")[2] for number, line in lines if "// refused: " in line}
        run = lint(CASES)
        found = {int(number): message for number, message in re.findall(r":(\d+):\d+: error: (.*)", run.stdout)}
        self.assertEqual(run.returncode, 1)
        self.assertEqual(sorted(found), sorted(marked), run.stdout)
        for number, words in marked.items():
            self.assertIn(words, found[number])

    def test_a_missing_file_does_not_pass(self):
        self.assertEqual(lint(ROOT / "missing.c").returncode, 1)


if __name__ == "__main__":
    unittest.main()
