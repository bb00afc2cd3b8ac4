import { type Command, parseCommand } from "../core/command.js";
import { fence, head, tail } from "../core/untrusted.js";
import type { Discussion, Post } from "./posts.js";
import { commandsIn, readReplyText } from "./reply-text.js";

const visible = (post: Post): string =>
  post.body
    .replace(/\r\n?/g, "\n")
    .replace(/<!--[\s\S]*?(-->|$)/g, "")
    .replace(/^\s*\/ralph\s+fix\b:?/i, "")
    .trim();

function located({ line }: Post, text: string): string {
  return `In ${line?.path}, at the end of this hunk:\n${fence(tail(line?.hunk ?? "", 1500))}\n${head(text, 4000)}`;
}

/** The comments that the reviewer left on lines as part of this review. */
export function inlineComments({ threads }: Discussion, review: Post): Post[] {
  return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}

/** A review that requests changes is one fix-up, with all of its comments. */
export function reviewCommands(review: Post, inline: readonly Post[]): Command[] {
  const commands = commandsIn(review.body);
  if (!review.requestsChanges) return commands;
  const others = commands.filter(({ kind }) => kind !== "fix" && kind !== "mistake");
  const summary = others.length > 0 ? readReplyText(review.body).plain : visible(review);
  const parts = [head(summary, 12_000), ...inline.map((post) => located(post, visible(post)))].filter(Boolean);
  if (parts.length === 0) return others;
  const threads = [...new Set(inline.map((post) => post.place.thread ?? post.id))];
  return [{ kind: "fix", text: [`Address the review by ${review.author}`, ...parts].join("\n\n"), threads }, ...others];
}

/** `/ralph fix` in a thread carries the path, the hunk, and the comment that began the thread. */
export function threadCommands({ threads, reviews }: Discussion, post: Post): Command[] {
  const inReview = reviews.some((review) => review.requestsChanges && review.id === post.line?.review);
  // Text that changed after the maintainer pointed at it is not what they meant.
  const first = threads.find(
    ({ id, updatedAt }) => id === post.place.thread && id !== post.id && updatedAt <= post.createdAt,
  );
  const context = first ? `The thread began with this, by ${first.author}:\n${fence(visible(first))}` : "";
  return readReplyText(post.body).commands.flatMap((words): Command[] => {
    const isFix = /^fix\b/i.test(words);
    if (isFix && inReview) return [];
    const command = parseCommand(
      first && /^fix\W*$/i.test(words) ? `fix Address the comment on ${post.line?.path}` : words,
    );
    if (command.kind !== "fix") return [command];
    return [
      { kind: "fix", text: `${command.text}\n\n${located(post, context)}`, threads: [post.place.thread ?? post.id] },
    ];
  });
}
