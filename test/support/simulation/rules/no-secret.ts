import { SECRET } from "../agent.js";
import { type Observer, type Simulation, STATE } from "../simulation.js";

/** The secret that agents and checks print is in no commit message and no state. */
export const noSecretIsPushed = ({ repo }: Simulation): Observer => ({
  async pushed(_, updates) {
    for (const { branch, from, to } of updates.filter((update) => update.to)) {
      const texts =
        branch === STATE
          ? [await repo.files(to).read("state.json")]
          : (await repo.log([to], { not: from ? [from] : [] })).map(({ message }) => message);
      if (texts.some((text) => text.includes(SECRET))) throw new Error(`The secret was pushed to ${branch}.`);
    }
  },
});
