# A long list: four tasks at a time, and a new run whenever one reaches its time limit. See docs/parallel.md.
name: Ralph
on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch: { inputs: { iterations: { type: string } } }
permissions: {}
jobs:
  ralph:
    runs-on: ubuntu-24.04
    concurrency: ralph
    # `actions: write` lets the run start the next, and run failed CI again.
    permissions:
      contents: write
      pull-requests: write
      issues: write
      copilot-requests: write
      actions: write
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/ralph-runner@v1
        with:
          parallel: 4
          continue: true
          max-iterations: ${{ inputs.iterations || 100 }}
