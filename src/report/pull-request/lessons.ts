import type { State } from "../../core/model/state.js";
import { code, inline } from "../../text/untrusted.js";
import { plural } from "../figures.js";

export function lessonsSection({ lessons }: Pick<State, "lessons">): string | false {
  const lines = lessons.map(({ number, file, text }) => `> **${number}** ${code(file, 80)}: ${inline(text, 240)}`);
  return (
    lines.length > 0 &&
    `<details><summary>${plural(lines.length, "lesson")} that agents left for later ones</summary>\n\n` +
      `Nobody has checked them. \`/ralph forget N\` drops one.\n\n${lines.join("\n>\n")}\n\n</details>`
  );
}
