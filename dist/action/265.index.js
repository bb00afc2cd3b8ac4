export const id = 265;
export const ids = [265];
export const modules = {

/***/ 39265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  markdown: () => (/* binding */ markdown_markdown)
});

// EXTERNAL MODULE: ./lib/src/text/decode.js
var decode = __webpack_require__(12912);
// EXTERNAL MODULE: ./lib/src/tasks/common/file-source.js
var file_source = __webpack_require__(52877);
// EXTERNAL MODULE: ./lib/src/tasks/common/graph.js
var graph = __webpack_require__(4865);
// EXTERNAL MODULE: ./lib/src/tasks/common/ids.js
var common_ids = __webpack_require__(88447);
// EXTERNAL MODULE: ./lib/src/tasks/formats/structured/vocabulary.js
var vocabulary = __webpack_require__(46068);
;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/boxes.js

const WORDS = "wip|to[ -]?do|doing|in[ _-]?progress|pending|started|partial|done|completed?|blocked|skip(?:ped)?|deferred|cancell?ed";
const SIGNS = "[xo~/\\\\>!?*+.=•·…→✓-]|\\p{Extended_Pictographic}";
const BOX = new RegExp(`^\\[( *| ?(?:(?:${SIGNS})\\uFE0F?|${WORDS}) ?)\\](?![([])`, "iu");
function splitBox(text) {
    const [prefix = "", mark] = BOX.exec(text) ?? [];
    return { mark, rest: text.slice(prefix.length) };
}
function statusOfMark(written, isKiro = false) {
    const mark = written.replace("\uFE0F", "").trim();
    if (/^[x✓✔✅☑]$/i.test(mark))
        return "done";
    if (/^[!⛔🚫]$/u.test(mark))
        return "blocked";
    if (mark === "-")
        return isKiro ? "open" : "deferred";
    return (0,vocabulary/* statusOfWord */.gQ)(mark) ?? "open";
}
const isTicked = ({ mark }) => statusOfMark(mark) === "done";

// EXTERNAL MODULE: ./lib/src/tasks/common/order.js
var order = __webpack_require__(45793);
// EXTERNAL MODULE: ./lib/src/tasks/common/limits.js
var limits = __webpack_require__(29125);
;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/item.js

const COMMENTS = /<!--[\s\S]*?(?:-->|$)/g;
const contextNote = (path) => `This task is from ${path}, which may say more about the work as a whole.`;
function refuseTooMany(tasks, path) {
    const extra = tasks[limits/* LIMITS */.b1.tasks];
    if (extra)
        throw (0,limits/* tooLong */.Po)({ where: `${path}:${extra.line}` });
}
const LATER = "post[ -]?(?:mvp|launch|v1)|(?:after|beyond) (?:the )?(?:mvp|launch|v1|first release)|out[ -]of[ -]scope|non[ -]?goals|" +
    "nice[ -]to[ -]haves?|stretch goals?|future (?:work|enhancements?|improvements?|features?|ideas?|considerations?|releases?)|" +
    "(?:future|later|deferred|someday|icebox)(?=\\W*$|\\s*[(/])";
