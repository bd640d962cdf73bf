// Quotes the Rust source. rustfmt's layout makes an item's end easy to find.

import { html } from "lit-html";

const KEYWORDS =
  "as break const continue dyn else enum fn for if impl in let loop match mut pub return self struct trait type while";
const TOKENS = new RegExp(
  `(//.*|"[^"\\n]*"|\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b|\\b\\d[\\d._]*\\b)`,
);

/** The item whose first line holds `opening`, with the comments above it. */
export function rustItem(file: string, opening: string): string {
  const lines = file.split(/\r?\n/);
  const start = lines.findIndex((line) => line.includes(opening) && !line.trim().startsWith("//"));
  const indent = lines[start]?.search(/\S/);
  if (indent === undefined) throw new Error(`The source has no "${opening}".`);
  let first = start;
  while (/^\s*(\/\/|#\[)/.test(lines[first - 1] ?? "")) first--;
  const last = lines.indexOf(`${" ".repeat(indent)}}`, start);
  return lines
    .slice(first, last + 1)
    .map((line) => line.slice(indent))
    .join("\n");
}

export function highlight(code: string): unknown[] {
  const kind = (token: string) =>
    token.startsWith("//") ? "comment" : /^["\d]/.test(token) ? "literal" : "keyword";
  return code
    .split(TOKENS)
    .map((part, index) =>
      index % 2 === 0 ? part : html`<span class=${kind(part)}>${part}</span>`,
    );
}
