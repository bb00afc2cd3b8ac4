import { expect, test } from "vitest";
import { BASE, DONE, LIST, scriptedLoop, taskList, writes } from "../../support/scripted-loop.js";

test("messages follow the base's habit, with the sign-off, and tell nothing of a failed attempt", async () => {
  const { sim, night } = await scriptedLoop({ [LIST]: taskList("Reject empty names") });
  const signOff = "Maintainer <maintainer@example.com>";
  for (const number of [1, 2, 3])
    await sim.commit(BASE, {}, `net: close socket ${number}\n\nSigned-off-by: ${signOff}`);
  const said = `The previous attempt crashed. An empty name matched every host. Now the tests pass.\n${DONE}`;
  const crash = { failure: { kind: "crash", message: "It exited with code 1." } } as const;
  await night({ agent: { "T1.1": crash, "T1.2": writes({ "net/name.c": "" }, said) }, signOff });
  expect((await sim.log())[0].message).toMatch(
    /^net: reject empty names\n\nAn empty name matched every host\.\n\n(Ralph-.*\n)+Signed-off-by: Maintainer <maintainer@example.com>$/,
  );
});
