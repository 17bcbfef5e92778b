# Copy this to .github/workflows/. It expects this project, as a submodule or a copy, in
# vendor/rag-eval-sidecar, and a suite and its baseline in eval/.
name: Nightly RAG gate

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly-rag-gate

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          persist-credentials: false

      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      # If the suite's target is a Python function, install your application here.

      - uses: ./vendor/rag-eval-sidecar
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          suite: eval/suite.yaml
          args: --judge llm --baseline eval/baseline.json --fail-on regressions

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v5
        with:
          name: gate-reports
          path: gate-reports
          retention-days: 14
