#!/usr/bin/env bash
# Installs the PostgreSQL server that test/system/ and the SQL benchmark start, unless Debian's is there.
set -euo pipefail
cd "$(dirname "$0")/.."

compgen -G "/usr/lib/postgresql/*/bin/initdb" > /dev/null || [ -x .cache/postgresql/bin/initdb ] ||
  micromamba create --yes --quiet --prefix "$PWD/.cache/postgresql" --channel conda-forge postgresql