const FOR_LATER = new RegExp(`(?:^[^a-z]*|[(:–—]\\s*|\\s-\\s)(?:${LATER})\\b`, "i");
const OPTIONAL = /^\W*(optional|future|nice[ -]to[ -]have)\b/i;
const isForLater = (under, path) => under.some(({ depth, text }) => depth > 1 && (FOR_LATER.test(text) || (/fix_plan\.md$/i.test(path) && OPTIONAL.test(text))));
const STRUCK = /^\**~~(?:T\d+~~|.*?~~\**\s*(?:$|[(–—-]\s*(?!>)|\W{0,3}(?:dropped|removed|deleted|deferred|skipped|cancell?ed|superseded|not needed)\b))/is;
const LABELLED = /[([](?:[Dd]eferred|DEFERRED|SKIPPED|DROPPED) ?[)\]:–—-]/;
const isDropped = (text) => STRUCK.test(text.trim()) || LABELLED.test(text);

;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/checklist.js






const SPEC_KIT = /^[\s*[]*(T\d{2,}[a-z]?)\b((?:\.\d+[a-z]?\b|-(?:\d+|[a-su-z])\b)*)[*\]:]*((?:\s*\[(?:P|US\d+)\])*)/i;
const UNDOTTED = /^[\s*[]*T\d{2,}[a-z]?\b[*\]:]*(?:\s*\[(?:P|US\d+)\])*/i;
const RECAP = /summary|recap|checklist|status|progress|completed|remaining|overview|notes|order|dependenc|parallel|strategy/i;
const PHASE = /^\W*(phase|user story)\b/i;
const LEGEND = /^\W*(status |task )?(legend|notation)\W*$/i;
const CLOSING = /(completion|success|exit) criteria|definition of done/i;
const STAR = /^\\?\*\s/;
function linesOf(boxes) {
    const matches = boxes.map((box) => SPEC_KIT.exec(box.text));
    const stems = matches.flatMap((match) => match?.[1]?.toUpperCase() ?? []);
    const dotted = new Set(stems).size < stems.length;
    return boxes.map((box, index) => {
        const [whole = "", stem, part] = matches[index] ?? [];
        const prefix = dotted ? whole : (UNDOTTED.exec(box.text)?.[0] ?? "");
        return {
            box,
            id: stem && `${stem}${dotted ? part : ""}`.toUpperCase(),
            title: (0,common_ids/* plainLine */.h)(box.text.slice(prefix.length).replace(COMMENTS, "")),
            context: box.under.map((heading) => heading.text).join(" > "),
        };
    });
}
function recapsIn(lines) {
    const isRecap = ({ box }) => {
        const headings = box.under.filter(({ depth }) => depth > 1).map(({ text }) => text);
        return headings.some((text) => RECAP.test(text) && !PHASE.test(text));
    };
    const tasks = new Map();
    for (const line of [...lines.filter((one) => !isRecap(one)), ...lines])
        if (!tasks.has(line.id))
            tasks.set(line.id, line);
    const withOwnTasks = new Set([...tasks.values()].flatMap(({ id, context }) => (id ? context : [])));
    return new Map(lines.flatMap((line) => {
        const task = line.id === undefined ? line : (tasks.get(line.id) ?? line);
        if (task.box.under.at(-1) === line.box.under.at(-1))
            return [];
        const onlyRepeats = !withOwnTasks.has(line.context) && !line.box.under.some(({ text }) => PHASE.test(text));
        return isRecap(line) || onlyRepeats || isTicked(line.box) || line.title === task.title ? [[line, task]] : [];
    }));
}
function withSteps(all, isKiro) {
    const numberOf = (box) => /^[\s*\\]*(\d+(?:\.\d+)*)\.?\s/.exec(box.text)?.[1];
    const tasks = new Map();
    let parent;
    for (const box of all) {
        const number = parent && isKiro ? numberOf(parent) : undefined;
        const task = parent && tasks.get(parent);
        if (task && (box.nested || (number && numberOf(box)?.startsWith(`${number}.`)))) {
            task.steps.push(box);
            task.end = Math.max(task.end, box.end);
        }
        else {
            parent = box;
            tasks.set(box, { steps: [], end: box.end });
        }
    }
    return tasks;
}
const rankOf = (box) => box.under
    .map((heading) => /^\W*(critical|high|medium|low)\W+priority/i.exec(heading.text)?.[1]?.toLowerCase())
    .findLast((rank) => rank !== undefined);
const phaseOver = (box) => box.under.map(({ text }) => (0,order/* phaseOf */.hU)(text)).findLast((phase) => phase !== undefined);
function ordersOf(boxes) {
    const isSpecKit = boxes.some((box) => /\[P\]/.test(SPEC_KIT.exec(box.text)?.[0] ?? ""));
    const phases = boxes.map((box) => phaseOver(box) ?? (0,order/* phaseOf */.hU)(box.text));
    if (!isSpecKit)
        return new Map(boxes.map((box, index) => [box, phases[index] === undefined ? undefined : { step: phases[index] }]));
    const isParallel = (box) => /\[P\]/.test(SPEC_KIT.exec(box?.text ?? "")?.[0] ?? "");
    let step = 0;
    return new Map(boxes.map((box, index) => {
        const before = boxes[index - 1];
        if (!isParallel(box) || !isParallel(before) || before?.under.at(-1) !== box.under.at(-1))
            step++;
        const track = box.under.map(({ text }) => /^\W*phase\b.*\buser story (\d+)/i.exec(text)?.[1]).find(Boolean);
        return [box, SPEC_KIT.test(box.text) ? { step, track } : undefined];
    }));
}
function checklistItems(text, path, all) {
    const boxes = all.filter((box) => !box.nested && box.text.trim() !== "");
    refuseTooMany(boxes, path);
    const isKiro = /(^|\/)\.kiro\//.test(path) || /^[ \t]*- _Requirements: /m.test(text);
    const families = withSteps(all, isKiro);
    const ranked = boxes.some((box) => rankOf(box) !== undefined);
    const lines = linesOf(boxes);
    const recaps = recapsIn(lines);
    const made = (0,common_ids/* generatedIds */.y)(lines.filter(({ id }) => id === undefined)).values();
    const hasIds = lines.some(({ id }) => id !== undefined);
    const orders = ordersOf(boxes);
    const introOf = ({ under, start }) => text
        .slice(under.at(-1)?.start ?? start, start)
        .slice(0, 600)
        .split(/^\s*[-*] \[/m, 1)[0] ?? "";
    const headings = [...new Set(boxes.map(({ under }) => under.at(-1)))];
    const nextHeading = new Map(headings.map((heading, index) => [heading, headings[index + 1]?.text]));
    const detailed = new Set(boxes.map(phaseOver));
    const isOverview = (box) => (0,order/* phaseOf */.hU)(box.text) !== undefined && phaseOver(box) === undefined && detailed.has((0,order/* phaseOf */.hU)(box.text));
    const warnings = [];
    const items = lines.flatMap((line) => {
        const { box, id = made.next().value ?? "", title, context } = line;
        const where = `${path}:${box.line}`;
        const family = families.get(box);
        const repeated = recaps.get(line);
        if (repeated && !isTicked(box))
            warnings.push(`${where}: this box is not read as a task: it repeats ${id} of line ${repeated.box.line}.`);
        if (!family || repeated || isOverview(box))
            return [];
        const heading = box.under.at(-1)?.text ?? "";
        if (line.id === undefined && (LEGEND.test(heading) || (hasIds && CLOSING.test(heading)))) {
            if (!isTicked(box))
                warnings.push(`${where}: this box is not read as a task: it is under ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(heading))}.`);
            return [];
        }
        const status = statusOfMark(box.mark, isKiro);
        const steps = family.steps
            .filter((step) => !STAR.test(step.text))
            .map((step) => ({ ...step, dropped: statusOfMark(step.mark, isKiro) === "deferred" || isDropped(step.text) }));
        const left = status === "done" && steps.find((step) => !step.dropped && !isTicked(step));
        if (left)
            warnings.push(`${path}:${left.line}: ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(left.text))} is open, but its task on line ${box.line} is ticked, so it is not worked on.`);
        const optional = STAR.test(box.text) || isDropped(title) || isForLater(box.under, path);
        const needs = /\(depends(?: on)?:? ([^)]*)\)/i.exec(box.text)?.[1]?.match(/\bT\d{2,}[a-z]?(?:\.\d+[a-z]?)*\b/gi) ?? [];
        const body = [
            context && `Under: ${context}`,
            (0,decode/* withLineFeeds */.gX)(text.slice(box.start, family.end)).trimEnd(),
            steps.length < family.steps.length && "A step with a star after its box is optional.",
            contextNote(path),
        ];
        return [
            {
                id,
                where,
                title: (STAR.test(box.text) ? title.replace(STAR, "") : title) || id,
                done: status === "done",
                held: status === "done" ? undefined : status !== "open" ? status : optional ? "deferred" : undefined,
                priority: ranked ? (0,vocabulary/* priorityOf */.a2)(rankOf(box) ?? "medium") : undefined,
                priorityWord: ranked ? (rankOf(box) ?? "medium") : undefined,
                needs: needs.map((need) => ({ id: need, where })),
                body: body.filter(Boolean).join("\n\n"),
                checks: [],
                order: orders.get(box),
                forPerson: (0,order/* saysForPerson */.lG)(title) || undefined,
                testsFirst: (0,order/* asksForFailingTests */.hN)(title, introOf(box), nextHeading.get(box.under.at(-1))) || undefined,
                span: { start: box.start, end: family.end },
                boxes: [box, ...steps],
            },
        ];
    });
    const ids = new Set(items.map(({ id }) => id));
    for (const need of items.flatMap(({ needs }) => needs)) {
        const stem = need.id.toUpperCase().replace(/\..*/, "");
        if (need.id.includes(".") && !ids.has(need.id.toUpperCase()) && ids.has(stem))
            Object.assign(need, { id: stem, loose: true });
    }
    return { items, warnings };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/find-sections.js


const TICK = "(?:✅|✔\\uFE0F?|✓)";
const DATE = "(?:[ :,–—-]{1,3}(?:on )?\\(?\\d{4}-\\d\\d-\\d\\d\\)?)?";
const DONE = `\\*{0,2}(?:done|completed?)\\*{0,2}${DATE}`;
const DONE_PREFIX = new RegExp(`(?:^\\s*|(?<=\\d: ))${TICK} *`);
const DONE_SUFFIX = new RegExp(` ?(?:[([]${DONE}[)\\]]|${TICK}${DATE})$| (?:[-–—] )?(?:${TICK} ?[([]?${DONE}[)\\]]?|(?<=[-–—] )${DONE})$`, "i");
const REST = "[*_]*(?:\\s*[:–—]|\\.?\\s+-|\\.\\s|$)[*_]*\\s*(.*)$";
const numbered = (words) => new RegExp(`^\\W*(${words})\\s+(\\d[\\w.]*?)${REST}`, "is");
const TASK = numbered("task|iteration");
const LOOSE_TASK = /^\W*([Tt]ask|TASK)\s+#?(\d[\w.-]*\w|\d|[A-Z](?:[.-]?\d[\w.]*?)?(?=\s*[:–—(]|\.?\s+-|\.\s))[*_]*[\s:.–—-]*(.*)$/s;
const CODED = new RegExp(`^\\W*()((?:[A-Z]{2,8}-|Task-|T-?)\\d+(?:\\.\\d+)*[a-z]?)\\]?${REST}`, "s");
const STORY = numbered("story|user story");
const BOXED = /^()()\s*(.+)$/s;
const OTHER_KINDS = [LOOSE_TASK, STORY, CODED, numbered("step")];
const PART = /^\W*()(\d+(?:\.\d+)+)[.:]?\s+(.*)$/s;
const STAGES = numbered("phase|stage|milestone");
const CRITERIA = /criteria|definition of done|verification|validation|prerequisites|(testing|test|final|review|qa) checklist/i;
const WORK = /\b(tasks?|to-?dos?|backlog|progress|status|phase)\b/i;
function sectionOf(heading, kind) {
    const [found, word = "", number = "", title = ""] = kind.exec(heading.text.replace(DONE_SUFFIX, "")) ?? [];
    const id = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()} ${number}`.trim();
    return found === undefined ? undefined : { heading, id: id || undefined, title, boxes: [] };
}
function outermost(found, boxes) {
    const sections = new Map();
    let end = 0;
    for (const section of found) {
        if (!section || section.heading.start < end)
            continue;
        sections.set(section.heading, { ...section, boxes: [] });
        end = section.heading.end;
    }
    for (const box of boxes)
        for (const heading of box.under)
            sections.get(heading)?.boxes.push(box);
    return [...sections.values()];
}
function taskSections({ headings, boxes }) {
    const exact = headings.map((heading) => (heading.depth > 1 ? sectionOf(heading, TASK) : undefined));
    const depth = exact.reduce((least, section) => Math.min(least, section?.heading.depth ?? 7), 7);
    if (depth === 7)
        return [];
    const ids = new Set(exact.flatMap((section) => (section?.heading.depth === depth ? section.id : [])));
    const all = headings.map((heading, index) => {
        if (heading.depth === depth && exact[index])
            return exact[index];
        const section = heading.depth >= depth ? (exact[index] ?? sectionOf(heading, LOOSE_TASK)) : undefined;
        if (!section || ids.has(section.id))
            return undefined;
        ids.add(section.id);
        return section;
    });
    const sections = outermost(all, boxes);
    const places = new Set(sections.map(({ id, heading }) => `${heading.under.at(-1)?.line} ${id}`));
    const anew = ids.size < sections.length && places.size === sections.length;
    return anew ? sections.map((section) => ({ ...section, id: undefined })) : sections;
}
function otherSections({ headings, boxes }, path) {
    const kinds = /prd|requirements/i.test(external_node_path_.posix.basename(path)) ? [LOOSE_TASK] : [...OTHER_KINDS, STAGES];
    const boxed = headings.map((heading) => heading.box && sectionOf(heading, BOXED));
    const candidates = [boxed, ...kinds.map((kind) => headings.map((heading) => sectionOf(heading, kind)))]
        .map((found) => outermost(found, boxes))
        .filter((sections) => sections[0]?.id === undefined || new Set(sections.map(({ id }) => id)).size === sections.length);
    return candidates.find((sections) => sections.length > (sections[0]?.heading.box ? 0 : 1)) ?? [];
}
function storySections({ headings, boxes }) {
    const all = outermost(headings.map((heading) => sectionOf(heading, STORY) ?? sectionOf(heading, CODED)), boxes);
    const kindOf = ({ id = "" }) => id.replace(/\d.*/, "");
    const kinds = new Set(all.filter((section) => section.boxes.some(({ accepts }) => accepts)).map(kindOf));
    const stories = all.filter((section) => kinds.has(kindOf(section)));
    const own = new Set(stories.flatMap((story) => story.boxes));
    const isWork = (box) => own.has(box)
        ? /^\W*T\d/.test(box.text)
        : !CRITERIA.test(box.under.at(-1)?.text ?? "") && !/question/i.test(box.under.at(-1)?.text ?? "");
    return boxes.some(isWork) || new Set(stories.map(({ id }) => id)).size < stories.length ? [] : stories;
}
function inParts(sections, { headings }) {
    const phases = new Map(sections.flatMap((section) => (STAGES.test(section.heading.text) ? [[section.heading, section]] : [])));
    const parts = new Map();
    for (const heading of headings) {
        const phase = phases.get(heading.under.at(-1) ?? heading);
        const part = phase && sectionOf(heading, PART);
        if (phase && part?.id?.startsWith(`${phase.id?.split(" ")[1]}.`))
            parts.get(phase)?.push(part) ?? parts.set(phase, [part]);
    }
    return sections.flatMap((section) => (section.boxes.length === 0 && parts.get(section)) || section);
}
function findSections(found, path) {
    const { boxes } = found;
    const tasks = taskSections(found);
    if (tasks.length === 0) {
        const stories = storySections(found);
        if (stories.length > 0)
            return { sections: stories, isPlan: true };
        const sections = inParts(otherSections(found, path), found);
        const onlyCriteria = boxes.every(({ under }) => CRITERIA.test(under.at(-1)?.text ?? ""));
        return { sections, isPlan: sections.length > 0 && onlyCriteria && sections.every((one) => one.boxes.length === 0) };
    }
    const end = tasks.at(-1)?.heading.end ?? 0;
    const isCriterion = ({ under, start, text }) => {
        const heading = under.at(-1)?.text ?? "";
        return (!/^\W*(task|iteration)\s+\d/i.test(text) && (CRITERIA.test(heading) || (start >= end && !WORK.test(heading))));
    };
    const isPlan = tasks.some((task) => task.heading.box || task.boxes.length > 0) || boxes.every(isCriterion);
    return { sections: tasks, isPlan };
}
const looksLikeTask = (text) => TASK.test(text) || LOOSE_TASK.test(text);
const saysDone = ({ box, text }) => box ? isTicked(box) : DONE_PREFIX.test(text) || DONE_SUFFIX.test(text);

// EXTERNAL MODULE: ./lib/src/text/markdown.js + 14 modules
var markdown = __webpack_require__(93509);
// EXTERNAL MODULE: ./lib/src/tasks/common/value.js
var value = __webpack_require__(2564);
;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/outline.js




const LOOKS_LIKE_BOX = /^\s*[-*+•–]\s*\[[ xX]?\](?![([])|^\s*(?:[^\s`]{1,12} ?|\|[^`]*\| *)?(?:\[ \](?![([])|[☐⬜🔲])/u;
const UNKNOWN_MARK = /^\[[^\]]{1,3}\](?![([:])/u;
function blocksOf(text, path) {
    let count = 0;
    return (0,markdown/* parseBlocks */.SV)(text, (line, level) => {
        if (level > limits/* LIMITS */.b1.depth * 2)
            throw (0,limits/* tooDeep */.DI)({ where: `${path}:${line + 1}` });
        if (++count > limits/* LIMITS */.b1.parts)
            throw (0,limits/* tooManyParts */.gv)({ where: `${path}:${line + 1}` });
    });
}
function whyNotATask(token) {
    const { type, content } = token;
    if (type === "code_block")
        return "it is indented as code";
    if (type === "inline")
        return 'a task starts with "- [ ] " on a line of its own';
    if (type === "fence")
        return (0,markdown/* isClosed */.Lx)(token) ? undefined : "the code fence above it is not closed";
    if (type !== "html_block")
        return undefined;
    if (!content.trimStart().startsWith("<!--"))
        return "it needs an empty line after the HTML above it";
    return content.includes("-->") ? undefined : "the comment above it is not closed";
}
function outline(written, path) {
    const text = written.replaceAll("\u00A0", " ");
    const conflict = /^<{7}( .*)?$/m.exec(text);
    if (conflict && /^>{7}( |$)/m.test(text)) {
        const where = `${path}:${text.slice(0, conflict.index).split(/\r\n?|\n/).length}`;
        throw (0,value/* errorAt */.Os)({ where }, "this is a merge conflict marker. Finish the merge.");
    }
    const tokens = blocksOf(withoutInnerFences(text), path);
    const startOf = (0,markdown/* lineStarts */._$)(text);
    const lineAt = (line) => text.slice(startOf(line), startOf(line + 1));
    const found = {
        text,
        headings: [],
        boxes: [],
        quoted: [],
        tables: [],
        plainLists: [],
        hasText: false,
        warnings: [],
    };
    let under = [];
    let accepts = false;
    const items = [];
    const lists = [];
    function addHeading(depth, { content, map }) {
        const [line, next] = map ?? [0, 1];
        const start = startOf(line);
        for (const open of under)
            if (open.depth >= depth)
                open.end = start;
        const last = content.slice(content.lastIndexOf("\n") + 1).trim();
        const textEnd = startOf(next - 1) + lineAt(next - 1).lastIndexOf(last) + last.length;
        const { mark, rest } = splitBox(content);
        const box = mark === undefined ? undefined : { mark, markAt: text.indexOf("[", start) + 1 };
        const heading = {
            depth,
            text: rest,
            box,
            line: line + 1,
            start,
            textEnd,
            end: text.length,
            under: under.filter((open) => open.depth < depth),
        };
        under = [...heading.under, heading];
        found.headings.push(heading);
    }
    for (const [index, token] of tokens.entries()) {
        const [line, next] = token.map ?? [0, 0];
        const nested = items.at(-1) ?? false;
        const list = lists.at(-1);
        found.hasText ||= /^(paragraph_open|code_block|fence)$/.test(token.type) || /^\s*<(?!!--)/.test(token.content);
        if (token.type === "fence" && token.markup.length === 3) {
            for (const [at, one] of token.content.split("\n").entries())
                if (/^#{2,6} /.test(one))
                    found.quoted.push({ line: line + at + 2, text: one });
        }
        if (token.type === "inline" && token.level === 1 && /-:? ?\||\| ?:?-/.test(token.content)) {
            const lines = Array.from({ length: next - line }, (_, at) => ({
                start: startOf(line + at),
                text: lineAt(line + at).trimEnd(),
            }));
            found.tables.push({ line: line + 1, lines, under });
        }
        if (token.type === "inline" && !nested)
            accepts = /acceptance(?: criteria)?\W*$/i.test(token.content.slice(-40));
        if (token.type.endsWith("_list_open"))
            lists.push({ line: line + 1, hasBox: false, odd: [] });
        else if (token.type.endsWith("_list_close")) {
            if (lists.length === 1 && list?.hasBox === false)
                found.plainLists.push({ line: list.line, under });
            for (const odd of lists.pop()?.hasBox ? (list?.odd ?? []) : [])
                found.warnings.push(`${path}:${odd}: this box is not read as a task: its mark is not known. Write "[ ]" or "[x]".`);
        }
        else if (token.type === "list_item_open") {
            const first = /^(paragraph|heading)_open$/.test(tokens[index + 1]?.type ?? "") ? tokens[index + 2] : undefined;
            const { mark, rest } = splitBox(first?.content ?? "");
            items.push(nested || mark !== undefined);
            if (mark === undefined && !nested && UNKNOWN_MARK.test(rest))
                list?.odd.push(line + 1);
            if (mark === undefined)
                continue;
            if (list)
                list.hasBox = true;
            const markAt = text.indexOf("[", startOf(line)) + 1;
            const position = { line: line + 1, start: startOf(line), end: startOf(next) };
            found.boxes.push({ mark, markAt, text: rest, ...position, nested, accepts, under });
        }
        else if (token.type === "list_item_close")
            items.pop();
        else if (token.type === "heading_open" && !nested)
            addHeading(Number(token.tag[1]), tokens[index + 1] ?? token);
        else if (/[[☐⬜🔲]/u.test(token.content) && !(nested && token.type !== "inline")) {
            const isRead = tokens[index - 1]?.type === "heading_open" ||
                (tokens[index - 2]?.type === "list_item_open" && splitBox(token.content).mark !== undefined);
            const at = token.content.split("\n").findIndex((one, n) => (n > 0 || !isRead) && LOOKS_LIKE_BOX.test(one));
            const reason = at < 0 ? undefined : whyNotATask(token);
            const where = `${path}:${line + at + (token.type === "fence" ? 2 : 1)}`;
            if (reason)
                found.warnings.push(`${where}: this box is not read as a task: ${reason}.`);
        }
    }
    return found;
}
const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`\r\n]*)$/gm;
function withoutInnerFences(text) {
    let outer = "";
    let depth = 0;
    const blotted = text.replace(FENCE, (line, indent, fence, info) => {
        if (depth === 0)
            [outer, depth] = [fence, 1];
        else if (fence.startsWith(outer)) {
            depth += info.trim() === "" ? -1 : 1;
            if (depth > 0)
                return indent + ".".repeat(fence.length) + info;
        }
        return line;
    });
    return depth === 0 ? blotted : text;
}

