name: specture checkup
description: >-
  Checks the docs index, instruction files and .gsd/ state for drift. On a pull request it reports only what that
  made untrue. It needs the full git history: check out with fetch-depth 0.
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
  everything:
    description: On a pull request, true also reports what was untrue before it.
    default: 'false'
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
        EVERYTHING: ${{ inputs.everything }}
        BASE_COMMIT: ${{ github.event.pull_request.base.sha }}
      run: |
        if ! answer=$(git rev-parse --is-shallow-repository 2>&1); then
          echo '::warning::Git cannot read a repository here, so specture cannot prove some findings. If another user owns the checkout, as in a container, run: git config --global --add safe.directory "$GITHUB_WORKSPACE"'
        elif [ "$answer" = true ]; then
          echo '::warning::The clone is shallow, so specture cannot prove some findings. Check out with fetch-depth: 0.'
        fi
        since=
        if [ "$EVERYTHING" != true ] && [ -n "$BASE_COMMIT$GITHUB_BASE_REF" ]; then
          # The branch comes first, since the event's commit may be older than the one that was merged with.
          for base in "refs/remotes/origin/$GITHUB_BASE_REF" "$BASE_COMMIT"; do
            if since=$(git merge-base --end-of-options "$base" HEAD 2>/dev/null); then break; fi
          done
          if [ -z "$since" ]; then
            echo "::error::specture needs the history back to this pull request's base. Give actions/checkout fetch-depth: 0, or give this action everything: true."
            exit 2
          fi
        fi
        checkup() {
          node "$GITHUB_ACTION_PATH/scripts/checkup.js" --cwd . ${since:+"--since=$since"} ${BASELINE:+"--baseline=$BASELINE"} "$@"
        }
        checkup --format markdown --fail-on never >> "$GITHUB_STEP_SUMMARY"
        if [ -n "$SARIF_FILE" ]; then checkup --format sarif --fail-on never > "$SARIF_FILE"; fi
        checkup --format github "--fail-on=$FAIL_ON"
