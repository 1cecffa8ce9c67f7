#!/bin/bash
# usage: keep_report.sh REPORT COMPILER ARGS
# Writes the compiler's messages to REPORT, and shows them less the kernels' resource usage.
report=$1
shift
"$@" 2>"$report"
status=$?
usage='^ptxas info|bytes stack frame|-Rpass-analysis='
# clang introduces its remarks with their includes, which are no reason to speak.
if grep -Eqv "$usage|^In file included from" "$report"; then
    grep -Ev "$usage" "$report" >&2
fi
exit $status
