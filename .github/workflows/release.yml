name: Release

# Publishing the release v0.3.1 moves the tag v0 to it, once CI has passed there and so shown that dist/ is current.
on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  move-tag:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - name: Move the major tag
        env:
          TAG: ${{ github.event.release.tag_name }}
        run: |
          if [ "$TAG" != "v$(node --print 'require("./package.json").version')" ]; then
            echo "::error::The release's tag is not the version in package.json."
            exit 1
          fi
          major=${TAG%%.*}
          newest=$(git tag --list "$major.*" --sort=version:refname | grep -E '^v[0-9]+\.[0-9]+\.[0-9]+$' | tail -n 1)
          if [ "$TAG" = "$newest" ]; then
            git push --force origin "HEAD:refs/tags/$major"
          else
            echo "$major stays where it is, since $newest is newer than $TAG."
          fi
