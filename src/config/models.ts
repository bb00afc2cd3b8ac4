import { MODEL_ROLES, type Models } from "../core/model/agent.js";
import { quote } from "../text/decode.js";
import { didYouMean } from "../text/nearest.js";
import { BadValue, type Kind, lines } from "./kinds.js";

const SHAPE = `Write one a line, as in "review: NAME". The roles are ${MODEL_ROLES.join(", ")}.`;

/** A map in the config file; elsewhere `role: name` or `role=name`, on lines or between commas. */
export const models: Kind<Models> = {
  label: "role: name",
  shape: "list",
  structured: true,
  fields: MODEL_ROLES,
  parse(raw) {
    const items = [raw]
      .flat()
      .map((item) => (typeof item === "string" ? item : JSON.stringify(Object.fromEntries(item))));
    const entries = items.flatMap((item) => lines(item.replace(/(^|\s)#.*/g, "").replace(/[,{}]/g, "\n")));
    const chosen: Models = {};
    for (const entry of entries) {
      const [, typed, name] = /^(?:- )?["']?([\w -]+?)["']?\s*[:=]\s*["']?(\w[^\s"']*)["']?$/.exec(entry) ?? [];
      if (!typed || !name) throw new BadValue(`has ${quote(entry)}, which is no role with a model. ${SHAPE}`);
      const role = MODEL_ROLES.find((known) => known.replace("-", "") === typed.toLowerCase().replace(/[-_ ]/g, ""));
      if (!role) throw new BadValue(`has no role ${quote(typed)}.${didYouMean(typed, [...MODEL_ROLES])} ${SHAPE}`);
      if (chosen[role]) throw new BadValue(`names two models for "${role}". Keep one.`);
      chosen[role] = name;
    }
    return chosen;
  },
};
