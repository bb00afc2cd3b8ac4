# What `ralph init` writes: the nightly workflow, which a maintainer's reply also starts. It needs no App.
name: Ralph
on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch:
    inputs:
      iterations: { type: string, description: The most agent runs in this run }
      doctor: { type: boolean, description: Only check the set-up }
  issue_comment: { types: [created, edited] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }
  pull_request: { types: [closed] }
permissions: {}
jobs:
  ralph:
    # This only saves runner time. The Action itself asks GitHub who may steer.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      (github.event.sender.type == 'User' && (
        startsWith(github.event.comment.body, '/ralph plan') || (
          (github.event.issue.user.type == 'Bot' ||
            contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)) &&
          (contains(github.event.issue.body, '<!-- ralph:issue ') ||
            (contains(github.event.issue.body, '<!-- ralph:section ') && contains(github.event.comment.body, '/ralph')))
        ) || (
          github.event.pull_request.head.repo.full_name == github.repository &&
          (startsWith(github.event.pull_request.head.ref, 'ralph/') || startsWith(github.event.pull_request.head.ref, 'ralph-part/')) &&
          (github.event.review.state == 'changes_requested' || github.event.review.state == 'approved' ||
            contains(github.event.review.body, '/ralph') || contains(github.event.comment.body, '/ralph'))
        )
      )) || (
        github.event_name == 'pull_request' && github.event.pull_request.merged &&
        github.event.pull_request.head.repo.full_name == github.repository &&
        (startsWith(github.event.pull_request.head.ref, 'ralph/') || startsWith(github.event.pull_request.head.ref, 'ralph-part/'))
      )
    runs-on: ubuntu-24.04
    # On the job, so that a skipped run does not replace one that waits.
    concurrency: ${{ startsWith(github.event.comment.body, '/ralph plan') && format('ralph-plan-{0}', github.event.issue.number) || 'ralph' }}
    permissions:
      contents: write
      pull-requests: write
      issues: write
      checks: read
      statuses: read
      actions: write # to run failed CI again; read is enough for its logs
      copilot-requests: write
    steps:
      - uses: actions/checkout@v7
        with:
          # A review would otherwise check out the pull request, and take the runner's config from there.
          # Nor may it come from the part that a pull request targets.
          ref: ${{ startsWith(github.event.pull_request.base.ref, 'ralph-part/') && github.event.repository.default_branch || github.event.pull_request.base.ref || github.ref }}
          persist-credentials: false
      - uses: OWNER/ralph-runner@v1
        with:
          mode: ${{ inputs.doctor && 'doctor' || 'run' }}
          max-iterations: ${{ inputs.iterations }}
