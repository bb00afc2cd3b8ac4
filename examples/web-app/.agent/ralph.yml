setup: npm ci
services:
  web:
    run: PORT=$((3000 + RALPH_WORKER)) npm start
    ready: http://127.0.0.1:$((3000 + RALPH_WORKER))
checks:
  browser: PORT=$((3000 + RALPH_WORKER)) npm test
