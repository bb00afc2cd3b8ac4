# Generated from src/config/options.ts by `npx tsx scripts/generate.ts`. Do not edit.
name: Ralph Runner
description: Runs a coding agent over a task list and leaves a pull request with one checked commit per task.
branding:
  icon: repeat
  color: yellow
inputs:
  tasks:
    description: "The task list, relative to the working directory; or `issues:LABEL`, or `beads`. Default: the first list found, starting with `.agent/tasks.json`."
    required: false
  prompt:
    description: One prompt in place of a task list. It is repeated until the agent is done and the checks pass.
    required: false
  promise:
    description: "The phrase by which the agent says that `prompt` is done. Default: the usual tags."
    required: false
  append:
    description: Text to add to the prompt.
    required: false
  config:
    description: "The config file. A copilot-loop file works as it is. Default: `.agent/ralph.yml` in the working directory."
    required: false
  name:
    description: "Names the branches `ralph/NAME` and `ralph-state/NAME`. Give each task list its own. Default: the base's name."
    required: false
  base:
    description: "The branch that the work starts from and the pull request targets. Default: the current branch."
    required: false
  working-directory:
    description: "The project's directory: it holds `.agent/`, and the agent and the checks run in it. Default: `.`."
    required: false
  max-iterations:
    description: "The most agent runs in this run. Default: `10`."
    required: false
  max-attempts:
    description: "The attempts that a task gets before it is parked. Default: `3`."
    required: false
  max-time:
    description: "How long the whole run may take. Every other time-out is cut to what is left of it. Default: `5h30m` in Actions, else no limit."
    required: false
  max-credits:
    description: "The most credits, at one US cent each, to spend in any 24 hours: across runs, workers and the jobs of a matrix, planning included. Setting it allows spending past what the Copilot plan includes. Default: `5000`, and no more than the Copilot plan has left."
    required: false
  iteration-timeout:
    description: "How long one agent run may take. Default: `45m`."
    required: false
  idle-timeout:
    description: "How long the agent may be silent before it is stopped. Default: `15m`, off for `agent-command`."
    required: false
  check-timeout:
    description: "How long one check may take. Default: `20m`."
    required: false
  retry-wait:
    description: "The first wait after a rate limit or a failed push. It doubles each time. Default: `10s`."
    required: false
  checks:
    description: "Commands that must pass before a task lands. `none` turns checks off. In the config file one may be `{ run, paths }`. One command a line. Default: detected."
    required: false
  setup:
    description: "Commands that install dependencies. The checks start from what they leave. `none` runs none. One command a line. Default: detected."
    required: false
  services:
    description: "What the agent and the checks need running, such as a dev server, by name: each has `run`, `ready` (a URL or a command) and `timeout`."
    required: false
  proof:
    description: "Whether a change's tests are also tried on the old code, and the old tests on its code: `report` the results, `require` good ones, or `off`. Default: `report`."
    required: false
  stop-hook:
    description: "Whether a claim of done that fails the guards or the checks is handed back to the same agent, twice at most. Default: `true`."
    required: false
  on-question:
    description: "Whether to `continue` with other tasks or `stop` when a task is parked with a question. Default: `continue`."
    required: false
  review:
    description: "Whether a second, fresh agent run reviews each change that passes the checks. It can only reject. Default: `false`."
    required: false
  accept:
    description: "Whether a fresh agent compares the finished branch with the tasks' criteria. What it finds missing becomes jobs. Default: `false`."
    required: false
  parallel:
    description: "How many tasks are worked on at once, each in a private checkout. They land one at a time. Default: `1`."
    required: false
  matrix-size:
    description: "How many jobs the workflow's matrix has. Leave it as it is. Default: the matrix's size."
    required: false
    default: ${{ strategy.job-total }}
  agent:
    description: "The coding agent to run. Default: `copilot`."
    required: false
  agent-path:
    description: "The agent's executable. Default: found on `PATH`."
    required: false
  agent-version:
    description: "The version of the agent that the Action installs when it finds none. Default: the tested version."
    required: false
  agent-command:
    description: A shell command to run as the agent. It reads the prompt on stdin and prints its final message.
    required: false
  agent-args:
    description: More arguments for the agent, passed on as they are. One argument a line.
    required: false
  model:
    description: "The model that the agent uses. Default: the agent's own."
    required: false
  models:
    description: "A model for each role: `work`, `review`, `plan`, `last-attempt`, and `fallback` for when another is limited or gone. One role: name a line. Default: `model` for all."
    required: false
  reasoning-effort:
    description: "How hard the model thinks, in the agent's own words, such as `low` or `high`. Default: the agent's own."
    required: false
  persona:
    description: The custom agent to act as, such as `.github/agents/NAME.agent.md`.
    required: false
  mcp-servers:
    description: "MCP servers for the agent, by name: each has a `command` with `args` and `env`, or a `url` with `headers`."
    required: false
  sandbox:
    description: "What isolates the agent, `setup`, the checks and git's filters: `none`, `bwrap` (bubblewrap), `sbx` (Docker Sandboxes), or `auto` for the first of those two that works. Default: `auto`."
    required: false
  network:
    description: "The hosts that can be reached from the sandbox, or `none`, or `any`. `defaults` stands for the agent's service and the project's registries. One host a line. Default: `defaults`, wherever the sandbox can close the network."
    required: false
  protect:
    description: Paths that the agent may not change, besides the runner's own files. One glob a line.
    required: false
  pass-env:
    description: Environment variables that the agent and the checks get, although the runner would hold them back. One variable a line.
    required: false
  cache:
    description: Ignored folders that the checks keep from one commit to the next. Name only what its tool keeps sound. One path a line.
    required: false
  copy:
    description: Ignored files, such as `.env`, to bring into a private checkout, for the agent and the checks. One path a line.
    required: false
  notify:
    description: GitHub users or teams to mention when a run ends. The workflow's token cannot mention a team. One login a line.
    required: false
  pulls:
    description: "Whether the work goes into `one` pull request, or a `stack` of small ones that each target the one before. Default: `one`."
    required: false
  pull-size:
    description: "The most changed lines in a part of a stack, unless one commit has more. Lock files and the task list do not count. Default: `400`."
    required: false
  fix-ci:
    description: "Whether a check that fails on one of the loop's pull requests becomes a job. Default: `true`."
    required: false
  reviewers:
    description: GitHub users or teams to ask for a review when a pull request is ready. One login a line.
    required: false
  auto-merge:
    description: "Turns on GitHub's auto-merge, by `squash`, `rebase` or `merge`, for a pull request in which nothing needs review. Default: `off`."
    required: false
  push:
    description: "Whether to push the work branch and the state branch to `origin`. Default: `true` in Actions, else `false`."
    required: false
  sign-off:
    description: Who signs the runner's commits off, as `Name <email>`, where the repository wants `Signed-off-by`.
    required: false
  sign:
    description: "Whether GitHub makes and signs each commit that a job pushes, so that it shows as verified. Default: on where a ruleset demands signatures."
    required: false
  mode:
    description: "`run` works through the list. `publish` pushes what an earlier job with `push: false` left. `doctor` checks the set-up. `verify` checks each commit of the work branch. Default: `run`."
    required: false
  continue:
    description: "Whether a run that lands work and then runs out of time starts the next. It needs `actions: write`. Default: `false`."
    required: false
  debug:
    description: "Whether to log each git command, check, GitHub request and verdict, with its time. Default: `false`, but always on in a job that has debug logging."
    required: false
  app:
    description: "Whether the App keeps the pull request and the issue. The run then only does what the App has not. Default: `false`."
    required: false
  app-login:
    description: "The App's login, such as `my-ralph[bot]`. No other bot's comments can pass for the App's. Default: learnt from the App."
    required: false
  app-url:
    description: "The App's address. A job that pushes then uses the App's tokens, so CI starts without approval. It needs `id-token: write`."
    required: false
  github-token:
    description: "The token that pushes the branches and opens the pull request. Default: the workflow's token."
    required: false
    default: ${{ github.token }}
  copilot-token:
    description: "The token that Copilot authenticates with. Default: the workflow's token."
    required: false
    default: ${{ github.token }}
outputs:
  outcome:
    description: "How the run ended: one of `invalid`, `auth`, `environment`, `error`, `interrupted`, `complete`, `paused`, `budget`, `decide`, `blocked`, `shared`."
  branch:
    description: The work branch.
  iterations:
    description: The number of agent runs in this run.
  tasks-done:
    description: The number of tasks that are done, in this run or before it.
  tasks-open:
    description: The number of tasks that are not done, parked ones included.
  pull-request-url:
    description: The pull request's address, if there is one.
  issue-url:
    description: The tracking issue's address, if there is one.
runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
