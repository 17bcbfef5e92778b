name: RAG release gate
description: Runs a rag-eval-sidecar suite or dataset, writes the job summary, and fails with the gate.

inputs:
  suite:
    description: A YAML suite, or a file of cases.
    required: true
  args:
    description: >-
      Further arguments of `rag-sidecar test`. Quotes group words, and nothing is expanded.
    default: ""
  report-dir:
    description: Where report.json, report.xml, report.md and report.html are written.
    default: gate-reports

outputs:
  passed:
    description: true or false.
    value: ${{ steps.gate.outputs.passed }}

runs:
  using: composite
  steps:
    # Into the job's own Python, where a target can import the application and its packages.
    - id: install
      name: Install rag-eval-sidecar
      shell: bash
      run: python -P -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"

    - id: gate
      name: Run the gate
      shell: bash
      env:
        GATE_SUITE: ${{ inputs.suite }}
        GATE_ARGS: ${{ inputs.args }}
        GATE_REPORT_DIR: ${{ inputs.report-dir }}
      run: |
        folder="${GATE_REPORT_DIR:-gate-reports}"
        reports=()
        for ending in json xml md html; do
          rm -f -- "$folder/report.$ending" # an earlier run's report must not pass for this one's
          reports+=("--report=$folder/report.$ending")
        done
        mkdir -p -- "$folder"

        status=0
        python -P -c '
        import os, shlex, sys
        from sidecar.cli.main import main
        try:
            words = shlex.split(os.environ["GATE_ARGS"])
        except ValueError as error:
            print(f"The input args cannot be read: {error}.", file=sys.stderr)
            sys.exit(2)
        sys.argv = ["rag-sidecar", "test", *words, *sys.argv[1:]]
        sys.exit(main())
        ' "${reports[@]}" -- "$GATE_SUITE" || status=$?

        {
          if [ "$status" -gt 1 ] || [ ! -f "$folder/report.md" ]; then
            printf '## The gate did not finish\n\nIts exit status was %s. The log says why.\n\n' "$status"
          fi
          if [ -f "$folder/report.md" ]; then cat -- "$folder/report.md"; fi
        } >> "$GITHUB_STEP_SUMMARY"
        if [ "$status" -eq 0 ]; then echo passed=true; else echo passed=false; fi >> "$GITHUB_OUTPUT"
        exit "$status"
