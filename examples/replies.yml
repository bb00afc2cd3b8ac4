# The nightly workflow, which a maintainer's reply also starts. It needs no App. See docs/steering.md.
name: Ralph
on:
  schedule: [{ cron: "17 2 * * *" }]
  workflow_dispatch: { inputs: { iterations: { type: string } } }
  issue_comment: { types: [created, edited] }
  pull_request_review: { types: [submitted] }
  pull_request_review_comment: { types: [created] }
jobs:
  ralph:
    # This only saves runner time. The Action itself asks GitHub who may steer.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch' ||
      (github.event.sender.type == 'User' && (
        (
          (github.event.issue.user.type == 'Bot' ||
            contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)) &&
          (contains(github.event.issue.body, '<!-- ralph:issue ') ||
            (contains(github.event.issue.body, '<!-- ralph:section ') && contains(github.event.comment.body, '/ralph')))
        ) || (
          github.event.pull_request.head.repo.full_name == github.repository &&
          startsWith(github.event.pull_request.head.ref, 'ralph/') &&
          (github.event.review.state == 'changes_requested' ||
            contains(github.event.review.body, '/ralph') || contains(github.event.comment.body, '/ralph'))
        )
      ))
    runs-on: ubuntu-latest
    # On the job, so that a skipped run does not replace one that waits.
    concurrency: ralph
    permissions: { contents: write, pull-requests: write, issues: write, copilot-requests: write }
    steps:
      - uses: actions/checkout@v7
        with:
          # A review would otherwise check out the pull request, and take the runner's config from there.
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: OWNER/ralph-runner@v1
        with: { max-iterations: "${{ inputs.iterations }}" }
