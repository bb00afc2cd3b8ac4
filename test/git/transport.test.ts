import { expect, test } from "vitest";
import { explain } from "../../src/git/branches/refusals.js";
import { transportOf } from "../../src/git/transport.js";

test("of several URLs the first is the remote, as it is for git's fetch", () => {
  const config = ["url", "pushurl"].flatMap((key) => ["/main", "/mirror"].map((url) => [`remote.origin.${key}`, url]));
  expect(Object.fromEntries(transportOf({ config } as never, undefined).config)).toMatchObject({
    "remote.origin.url": "/main",
    "remote.origin.pushurl": "/main",
  });
});

test("the user's own way to push is kept", () => {
  const config = [
    ["url.ssh://host/.pushinsteadof", "https://host/"],
    ["remote.origin.receivepack", "/opt/git-receive-pack"],
    ["remote.origin.url", "https://host/a"],
  ];
  const given = transportOf({ config } as never, undefined).config;
  expect(given.filter(([key]) => !key.startsWith("http."))).toEqual(config);
});

test.for([
  "error: RPC failed; HTTP 413 curl 22 The requested URL returned error: 413",
  "batch response: This repository exceeded its LFS budget.",
])("a limit on size is about the change: %s", (output) => {
  expect(explain(output)).toMatchObject({ kind: "refused", cause: "change" });
});
