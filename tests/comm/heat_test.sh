#!/bin/sh
# The example's heat equation decays as theory says, with the same bits on any rank count.
set -e
alone=$(examples/heat_ranks)
echo "$alone" | awk '{ exit !($2 + 0 > 0.5 && ($2 - $5) ^ 2 < 1e-26) }'
for ranks in 2 3 8; do
    [ "$(tools/rules/mpirun.sh $ranks examples/heat_ranks)" = "$alone" ]
done
