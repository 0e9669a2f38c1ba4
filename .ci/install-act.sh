#!/usr/bin/env bash
# Installs act, which runs the documented workflows in test/system/, and actionlint, which checks them.
set -euo pipefail
cd "$(dirname "$0")/.."

for package in act=0.2.87 actionlint=1.7.12; do
  name=${package%=*}
  [ -x ".cache/$name/bin/$name" ] ||
    micromamba create --yes --quiet --prefix "$PWD/.cache/$name" --channel conda-forge "$package"
done