;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/sections.js








const STATUS_LINE = /^((?:(?:[-*>] |.*\| )?\*\*)?(?:Status|STATUS)\**:[*_` ]*\[?)((?:[^\w\s]+ *)?[A-Za-z]+(?:[ _'-](?!on \d)[A-Za-z]+)*|✅)/m;
const NEEDS_LINE = /^[-*> ]*(?:depends on|dependencies|blocked by)\**:(.*)/gim;
const NEED = /^\W*(?:(task|step|story|stage|phase|iteration)s? )?((?:[A-Z]+-?)?\d+(?:\.\d+)*[a-z]?)(?:[-–](\d\d?))?\b/i;
function statedNeeds(body, where) {
    return [...body.matchAll(NEEDS_LINE)].flatMap(([, line = ""]) => {
        const ids = [];
        let kind = "";
        for (const piece of line.replace(/\([^()]*\)/g, "").split(/, and |[,&+]| and /)) {
            const [, word, first, last] = NEED.exec(piece) ?? [];
            if (first === undefined || (!word && !kind && /^\d+$/.test(first)))
                break;
            kind = word ?? kind;
            const range = Array.from({ length: Number(last) - Number(first) }, (_, at) => Number(first) + at + 1);
            ids.push(...[first, ...range].map((number) => `${kind} ${number}`.trim()));
        }
        return ids.map((id) => ({ id, where, loose: true }));
    });
}
function validationCommands(text, headings) {
    const section = headings.find((heading) => /^\W*validation commands\b/i.test(heading.text));
    if (!section)
        return [];
    const next = headings[headings.indexOf(section) + 1];
    const body = (0,decode/* withLineFeeds */.gX)(text.slice(section.textEnd, next?.start)).replace(COMMENTS, "");
    const fences = (0,markdown/* typedFences */.dU)(body).filter(({ closed, nested }) => closed && !nested);
    const fenced = fences.flatMap(({ content }) => content.replace(/\\\n/g, " ").split("\n"));
    const listed = [
        ...(0,markdown/* withoutFences */.V)(body, fences).matchAll(/^ *(?:[-*+]|\d+[.)]) +(?:[^`\n]*`([^`\n]+)`|([^`\n]+)$)/gm),
    ].map((match) => match[1] ?? match[2] ?? "");
    return [...listed, ...fenced]
        .map((line) => line.trim().replace(/^\$ /, ""))
        .filter((line) => line !== "" && !line.startsWith("#"));
}
function phrasesOf(text, heading, until) {
    const suffix = DONE_SUFFIX.exec(heading.text)?.[0] ?? "";
    const prefix = DONE_PREFIX.exec(heading.text)?.[0] ?? "";
    const body = text.slice(heading.textEnd, until);
    const line = STATUS_LINE.exec(body.split(/^ *(?:```|~~~)/m, 1)[0] ?? "");
    const [, label = "", word = ""] = line ?? [];
    const status = line ? { start: heading.textEnd + line.index + label.length, text: word } : undefined;
    return {
        prefix: { start: text.indexOf(prefix, heading.start), text: prefix },
        suffix: { start: heading.textEnd - suffix.length, text: suffix },
        status: statusOfPhrase(status) && status,
        unknown: statusOfPhrase(status) ? undefined : status?.text,
    };
}
const statusOfPhrase = (phrase) => phrase?.text === "✅" ? "done" : phrase && (0,vocabulary/* statusOfWord */.gQ)(phrase.text.replace(/^\W+/, ""));
function passedOver(path, { boxes, headings, quoted }, sections) {
    const own = new Set(sections.map(({ heading }) => heading));
    const isOutside = ({ under }) => !under.some((heading) => own.has(heading));
    const firsts = new Map();
    for (const box of boxes.filter((one) => isOutside(one) && !isTicked(one)).reverse())
        firsts.set(box.under.at(-1), box);
    const strays = headings.filter((heading) => heading.depth > 1 && !own.has(heading) && isOutside(heading) && looksLikeTask(heading.text));
    return [
        ...[...firsts].reverse().map(([heading, { line }]) => {
            const place = heading ? `under ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(heading.text))}` : "here";
            return `${path}:${line}: the open boxes ${place} are in no task's section, so they are not worked on.`;
        }),
        ...strays.map(({ line, text }) => `${path}:${line}: ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(text))} is not read as a task of its own.`),
        ...quoted
            .filter(({ text }) => looksLikeTask(text))
            .map(({ line }) => `${path}:${line}: this heading is not read as a task: it is in a code fence.`),
    ];
}
function sectionItems(path, found, sections) {
    const { text } = found;
    refuseTooMany(sections.map(({ heading }) => heading), path);
    const checks = validationCommands(text, found.headings);
    const nextStart = new Map(found.headings.map((heading, index) => [heading, found.headings[index + 1]?.start]));
    const made = (0,common_ids/* generatedIds */.y)(sections.flatMap(({ id, title }) => (id ? [] : { title: (0,common_ids/* plainLine */.h)(title), context: "" }))).values();
    const warnings = passedOver(path, found, sections);
    const items = sections.map(({ heading, id = made.next().value ?? "", title, boxes: steps }) => {
        const where = `${path}:${heading.line}`;
        const phase = [...heading.under, heading].map(({ text }) => (0,order/* phaseOf */.hU)(text)).findLast((one) => one !== undefined);
        const boxes = heading.box
            ? [heading.box]
            : steps.map((box) => ({ ...box, dropped: statusOfMark(box.mark) === "deferred" || isDropped(box.text) }));
        const { unknown, ...phrases } = phrasesOf(text, heading, nextStart.get(heading) ?? text.length);
        const said = phrases.prefix.text || phrases.suffix.text ? "done" : statusOfPhrase(phrases.status);
        const settled = (box) => isTicked(box) || box.dropped || box.mark === "-";
        const done = boxes.length > 0 ? boxes.every(settled) : said === "done";
        if (!done && said === "done")
            warnings.push(`${where}: ${id} says that it is done, but a box is open. It counts as open.`);
        if (!done && unknown && boxes.length === 0)
            warnings.push(`${where}: ${(0,decode/* quote */.hD)(unknown)} is not a known status, so ${id} counts as open.`);
        const isPutOff = isDropped(heading.text) || isDropped(title) || isForLater(heading.under, path);
        const body = (0,decode/* withLineFeeds */.gX)(text.slice(heading.start, heading.end)).trim();
        const status = heading.box ? statusOfMark(heading.box.mark) : said;
        const held = status === "blocked" || status === "deferred" ? status : isPutOff ? "deferred" : undefined;
        return {
            id,
            where,
            title: (0,common_ids/* plainLine */.h)(title) || id,
            done,
            held: done ? undefined : held,
            needs: statedNeeds(body, where),
            body: `${body}\n\n${contextNote(path)}`,
            checks,
            order: phase === undefined ? undefined : { step: phase },
            forPerson: (0,order/* saysForPerson */.lG)(title) || undefined,
            testsFirst: (0,order/* asksForFailingTests */.hN)(title) || undefined,
            span: { start: heading.start, end: heading.end },
            boxes,
            phrases: boxes.length > 0 ? undefined : phrases,
        };
    });
    return { items, warnings };
}

