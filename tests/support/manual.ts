import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";
import { expect } from "./test.js";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
export const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** The manual's code blocks in one language. */
export function examples(language) {
  const pattern = new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs");
  const blocks = PAGES.flatMap((page) => [...read(page).matchAll(pattern)]);
  expect(blocks.length).toBeGreaterThan(0);
  return blocks.map(([, code]) => code);
}
