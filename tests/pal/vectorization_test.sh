#!/bin/bash
# usage: vectorization_test.sh SOURCE FLAGS...
# Every function kernel_NAME in the source must compile to a vector square root (x86-64 or AArch64).
set -euo pipefail

defined=$(grep -oP '^void \Kkernel_\w+' "$1" | sort)
vectorized=$(gcc -S -o - -I. -DPAL_BACKEND_OPENMP "$@" |
    awk -F '[.:]' '/^kernel_/ { kernel = $1 } /sqrtpd|fsqrt\t[vz]/ { print kernel }' | sort -u)
diff <(echo "$defined") <(echo "$vectorized")
