name: specture checkup
description: >-
  Checks the docs index, instruction files and .gsd/ state for drift. It needs the full git history:
  check out with fetch-depth 0.
branding:
  icon: check-circle
  color: green
inputs:
  working-directory:
    description: The project.
    default: .
  fail-on:
    description: The level that fails the job, one of error, warning and never.
    default: error
  baseline:
    description: A baseline file, from the project's root. The findings that it records are left out.
    default: ''
  sarif-file:
    description: Also write SARIF to this file.
    default: ''
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        FAIL_ON: ${{ inputs.fail-on }}
        BASELINE: ${{ inputs.baseline }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        checkup() { node "$GITHUB_ACTION_PATH/scripts/checkup.js" --cwd . ${BASELINE:+"--baseline=$BASELINE"} "$@"; }
        if [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" = true ]; then
          echo '::warning::The clone is shallow, so specture cannot prove some findings. Check out with fetch-depth: 0.'
        fi
        checkup --format markdown --fail-on never >> "$GITHUB_STEP_SUMMARY"
        if [ -n "$SARIF_FILE" ]; then checkup --format sarif --fail-on never > "$SARIF_FILE"; fi
        checkup --format github "--fail-on=$FAIL_ON"
