# The agent's job can only read. A second job, which runs none of the repository's code, checks its work and pushes it.
# See docs/security.md.
name: Ralph
on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch: { inputs: { iterations: { type: string } } }
# On the workflow, so that no run starts before the last one's work is pushed.
concurrency: ralph
jobs:
  ralph:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pull-requests: read
      issues: read
      checks: read
      statuses: read
      actions: read
      copilot-requests: write
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/ralph-runner@v1
        with: { push: false, max-iterations: "${{ inputs.iterations }}" }
  publish:
    needs: ralph
    # A run that failed or was cancelled has work to save too.
    if: always()
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pull-requests: write
      issues: write
      checks: read
      statuses: read
      actions: read
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/ralph-runner@v1
        with: { mode: publish }
