#!/usr/bin/env bash
# Installs a C compiler, unless there is one, for the test of a compiled program in test/system/.
set -euo pipefail
cd "$(dirname "$0")/.."

command -v cc >/dev/null || [ -x .cache/cc/bin/cc ] ||
  micromamba create --yes --quiet --prefix "$PWD/.cache/cc" --channel conda-forge c-compiler
