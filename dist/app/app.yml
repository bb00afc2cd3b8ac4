# What Probot's set-up page asks GitHub to register. The page breaks on an apostrophe in any value.
name: Ralph Runner
description: Keeps the pull request and the questions of a Ralph Runner loop, and starts a run when a maintainer replies.
# GitHub requires a home page. Put your own here.
url: https://github.com
public: false

default_events:
  - push
  - check_suite
  - issue_comment
  - pull_request
  - pull_request_review
  - pull_request_review_comment
  - status
  - workflow_run

default_permissions:
  actions: write # to dispatch the workflow, and to run failed CI again
  checks: read # to hear of red CI
  contents: write # for the tokens that jobs push with; GitHub also demands write to mark a pull request ready, and to delete a finished part
  issues: write
  members: read # to mention teams
  metadata: read # to ask who may write
  pull_requests: write
  statuses: read # to hear of red CI