;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown/tables.js







const RULE = /^(?=.*\|)[\s|:]*-[\s|:-]*$/;
const COLUMNS = {
    status: /^(status|state|done)\??$/i,
    id: /\bid$/i,
    number: /^(#|no\.?|nr\.?)$/i,
    needs: /^(dependencies|depends( on)?|deps|blocked by)$/i,
    priority: /^priority$/i,
};
const TITLES = [
    /^(title|task name)$/i,
    /^(task|story|feature|step|stage|phase|milestone)$/i,
    /^(description|summary)$/i,
];
const CODE = /^[a-z]*-?\d[\w.-]*$/i;
const tables_SIGNS = [
    [/^[✓✔✅☑🟢]$/u, "done"],
    [/^[⛔🚫]$/u, "blocked"],
    [/^[-–—☐⬜🔲⏳🚧🔄🔴🟡❌]?$/u, "open"],
];
const plain = (cell) => (0,common_ids/* plainLine */.h)(cell?.text.replace(/\*\*|^`|`$/g, "") ?? "");
const wordsOf = (cell) => /^[^\p{L}\d]*(\p{L}+(?:[ '_-]\p{L}+)*)/u.exec(cell)?.[1] ?? "";
function statusOfCell(cell) {
    const { mark } = splitBox(cell);
    if (mark !== undefined)
        return statusOfMark(mark);
    const sign = cell.replace("\uFE0F", "");
    return (0,vocabulary/* statusOfWord */.gQ)(wordsOf(cell)) ?? tables_SIGNS.find(([signs]) => signs.test(sign))?.[1];
}
function cellsOf({ start, text }) {
    const cells = [...text.matchAll(/(?<=^|\|)((?:\\.|[^|])*)(?:\||$)/g)].map(({ index, 1: cell = "" }) => ({
        start: start + index + (cell.trim() === "" ? Math.min(cell.length, 1) : cell.length - cell.trimStart().length),
        text: cell.trim(),
    }));
    return cells.slice(/^\s*\|/.test(text) ? 1 : 0);
}
function fieldOf(name, text) {
    const code = text.includes("<") ? (0,markdown/* withoutCode */.MK)(text) : text;
    const broken = text.replace(/<br\s*\/?>/gi, (tag, at) => (code[at] === "<" ? "\n" : tag));
    const lines = broken.split("\n").filter((line) => line.trim());
    if (lines.length < 2)
        return `${name}: ${text}`;
    return [`${name}:`, ...lines.map((line) => line.trim().replace(/^(?!(?:[-*+•]|\d+[.)]) )/, "- "))].join("\n");
}
function rowsOf({ line, lines, under }) {
    const rule = lines.findIndex(({ text }) => RULE.test(text));
    const header = lines[rule - 1];
    const names = header ? cellsOf(header).map(plain) : [];
    const body = lines.slice(rule + 1).map(cellsOf);
    const column = (name) => names.findIndex((one) => name.test(one));
    const named = TITLES.map(column).filter((at) => at >= 0);
    const coded = named.find((at) => body.every((cells) => CODE.test(plain(cells[at]))));
    const title = named.find((at) => at !== coded) ?? coded;
    const id = [column(COLUMNS.id), coded ?? -1, column(COLUMNS.number)].find((at) => at >= 0) ?? -1;
    if (title === undefined || column(COLUMNS.status) < 0)
        return [];
    const rows = body.flatMap((cells, index) => {
        const cell = cells[column(COLUMNS.status)];
        if (!cell || plain(cells[title]) === "")
            return [];
        const fields = names.flatMap((name, at) => cells[at]?.text && cells[at] !== cell ? fieldOf(name, cells[at].text) : []);
        return [
            {
                line: line + rule + 1 + index,
                under,
                id: plain(cells[id]) || undefined,
                title: plain(cells[title]),
                cell,
                status: statusOfCell(cell.text),
                needs: plain(cells[column(COLUMNS.needs)])
                    .split(/\s*[,;]\s*/)
                    .filter((need) => !/^(none|n\/a|\W*)$/i.test(need)),
                priority: plain(cells[column(COLUMNS.priority)]),
                body: fields.join("\n"),
            },
        ];
    });
    return rows.filter(({ status }) => status).length * 2 >= rows.length ? rows : [];
}
function openRows(path, { tables }, items) {
    const names = items.flatMap(({ id, title, body }) => [id, title, /^Under: .*/.exec(body)?.[0] ?? ""]);
    const known = tables.length === 0 ? "" : [...new Set(names)].join("\n").toLowerCase();
    const repeats = ({ id, title }) => [title, ...(id && /[a-z]/i.test(id) ? [id] : [])].some((name) => known.includes(name.toLowerCase()));
    return tables.flatMap((table) => {
        const rows = rowsOf(table);
        const open = rows.find(({ status, cell }) => status === "open" && !cell.text.startsWith("["));
        return open && !rows.slice(0, 20).some(repeats)
            ? `${path}:${open.line}: the open rows of this table, such as ${(0,decode/* quote */.hD)(open.title)}, are not read as tasks.`
            : [];
    });
}
function tableItems(path, { tables }) {
    const all = /prd|requirements/i.test(external_node_path_.posix.basename(path)) ? [] : tables.flatMap(rowsOf);
    refuseTooMany(all, path);
    const rows = all.filter(({ status }) => status);
    const context = ({ under }) => under.map(({ text }) => text).join(" > ");
    const hasIds = new Set(rows.flatMap(({ id }) => id?.toLowerCase() ?? [])).size === rows.length;
    const made = (0,common_ids/* generatedIds */.y)(rows.map((row) => ({ title: row.title, context: context(row) })));
    const ids = new Set(rows.map(({ id }) => id));
    const spelledOut = (need, { id = "" }) => [need, id.replace(/\d+$/, "") + need].find((one) => ids.has(one)) ?? need;
    const items = rows.map((row, index) => {
        const { title, status, cell, needs, under } = row;
        const where = `${path}:${row.line}`;
        const priority = row.priority === "" ? undefined : (0,vocabulary/* priorityOf */.a2)(row.priority);
        const isPutOff = status === "open" && isForLater(under, path);
        return {
            id: (hasIds ? row.id : made[index]) ?? "",
            where,
            title,
            done: status === "done",
            held: status === "blocked" || status === "deferred" ? status : isPutOff ? "deferred" : undefined,
            priority,
            priorityWord: priority === undefined ? undefined : row.priority,
            needs: needs.map((id) => ({ id: spelledOut(id, row), where })),
            body: [context(row) && `Under: ${context(row)}`, row.body, contextNote(path)].filter(Boolean).join("\n\n"),
            checks: [],
            boxes: [],
            cell,
        };
    });
    const warnings = all
        .filter(({ status }) => !status)
        .map(({ line, cell }) => `${path}:${line}: this row is not read as a task: ${(0,decode/* quote */.hD)(cell.text)} is not a known status.`);
    return { items, warnings };
}
function usualCell(items, done) {
    const cells = items.flatMap((item) => (item.done === done && !item.held ? (item.cell?.text ?? []) : []));
    return (0,vocabulary/* commonest */.mS)(cells.filter((cell) => !/[\p{L}\d]/u.test(cell.replace(wordsOf(cell), ""))));
}
function oppositeCell(cell, done) {
    if (splitBox(cell).mark !== undefined)
        return done ? "[x]" : "[ ]";
    if (/^\P{ASCII}+$/u.test(cell))
        return done ? "✅" : "⬜";
    return (0,vocabulary/* opposite */.Qv)(wordsOf(cell), done);
}
function cellEdits(items, marks, was) {
    const [finished, open] = [usualCell(items, true), usualCell(items, false)];
    return items.flatMap(({ id, done, cell }) => {
        if (!cell || marks.get(id) !== !done)
            return [];
        const text = (done ? (was.get(id)?.cell?.text ?? open) : finished) ?? oppositeCell(cell.text, !done);
        return [{ start: cell.start, end: cell.start + cell.text.length, text }];
    });
}

;// CONCATENATED MODULE: ./lib/src/tasks/formats/markdown.js











function boxless(path, sections, items) {
    const named = new Set(items.map(({ title }) => /^\W*(\w+[ -]?\d[\w.]*\b)/.exec(title)?.[1]?.toLowerCase()));
    return sections
        .filter(({ id, heading, boxes }) => boxes.length === 0 && !named.has(id?.toLowerCase() ?? "") && !saysDone(heading))
        .map(({ heading: { line, text } }) => `${path}:${line}: ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(text))} has no "- [ ]" line, so it is not worked on.`);
}
const TO_DO = /^\W*(remaining|to[ -]?do|pending|backlog|in progress|open (tasks|items)|(high|medium|low) priority)\b/i;
function unboxedLists(path, { plainLists, boxes }) {
    const seen = new Set(boxes.flatMap(({ under }) => under));
    return plainLists.flatMap(({ line, under }) => {
        const heading = under.findLast(({ depth, text }) => depth > 1 && TO_DO.test(text));
        if (!heading || seen.has(heading))
            return [];
        seen.add(heading);
        return `${path}:${line}: the items under ${(0,decode/* quote */.hD)((0,common_ids/* plainLine */.h)(heading.text))} have no "[ ]", so they are not worked on.`;
    });
}
function itemsOf(text, path) {
    const found = outline(text, path);
    const { sections, isPlan } = findSections(found, path);
    const { items, warnings } = isPlan ? sectionItems(path, found, sections) : checklistItems(text, path, found.boxes);
    const rows = items.length === 0 ? tableItems(path, found) : undefined;
    if (rows?.items.length) {
        const read = new Set(rows.items.map(({ where }) => `${where}:`));
        const others = found.warnings.filter((warning) => !read.has(warning.slice(0, warning.indexOf(" ", path.length))));
        return { items: rows.items, warnings: [...others, ...rows.warnings], hasText: true };
    }
    const passedOver = [
        ...(isPlan ? [] : [...boxless(path, sections, items), ...unboxedLists(path, found)]),
        ...openRows(path, found, items),
    ];
    return {
        items,
        warnings: [...found.warnings, ...warnings, ...passedOver],
        hasText: found.hasText && found.boxes.length === 0,
    };
}
const replaced = ({ start, text }, by) => ({ start, end: start + text.length, text: by });
function phraseEdits({ prefix, suffix, status }, word, was) {
    if (word !== undefined)
        return [status ? replaced(status, word) : replaced(suffix, " (done)")];
    const reopened = statusOfPhrase(status) === "done" && status;
    const open = reopened
        ? [replaced(reopened, was?.phrases?.status?.text ?? (0,vocabulary/* opposite */.Qv)(reopened.text.replace(/^\W+/, ""), false))]
        : [];
    return [...[prefix, suffix].filter(({ text }) => text !== "").map((phrase) => replaced(phrase, "")), ...open];
}
function boxEdits({ boxes }, tick, was) {
    const set = (box, mark) => replaced({ start: box.markAt, text: box.mark }, mark);
    if (tick !== undefined)
        return boxes.filter((box) => !isTicked(box) && !box.dropped).map((box) => set(box, tick));
    const earlier = new Map();
    for (const box of was?.boxes ?? [])
        earlier.get(box.text)?.push(box) ?? earlier.set(box.text, [box]);
    const restored = boxes.map((box) => earlier.get(box.text)?.shift() ?? (box.dropped ? box : { ...box, mark: " " }));
    const opens = restored.some((box) => !isTicked(box) && !box.dropped && !(box.mark === "-" && box.text === undefined));
    return boxes.map((box, index) => set(box, opens ? (restored[index]?.mark ?? " ") : " "));
}
const uncoloured = {
    async read(text, { path }) {
        const { items, warnings: skipped, hasText } = itemsOf(text, path);
        const { tasks, warnings } = (0,graph/* link */.n)(items.map(({ boxes: _, phrases: __, cell: ___, ...draft }) => draft));
        const none = `${path} has no task: no "- [ ]" line, and no "### Task 1:" section.`;
        if (tasks.length === 0 && hasText) {
            const fix = `To turn its text into tasks, run \`ralph plan ${path}\`. If the list is elsewhere, set "tasks".`;
            throw new file_source/* NoTasks */.cB("invalid", [none, ...skipped.slice(0, 1), fix].join(" "));
        }
        return { tasks, files: [], warnings: [...(tasks.length === 0 ? [none] : []), ...skipped, ...warnings] };
    },
    edits(text, path, marks, earlier) {
        const { items } = itemsOf(text, path);
        const before = earlier === undefined ? [] : itemsOf(earlier, path).items.filter(({ done }) => !done);
        const was = new Map(before.map((item) => [item.id, item]));
        if (items[0]?.cell)
            return cellEdits(items, marks, was);
        const used = (0,vocabulary/* commonest */.mS)(items.flatMap(({ boxes }) => boxes.filter(isTicked).map(({ mark }) => mark.trim())));
        const tick = used ?? (items.some(({ id }) => /^T\d/.test(id)) ? "X" : "x");
        const statuses = items.flatMap(({ phrases }) => phrases?.status ?? []);
        const usual = (0,vocabulary/* commonest */.mS)(statuses.filter((status) => statusOfPhrase(status) === "done").map(({ text }) => text));
        return items.flatMap((item) => {
            const { id, done, phrases } = item;
            if (marks.get(id) !== !done)
                return [];
            if (!phrases)
                return boxEdits(item, done ? undefined : tick, was.get(id));
            const word = usual ?? (0,vocabulary/* opposite */.Qv)(phrases.status?.text.replace(/^\W+/, "") ?? "", true);
            return phraseEdits(phrases, done ? undefined : word, was.get(id));
        });
    },
};
function withoutColours(text) {
    const COLOUR = /\x1b\[[\d;:]*[mK]/g;
    let removed = 0;
    const codes = [...text.matchAll(COLOUR)].map(({ 0: code, index }) => {
        removed += code.length;
        return { offset: index + code.length - removed, removed };
    });
    return {
        plain: text.replace(COLOUR, ""),
        at: (offset) => offset + (codes.findLast((code) => code.offset <= offset)?.removed ?? 0),
    };
}
const markdown_markdown = {
    async read(text, where) {
        const { plain, at } = withoutColours(text);
        const list = await uncoloured.read(plain, where);
        const placed = (task) => ({
            ...task,
            span: task.span && { start: at(task.span.start), end: at(task.span.end - 1) + 1 },
        });
        return plain === text ? list : { ...list, tasks: list.tasks.map(placed) };
    },
    edits(text, path, marks, earlier) {
        const { plain, at } = withoutColours(text);
        return uncoloured
            .edits(plain, path, marks, earlier && withoutColours(earlier).plain)
            .map(({ start, end, text: by }) => ({
            start: at(start),
            end: end > start ? at(end - 1) + 1 : at(start),
            text: by,
        }));
    },
};


/***/ })

};
