# Several task lists at once, each with its own branch, issue and pull request. See docs/parallel.md.
name: Ralph
on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch: { inputs: { iterations: { type: string } } }
  issue_comment: { types: [created] }
permissions: {}
jobs:
  ralph:
    # A reply starts every list's job. Those that it is not for end at once.
    if: >-
      github.event_name != 'issue_comment' ||
      (github.event.sender.type == 'User' && contains(github.event.issue.body, '<!-- ralph:'))
    strategy:
      fail-fast: false
      matrix:
        list: [api, web]
    runs-on: ubuntu-24.04
    concurrency: ralph-${{ matrix.list }}
    permissions:
      contents: write
      pull-requests: write
      issues: write
      checks: read
      statuses: read
      actions: read
      copilot-requests: write
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/ralph-runner@v1
        with:
          name: ${{ matrix.list }}
          working-directory: ${{ matrix.list }}
          max-iterations: ${{ inputs.iterations }}
