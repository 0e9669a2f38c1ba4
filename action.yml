name: Parity
description: Tries to disprove that changed code means the same as the code it replaces.
branding:
  icon: git-pull-request
  color: blue

inputs:
  config:
    description: The config file.
    default: parity.toml
  working-directory:
    description: The folder that `config`, `manifest` and `artifact-path` are relative to.
    default: .
  cases:
    description: Run only these cases (comma-separated).
  tags:
    description: Run only cases with one of these tags (comma-separated).
  lanes:
    description: Run only these lanes (comma-separated). In `merge` mode, the lanes to expect.
  manifest:
    description: A `migration.toml`. Runs the migration gate, which takes no `cases` or `tags`.
  against:
    description: Compare the candidate with its own code at this git ref. `base` is a pull request's base, a merge queue's base, or the commit before a push.
  max-examples:
    description: Overrides `generation.max_examples`.
  max-findings:
    description: Overrides `generation.max_findings`.
  stability-repeats:
    description: Overrides `generation.stability_repeats`.
  performance:
    description: "`true` or `false` overrides `performance.enabled`."
  seed:
    description: A whole number, or `random` for a fresh seed that all jobs of the run share. On `schedule` the default is `random`.
  time-budget:
    description: Search for this many seconds, in place of `max-examples`. On `schedule` the default is 600, unless `max-examples` is set.
  fail-on:
    description: "Which findings fail the step: `any`, `new` (not in the baseline) or `new-or-stale`. The default is `any`; in `merge` mode, what the shards were given."
  baseline:
    description: Restore the baseline from the cache, and save it on the default branch.
    default: "true"
  baseline-name:
    description: Keeps apart the baselines of jobs that run different cases of one config.
  mutate:
    description: "After a pass, plant faults in the candidate and annotate those on changed lines that go unnoticed. It names the backend: `fresh`, `redefine` or `hot-swap`."
  min-score:
    description: With `mutate`, fail if fewer than this percentage of the mutants are killed.
  mode:
    description: "`check`, or for a matrix `plan` and `merge`."
    default: check
  shards:
    description: In `plan` mode, the number of jobs for each lane.
    default: "1"
  shard:
    description: This job's share of a matrix, such as `2/4`. The job leaves its redacted report for `merge`, and posts no check or comment.
  python-version:
    description: The Python for each side that names none.
  provision:
    description: Install the project's own dependencies for each side that declares no environment.
    default: "true"
  cache:
    description: Keep uv's downloads in the cache. Whoever can open a pull request can read them there.
    default: "true"
  pass-env:
    description: Variables that hold a token and that the compared code may see all the same (comma-separated names).
  show-values:
    description: "`generated` shows a witness in the step summary if it came from a declared schema alone. `none` shows no values."
    default: none
  check-name:
    description: The name of the check run. Each name also has its own comment.
    default: Parity
  comment:
    description: Keep one pull-request comment up to date.
    default: "false"
  upload-artifact:
    description: Upload the reports and the evidence. Evidence holds input and output values.
    default: "false"
  artifact-path:
    description: Where reports and evidence are written. By default the config's `artifact_dir`, which is `.parity`.
  artifact-name:
    description: The artifact's name, to which the lanes and the shard are added. Two matrices in one workflow need a name each.
    default: parity-report
  retention-days:
    description: How long artifacts are kept.
    default: "14"
  github-token:
    description: For the check run, the comment, the list of changed lines and fetching a missing commit.
    default: ${{ github.token }}

outputs:
  exit-code:
    description: 0 no difference found, 1 a difference or a failed gate, 2 could not tell.
  result-json:
    description: The path of the redacted JSON report.
  junit-xml:
    description: The path of the JUnit report.
  seed:
    description: The seed that this run was given. Empty when each case kept its own.
  new-findings:
    description: The number of findings that are not in the baseline.
  known-findings:
    description: The number of findings that are in the baseline.
  stale-findings:
    description: The number of the baseline's findings that were run again and did not reproduce.
  matrix:
    description: In `plan` mode, a matrix whose jobs each have a `lane` and a `shard`.

runs:
  using: node24
  main: dist/action.js
