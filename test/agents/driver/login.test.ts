import { existsSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { lendLogin } from "../../../src/agents/driver/login.js";
import { Secrets } from "../../../src/text/secrets.js";
import { tempDir } from "../../process/processes.js";

const OLD = { accessToken: "dummy-access-1", refreshToken: "dummy-refresh-1", expiresAt: 1, plan: "pro" };
const NEW = { accessToken: "dummy-access-2", refreshToken: "dummy-refresh-2", expiresAt: 2, plan: "pro" };
const OTHER = { accessToken: "dummy-of-another-service" };
const read = (file) => JSON.parse(readFileSync(file, "utf8"));
const write = (file, value) => writeFileSync(file, JSON.stringify(value));

function setUp() {
  const [file, secrets] = [join(tempDir(), "auth.json"), new Secrets()];
  write(file, { main: OLD, other: OTHER });
  function lend(home = tempDir()) {
    const login = { file, path: ".agent/auth.json", section: "main", urls: [] };
    return {
      home,
      copy: join(home, login.path),
      takeBack: lendLogin(login, home, secrets, (error) => expect.unreachable(String(error))),
    };
  }
  return { file, secrets, lend };
}

// Only bubblewrap is lent a login.
describe.runIf(process.platform === "linux")("a login in the sandbox", () => {
  test("is the one login alone, and only its renewed tokens come back", () => {
    const { file, secrets, lend } = setUp();
    const { copy, takeBack } = lend();
    expect(read(copy)).toEqual({ main: OLD });
    write(copy, { main: { ...NEW, plan: "changed", helper: "a command" }, other: NEW, added: true });
    takeBack();
    expect(read(file)).toEqual({ main: NEW, other: OTHER });
    expect([existsSync(copy), statSync(file).mode & 0o777, secrets.has(NEW.refreshToken)]).toEqual([
      false,
      0o600,
      true,
    ]);
  });

  test("passes a rotated token to the user and to other workers while the agents run", async () => {
    const { file, lend } = setUp();
    const [first, second] = [lend(), lend()];
    write(first.copy, { main: NEW });
    await vi.waitFor(() => expect(read(second.copy)).toEqual({ main: NEW }), 20_000);
    for (const { takeBack } of [first, second]) takeBack();
    expect(read(file).main).toEqual(NEW);
  });

  test.for([
    ["removes it", (copy) => rmSync(copy)],
    ["empties its tokens", (copy) => write(copy, { main: { accessToken: "", refreshToken: "" } })],
    ["writes text that is no token", (copy) => write(copy, { main: { ...OLD, accessToken: "$(run this) now" } })],
  ])("leaves the user logged in when the agent %s", ([, change]) => {
    const { file, lend } = setUp();
    const { copy, takeBack } = lend();
    change(copy);
    takeBack();
    expect(read(file).main).toEqual(OLD);
  });

  test("follows no link that the agent leaves in its home", () => {
    const { file, lend } = setUp();
    const outside = tempDir();
    write(join(outside, "auth.json"), { main: NEW });
    const { home, takeBack } = lend();
    const link = () => {
      rmSync(join(home, ".agent"), { recursive: true });
      symlinkSync(outside, join(home, ".agent"));
    };
    link();
    takeBack();
    link();
    lend(home).takeBack();
    expect([read(file).main, read(join(outside, "auth.json")).main]).toEqual([OLD, NEW]);
  });
});
