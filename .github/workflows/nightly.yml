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
          tags: corrected
          seed: random
          time-budget: 600
          upload-artifact: true

  # Nothing has changed here, but the runner's image and the package registries have.
  ci:
    uses: ./.github/workflows/ci.yml
