export const id = 777;
export const ids = [777];
export const modules = {

/***/ 2777:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  markdown: () => (/* binding */ markdown)
});

// EXTERNAL MODULE: ./lib/dist/src/config/text.js + 1 modules
var config_text = __webpack_require__(1918);
// EXTERNAL MODULE: ./lib/dist/src/tasks/graph.js
var graph = __webpack_require__(8816);
// EXTERNAL MODULE: ./lib/dist/src/tasks/ids.js
var ids = __webpack_require__(1774);
// EXTERNAL MODULE: ./lib/dist/src/tasks/limits.js
var limits = __webpack_require__(690);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(5251);
// EXTERNAL MODULE: ./lib/dist/src/tasks/value.js
var value = __webpack_require__(233);
;// CONCATENATED MODULE: ./lib/dist/src/tasks/markdown-outline.js



const BOX = /^\[( *| ?[xX✓✔✅☑]\uFE0F? ?|[~/>!?-])\](?![([])/;
const LOOKS_LIKE_BOX = /^\s*[-*+•–]\s*\[[ xX]?\](?![([])/;
/** Only the blocks matter here, so inline syntax is not parsed. */
function blocksOf(text, path) {
    const parser = new markdown_it/* default */.A("commonmark", { maxNesting: Number.POSITIVE_INFINITY });
    parser.core.ruler.enableOnly(["normalize", "block"]);
    parser.block.ruler.disable("reference");
    let count = 0;
    parser.block.ruler.before("code", "limits", (state, line) => {
        // A level of a list is two to the parser: the list and its item.
        if (state.level > limits/* LIMITS */.b1.depth * 2)
            throw (0,limits/* tooDeep */.DI)({ where: `${path}:${line + 1}` });
        if (++count > limits/* LIMITS */.b1.parts)
            throw (0,limits/* tooManyParts */.gv)({ where: `${path}:${line + 1}` });
        return false;
    });
    return parser.parse(text, {});
}
/** Why a line that looks like a task is none, for a block where that is unlikely to be meant. */
function doubtAbout({ type, content, map }) {
    const lines = (map?.[1] ?? 0) - (map?.[0] ?? 0);
    if (type === "code_block")
        return "it is indented as code";
    if (type === "inline")
        return 'a task starts with "- [ ] " on a line of its own';
    if (type === "fence")
        return content.replace(/\n$/, "").split("\n").length === lines - 1
            ? "the code fence above it is not closed"
            : undefined;
    if (type !== "html_block")
        return undefined;
    if (!content.trimStart().startsWith("<!--"))
        return "it needs an empty line after the HTML above it";
    return content.includes("-->") ? undefined : "the comment above it is not closed";
}
/** The headings and checkboxes of a Markdown file. Those in fences and comments are not part of it. */
function outline(written, path) {
    // Editors and chat programs put no-break spaces in indentation and boxes. Offsets stay as they are.
    const text = written.replaceAll("\u00A0", " ");
    const conflict = /^<{7}( .*)?$/m.exec(text);
    if (conflict && /^>{7}( |$)/m.test(text)) {
        const where = `${path}:${text.slice(0, conflict.index).split(/\r\n?|\n/).length}`;
        throw (0,value/* faultAt */.ux)({ where }, "this is a merge conflict marker. Finish the merge.");
    }
    const tokens = blocksOf(text, path);
    const starts = [0];
    for (const { index, 0: ending } of text.matchAll(/\r\n?|\n/g))
        starts.push(index + ending.length);
    const startOf = (line) => starts[line] ?? text.length;
    const lineAt = (line) => text.slice(startOf(line), startOf(line + 1));
    const found = { headings: [], boxes: [], warnings: [] };
    let under = [];
    /** For each open list item, whether it or one around it has a box. */
    const items = [];
    function addHeading(depth, { content, map }) {
        const [line, next] = map ?? [0, 1];
        const start = startOf(line);
        for (const open of under)
            if (open.depth >= depth)
                open.end = start;
        const last = content.slice(content.lastIndexOf("\n") + 1).trim();
        const textEnd = startOf(next - 1) + lineAt(next - 1).lastIndexOf(last) + last.length;
        const [prefix = "", mark] = BOX.exec(content) ?? [];
        const box = mark === undefined ? undefined : { mark, markAt: text.indexOf("[", start) + 1 };
        const heading = {
            depth,
            text: content.slice(prefix.length),
            box,
            line: line + 1,
            start,
            textEnd,
            end: text.length,
        };
        under = [...under.filter((open) => open.depth < depth), heading];
        found.headings.push(heading);
    }
    for (const [index, token] of tokens.entries()) {
        const [line, next] = token.map ?? [0, 0];
        const nested = items.at(-1) ?? false;
        if (token.type === "list_item_open") {
            const first = /^(paragraph|heading)_open$/.test(tokens[index + 1]?.type ?? "") ? tokens[index + 2] : undefined;
            const [prefix, mark] = BOX.exec(first?.content ?? "") ?? [];
            items.push(nested || mark !== undefined);
            if (!first || !prefix || mark === undefined)
                continue;
            const markAt = text.indexOf("[", startOf(line)) + 1;
            const place = { line: line + 1, start: startOf(line), end: startOf(next) };
            found.boxes.push({ mark, markAt, text: first.content.slice(prefix.length), ...place, nested, under });
        }
        else if (token.type === "list_item_close")
            items.pop();
        else if (token.type === "heading_open" && !nested)
            addHeading(Number(token.tag[1]), tokens[index + 1] ?? token);
        else if (token.content.includes("[") && !(nested && token.type !== "inline")) {
            const at = token.content.split("\n").findIndex((one) => LOOKS_LIKE_BOX.test(one));
            const doubt = at < 0 ? undefined : doubtAbout(token);
            const where = `${path}:${line + at + (token.type === "fence" ? 2 : 1)}`;
            if (doubt)
                found.warnings.push(`${where}: this box is not read as a task: ${doubt}.`);
        }
    }
    return found;
}

// EXTERNAL MODULE: ./lib/dist/src/tasks/vocabulary.js
var vocabulary = __webpack_require__(5438);
;// CONCATENATED MODULE: ./lib/dist/src/tasks/markdown.js






const SECTION = /^\W*(task|iteration)\s+(\d[\w.]*?)[*_]*(?:\s*[:–—]|\.?\s+-|\.\s|$)[*_]*\s*(.*)$/is;
/** A section with no box is marked in its heading. */
const DONE_SUFFIX = " (done)";
const SAYS_DONE = / ?(?:[([](?:done|completed?)[)\]]|✅)$/i;
const COMMENTS = /<!--[\s\S]*?(?:-->|$)/g;
const SPEC_KIT = /^[\s*[]*(T\d{2,}[a-z]?)\b[*\]:]*((?:\s*\[(?:P|US\d+)\])*)/i;
const OPTIONAL = /^\W*(optional|future|nice[ -]to[ -]have)\b/i;
const isTicked = ({ mark }) => /[x✓✔✅☑]/i.test(mark);
/** In a section, a step that was dropped with `[-]` is as good as done. */
const isSettled = (box, section) => isTicked(box) || (section !== undefined && box.mark === "-");
const contextNote = (path) => `This task is from ${path}, which may say more about the work as a whole.`;
function refuseTooMany(tasks, path) {
    const extra = tasks[limits/* LIMITS */.b1.tasks];
    if (extra)
        throw (0,limits/* tooLong */.Po)({ where: `${path}:${extra.line}` });
}
/** The commands under "Validation Commands": in code spans of a list, or in a fence. */
function validationCommands(text, headings) {
    const section = headings.find((heading) => /^\W*validation commands\b/i.test(heading.text));
    if (!section)
        return [];
    const next = headings[headings.indexOf(section) + 1];
    const body = (0,config_text/* withLineFeeds */.gX)(text.slice(section.textEnd, next?.start)).replace(COMMENTS, "");
    const fences = /^ *(```|~~~).*\n([\s\S]*?)^ *\1/gm;
    const fenced = [...body.matchAll(fences)].flatMap((match) => (match[2] ?? "").replace(/\\\n/g, " ").split("\n"));
    const listed = [
        ...body.replace(fences, "").matchAll(/^ *(?:[-*+]|\d+[.)]) +(?:[^`\n]*`([^`\n]+)`|([^`\n]+)$)/gm),
    ].map((match) => match[1] ?? match[2] ?? "");
    return [...listed, ...fenced]
        .map((line) => line.trim().replace(/^\$ /, ""))
        .filter((line) => line !== "" && !line.startsWith("#"));
}
function sectionItems(text, path, headings, boxes) {
    const sections = new Map(headings.filter(({ depth, text }) => depth > 1 && SECTION.test(text)).map((heading) => [heading, []]));
    const depth = [...sections.keys()].reduce((least, heading) => Math.min(least, heading.depth), 6);
    for (const box of boxes)
        sections.get(box.under.find((heading) => heading.depth === depth))?.push(box);
    const checks = validationCommands(text, headings);
    const outermost = [...sections].filter(([heading]) => heading.depth === depth);
    refuseTooMany(outermost.map(([heading]) => heading), path);
    return outermost.map(([heading, steps]) => {
        const own = heading.box ? [heading.box] : steps;
        const suffixed = SAYS_DONE.test(heading.text);
        const [, word = "", number, title = ""] = SECTION.exec(heading.text.replace(SAYS_DONE, "")) ?? [];
        const id = `${word.charAt(0).toUpperCase()}${word.slice(1).toLowerCase()} ${number}`;
        const done = own.length > 0 ? own.every((box) => isSettled(box, heading)) : suffixed;
        const body = `${(0,config_text/* withLineFeeds */.gX)(text.slice(heading.start, heading.end)).trim()}\n\n${contextNote(path)}`;
        return {
            id,
            where: `${path}:${heading.line}`,
            title: (0,ids/* plainLine */.h)(title) || id,
            done,
            needs: [],
            body,
            checks,
            boxes: own,
            heading,
        };
    });
}
function checklistItems(text, path, all) {
    const boxes = all.filter((box) => !box.nested && box.text.trim() !== "");
    refuseTooMany(boxes, path);
    const rankOf = (box) => box.under
        .map((heading) => /^\W*(critical|high|medium|low)\W+priority/i.exec(heading.text)?.[1]?.toLowerCase())
        .findLast((rank) => rank !== undefined);
    const ranked = boxes.some((box) => rankOf(box) !== undefined);
    const parts = boxes.map((box) => {
        const [prefix = "", id] = SPEC_KIT.exec(box.text) ?? [];
        const title = (0,ids/* plainLine */.h)(box.text.slice(prefix.length).replace(COMMENTS, ""));
        return { box, id: id?.toUpperCase(), title, context: box.under.map((heading) => heading.text).join(" > ") };
    });
    const made = (0,ids/* madeIds */.U)(parts.filter(({ id }) => id === undefined)).values();
    return parts.map(({ box, id = made.next().value ?? "", title, context }) => {
        const where = `${path}:${box.line}`;
        const optional = /fix_plan\.md$/i.test(path) && box.under.some((heading) => heading.depth > 1 && OPTIONAL.test(heading.text));
        const needs = /\(depends on ([^)]*)\)/i.exec(box.text)?.[1]?.match(/\bT\d{2,}[a-z]?\b/gi) ?? [];
        return {
            id,
            where,
            title: title || id,
            done: isTicked(box),
            held: isTicked(box)
                ? undefined
                : box.mark === "!"
                    ? "blocked"
                    : optional || box.mark === "-"
                        ? "deferred"
                        : undefined,
            priority: ranked ? (0,vocabulary/* priorityOf */.a2)(rankOf(box) ?? "medium") : undefined,
            priorityWord: ranked ? (rankOf(box) ?? "medium") : undefined,
            needs: needs.map((need) => ({ id: need, where })),
            body: [context && `Under: ${context}`, (0,config_text/* withLineFeeds */.gX)(text.slice(box.start, box.end)).trimEnd(), contextNote(path)]
                .filter(Boolean)
                .join("\n\n"),
            checks: [],
            boxes: [box],
        };
    });
}
function itemsOf(text, path) {
    const { headings, boxes, warnings } = outline(text, path);
    const sections = sectionItems(text, path, headings, boxes);
    const isPlan = sections.length > 0 && (boxes.length === 0 || sections.some((section) => section.boxes.length > 0));
    return { items: isPlan ? sections : checklistItems(text, path, boxes), warnings };
}
/** `was` is the item in an earlier version, where it was open. Each of its boxes gets back the mark that it had. */
function editsOf({ boxes, heading }, done, tick, was) {
    if (heading && boxes.length === 0) {
        const end = heading.textEnd;
        const suffix = SAYS_DONE.exec(heading.text)?.[0] ?? "";
        return [done ? { start: end, end, text: DONE_SUFFIX } : { start: end - suffix.length, end, text: "" }];
    }
    const earlier = new Map();
    for (const { text, mark } of was?.boxes ?? [])
        earlier.get(text)?.push(mark) ?? earlier.set(text, [mark]);
    const restored = boxes.map((box) => earlier.get(box.text)?.shift() ?? (heading && box.mark === "-" ? "-" : " "));
    // The step that was open may be gone since, and the task still has to open.
    const opens = restored.some((mark) => !isSettled({ mark }, heading));
    return boxes.flatMap((box, index) => {
        if (done && isSettled(box, heading))
            return [];
        const text = done ? tick : opens ? (restored[index] ?? " ") : " ";
        return [{ start: box.markAt, end: box.markAt + box.mark.length, text }];
    });
}
/** A checklist, spec-kit's `T012` lines, or a plan of `### Task N:` sections. */
const markdown = {
    async read(text, { path }) {
        const { items, warnings: doubts } = itemsOf(text, path);
        const { tasks, warnings } = (0,graph/* link */.n)(items.map(({ boxes: _, heading: __, ...draft }) => draft));
        const none = tasks.length === 0 ? [`${path} has no task: no "- [ ]" line, and no "### Task 1:" section.`] : [];
        return { tasks, files: [], warnings: [...none, ...doubts, ...warnings] };
    },
    edits(text, path, marks, earlier) {
        const { items } = itemsOf(text, path);
        const before = earlier === undefined ? [] : itemsOf(earlier, path).items.filter(({ done }) => !done);
        const was = new Map(before.map((item) => [item.id, item]));
        const used = (0,vocabulary/* commonest */.mS)(items.flatMap(({ boxes }) => boxes.filter(isTicked).map(({ mark }) => mark.trim())));
        const tick = used ?? (items.some(({ id }) => /^T\d/.test(id)) ? "X" : "x");
        return items.flatMap((item) => marks.get(item.id) === !item.done ? editsOf(item, !item.done, tick, was.get(item.id)) : []);
    },
};


/***/ })

};
