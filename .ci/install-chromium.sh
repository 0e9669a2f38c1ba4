#!/usr/bin/env bash
# Installs Debian's Chromium, unless there is one, for the test of the HTML report in test/system/.
set -euo pipefail

command -v chromium >/dev/null && exit
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get update --quiet=2
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install --quiet=2 --yes --no-install-recommends chromium fonts-dejavu-core >/dev/null
