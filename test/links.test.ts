import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const filesIn = (folder, name) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .map((path) => `${folder}/${path}`)
    .filter((path) => name.test(path) && !path.includes("node_modules"));

function isThere(path, anchor) {
  if (!existsSync(join(ROOT, path)) || !anchor) return existsSync(join(ROOT, path));
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-");
  return (read(path).match(/^#+ .*/gm) ?? []).map(slug).includes(anchor);
}

test("every link in the manual, and every page that the product names, is there", () => {
  const pages = [
    "README.md",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    ...filesIn("docs", /\.md$/),
    ...filesIn("examples", /\.md$/),
  ];
  const links = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => [
      page,
      path ? join(dirname(page), path) : page,
      anchor,
    ]),
  );
  const named = ["src", "app", "examples"]
    .flatMap((folder) => filesIn(folder, /\.(ts|yml|service)$/))
    .flatMap((file) =>
      [...read(file).matchAll(/\b(docs\/[\w-]+\.md)#?([\w-]*)/g)].map(([, path, anchor]) => [file, path, anchor]),
    );
  expect(links.length).toBeGreaterThan(50);
  expect([...links, ...named].filter(([, path, anchor]) => !isThere(path, anchor))).toEqual([]);
});

test("the first page has under 800 words, and the manual under 18,000", () => {
  const words = (path) => read(path).split(/\s+/).length;
  expect(words("docs/first-night.md")).toBeLessThan(800);
  expect(filesIn("docs", /\.md$/).reduce((sum, path) => sum + words(path), 0)).toBeLessThan(18_000);
});
