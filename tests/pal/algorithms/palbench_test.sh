#!/bin/bash
# Every feature runs and is reported, and bad usage is refused.
set -euo pipefail
palbench=$1

features=$("$palbench" --help | grep -c '^  [a-z]')
OMP_NUM_THREADS=1 "$palbench" --size 1001 --json | python3 -c '
import json, sys
rows = json.load(sys.stdin)["results"]
assert len({row["feature"] for row in rows}) == int(sys.argv[1]) > 0, rows
assert all(row["microseconds"] > 0 for row in rows), rows
assert any("baseline" in row for row in rows), rows' "$features"

for words in "--size 0" "--size 1e12" "--from 100 --to 10" "--fast" "nothing"; do
    status=0
    # shellcheck disable=SC2086 # They are several arguments.
    "$palbench" $words || status=$?
    [[ $status == 2 ]]
done
