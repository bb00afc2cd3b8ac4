import type { ReplyCommand } from "../../core/model/reply.js";
import type { LineComment } from "../../core/model/state.js";
import { parseCommand } from "../../core/replies/parse-command.js";
import { fence, head, tail } from "../../text/untrusted.js";
import type { Discussion, Post } from "../objects/posts.js";
import { commandsIn, readReplyText, visibleText } from "./reply-text.js";

const FIX = /^fix(?![\w-])[:,.!]*\s*/i;
const isFix = (words: string): boolean => FIX.test(words);

/** All that a post says, quotes included, but for its other commands. */
function reviewText({ body }: Post): string {
  const { plain, commands } = readReplyText(body);
  if (commands.length === 0) return visibleText(body);
  return [plain, ...commands.filter(isFix).map((words) => words.replace(FIX, ""))].filter(Boolean).join("\n\n");
}

const commentOf = ({ id, place, line, author }: Post, text: string): LineComment => ({
  path: line?.path ?? "",
  hunk: tail(line?.hunk ?? "", 1500),
  text: `${author} wrote: ${head(text, 8000)}`,
  thread: place.thread ?? id,
});

/** GitHub does not let people request changes on a pull request that their own token opened, so `/ralph fix` does too. */
const asksForFix = (review: Post): boolean => review.requestsChanges || readReplyText(review.body).commands.some(isFix);

/** The comments that the reviewer left on lines as part of this review. */
export function inlineComments({ threads }: Discussion, review: Post): Post[] {
  return threads.filter((post) => post.line?.review === review.id && post.author === review.author);
}

/** A review that requests changes is one fix with all of its comments, until a run finds the commits that they are about. */
export function reviewCommands(review: Post, inline: readonly Post[]): ReplyCommand[] {
  const approval = review.approves === undefined ? [] : [{ kind: "approve", head: review.approves } as const];
  if (!asksForFix(review)) return [...commandsIn(review.body), ...approval];
  const others = readReplyText(review.body)
    .commands.filter((words) => !isFix(words))
    .map(parseCommand);
  const asking = inline.filter((post) => reviewText(post) !== "" || readReplyText(post.body).commands.some(isFix));
  const [text, comments] = [head(reviewText(review), 12_000), asking.map((post) => commentOf(post, reviewText(post)))];
  if (text === "" && comments.length === 0) return commandsIn(review.body);
  return [
    { kind: "fix", ...(comments.length > 0 && { title: `Address the review by ${review.author}` }), text, comments },
    ...others,
  ];
}

/** `/ralph fix` in a thread carries the path, the hunk, and the comment that began the thread. */
export function threadCommands({ threads, reviews }: Discussion, post: Post): ReplyCommand[] {
  const review = reviews.find(({ id }) => id === post.line?.review);
  // Its review is still a draft, which its author's token can see, or came after we read the reviews.
  if (!review && post.line?.review) return [];
  // Text that changed after the maintainer pointed at it is not what they meant.
  const first = threads.find(
    ({ id, updatedAt }) => id === post.place.thread && id !== post.id && updatedAt <= post.createdAt,
  );
  const context = first
    ? `The thread began with this, by ${first.author}:\n${fence(head(reviewText(first), 3500))}`
    : "";
  return readReplyText(post.body).commands.flatMap((words): ReplyCommand[] => {
    if (isFix(words) && review && asksForFix(review)) return [];
    const bare = first && words.replace(FIX, "") === "" && isFix(words);
    const command = parseCommand(bare ? `fix Address the comment on ${post.line?.path}` : words);
    if (command.kind !== "fix") return [command];
    return [
      {
        kind: "fix",
        title: command.text,
        text: "",
        comments: [commentOf(post, `${command.text}\n\n${context}`.trim())],
      },
    ];
  });
}
