name: Checkout stand-in
description: Clones from the GitHub stand-in, leaving what actions/checkout would. The real one cannot be fetched offline.
inputs:
  ref:
    description: A branch. Empty for the event's own.
  token:
    description: The token to fetch with.
    default: ${{ github.token }}
  fetch-depth:
    description: The number of commits, or 0 for all.
    default: "1"
  persist-credentials:
    description: Whether the token stays in the git config.
    default: "true"
runs:
  using: composite
  steps:
    - shell: bash
      env:
        REF: ${{ inputs.ref || github.ref }}
        TOKEN: ${{ inputs.token }}
        DEPTH: ${{ inputs.fetch-depth }}
        PERSIST: ${{ inputs.persist-credentials }}
      run: |
        header="http.$GITHUB_SERVER_URL/.extraheader"
        login="AUTHORIZATION: basic $(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\n')"
        flags=(--quiet --branch "${REF#refs/heads/}" --config "$header=$login")
        if [ "$DEPTH" != 0 ]; then flags+=(--depth "$DEPTH" --no-tags); fi
        git clone "${flags[@]}" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
        git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
        if [ "$PERSIST" != true ]; then git config --unset "$header"; fi
