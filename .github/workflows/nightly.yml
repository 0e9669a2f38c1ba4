name: Nightly

on:
  schedule:
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The committed Action, searching our own corrected example with a fresh seed. A finding here is a false alarm or a
  # fault in the example.
  search:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./
        with:
          working-directory: fixtures/orders
          cases: corrected
          seed: random
          time-budget: 600
          upload-artifact: true

  # A fast backend may become the default only while it classifies every mutant as a new process does.
  mutation-parity:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        backend: [redefine, hot-swap]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: python3 -m venv .venv && .venv/bin/pip install --quiet -r .ci/requirements.txt
      - run: node dist/index.js mutate-parity fixtures/mutation-corpus --corpus --candidate "$BACKEND" --values
        env:
          BACKEND: ${{ matrix.backend }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: mutation-parity-${{ matrix.backend }}
          path: mutation-reports/parity-report.json

  # Nothing has changed here, but the runner's image and the package registries have.
  ci:
    uses: ./.github/workflows/ci.yml
