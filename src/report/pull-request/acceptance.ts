import type { JobRecord, State } from "../../core/model/state.js";
import { code, inline } from "../../text/untrusted.js";
import {
  cost,
  criteriaIn,
  dotted,
  folded,
  paragraphs,
  plural,
  type TaskCriterion,
  tally,
  VERDICTS_IN_ORDER,
} from "../figures.js";
import { fitting } from "../task-table.js";

const VERDICTS = { "not met": "❌ not met", "not judged": "❔ not judged", met: "✅ met" } as const;

function row({ task, text, verdict, file, note }: TaskCriterion): string {
  const why = [file && inline(file, 120), note && inline(note, 300)].filter(Boolean).join(": ");
  return `| ${inline(task, 40)} | ${inline(text, 200)} | ${VERDICTS[verdict]}${why && `. ${why}`} |`;
}

function table(criteria: readonly TaskCriterion[], room: number): string {
  const rows = fitting(room)(criteria, row);
  const more = criteria.length - rows.length;
  return paragraphs(
    rows.length > 0 && ["| Task | Criterion | Opinion |", "|---|---|---|", ...rows].join("\n"),
    more > 0 && `And ${more} more, which \`ralph log --json\` has.`,
  );
}

/** For the pull request that holds these jobs. Its tables take about `room` characters at most. */
export function acceptanceSection({ acceptance }: State, jobs: readonly JobRecord[], room: number): string | false {
  const criteria = criteriaIn(jobs);
  if (!acceptance || criteria.length === 0) return false;
  const { model, outdated, judge, failure, dropped, usage } = acceptance;
  const [unmet = [], unsure = [], met = []] = VERDICTS_IN_ORDER.map((word) =>
    criteria.filter(({ verdict }) => verdict === word),
  );
  const unjudged = jobs.filter((job) => job.commit && !job.request && !job.criteria).length;
  const open = table([...unmet, ...unsure], room);
  const facts = dotted(
    model && code(model, 60),
    cost(usage),
    dropped > 0 && `${plural(dropped, "finding")} dropped for citing no real file or criterion`,
  );
  return paragraphs(
    `### Acceptance criteria: ${tally(criteria)}`,
    [
      "This is a model's opinion, not a check.",
      (outdated || judge !== undefined) && "The branch has changed since it was given.",
      unjudged > 0 && `It leaves out ${plural(unjudged, "task")}.`,
      failure && inline(failure, 300),
    ]
      .filter(Boolean)
      .join(" "),
    open,
    met.length > 0 && folded(`${met.length} met`, table(met, room - open.length)),
    facts && `<sub>${facts}</sub>`,
  );
}
