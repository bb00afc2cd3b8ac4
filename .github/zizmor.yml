rules:
  unpinned-uses:
    config:
      policies:
        # Tags, not hashes: users copy these workflows, and a major tag brings them fixes. Here nothing would keep a hash
        # up to date. An action that is not listed still needs one.
        actions/*: ref-pin
        mamba-org/setup-micromamba: ref-pin
        OWNER/ralph-runner: ref-pin # This Action
