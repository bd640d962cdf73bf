// A figure as text to paste.

import type { Fence } from "../../games/shared/fences.js";
import { fetchFile } from "../downloads.js";
import type { Figure } from "./figure.js";
import type { Heights } from "./preview.js";

const FLAGS = ["autoplay", "loop", "readonly"];
const LINE = 60;
/** A difference in height, in pixels, that is not worth a longer tag. */
const SLIGHT = 16;

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

/** JSON reads best between single quotes. */
function attribute([name, value]: [string, string]): string {
  if (FLAGS.includes(name)) return name;
  const text = escaped(value).replaceAll("\n", "&#10;");
  const isJson = text.includes('"') && !text.includes("'");
  return isJson ? `${name}='${text}'` : `${name}="${text.replaceAll('"', "&quot;")}"`;
}

function htmlFence({ language, text, isHidden }: Fence): string {
  return `<pre${isHidden ? " hidden" : ""}><code class="language-${language}">${escaped(text)}</code></pre>`;
}

/** An attribute cannot hold a media query, so the window's width switches between the two. */
function reserved({ article, phone }: Heights): string {
  const [least, most] = [Math.min(article, phone), Math.max(article, phone)];
  const excess = phone > article ? "640px - 100vw" : "100vw - 640px";
  return most - least < SLIGHT ? `${least}px` : `clamp(${least}px, (${excess}) * 99, ${most}px)`;
}

/** An element that is not yet defined is inline, and would ignore its height. */
function tag({ attributes, fences }: Figure, height: Heights, write = htmlFence): string {
  const style = `display:block; min-height:${reserved(height)}`;
  const lines = ["<plylab-game"];
  for (const each of Object.entries({ ...attributes, style }).map(attribute)) {
    const last = lines.pop() ?? "";
    lines.push(...(last.length + each.length < LINE ? [`${last} ${each}`] : [last, `  ${each}`]));
  }
  return `${lines.join("\n")}>${fences.map((fence) => `\n${write(fence)}\n`).join("")}</plylab-game>`;
}

function script(site: URL | undefined): string {
  const address = site && new URL("plylab.js", site).href;
  return address ? `<script type="module" src="${escaped(address)}"></script>\n` : "";
}

export function html(figure: Figure, height: Heights, site: URL | undefined): string {
  return script(site) + tag(figure, height);
}

export function markdown(figure: Figure, height: Heights, site: URL | undefined): string {
  const fence = (each: Fence) => {
    const runs = each.text.match(/`{3,}/g) ?? [];
    const marks = "`".repeat(Math.max(2, ...runs.map(({ length }) => length)) + 1);
    return `\n${each.isHidden ? htmlFence(each) : `${marks}${each.language}\n${each.text}${marks}`}\n`;
  };
  return `${script(site)}\n<div>\n${tag(figure, height, fence)}\n</div>`.trimStart();
}

export function iframe({ link }: Figure, height: number, site: URL, title: string): string {
  const address = escaped(new URL(`embed.html#${link}`, site).href);
  return `<iframe src="${address}" title="${title}" width="100%" height="${height}" frameborder="0" loading="lazy"></iframe>`;
}

/** A page with all of Plylab inside. Only Python is still fetched, from `site`. */
export async function wholePage(
  figure: Figure,
  height: Heights,
  site: URL,
  title: string,
): Promise<string> {
  const bytes = await fetchFile("site", new URL("plylab.standalone.js", site).href);
  // Either of these would end the script, or keep it from ending.
  const code = new TextDecoder().decode(bytes).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const hasCode = figure.attributes.show === "code";
  const attributes = { ...figure.attributes, ...(hasCode && { site: site.href }) };
  return `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${tag({ ...figure, attributes }, height)}
<script>${code}</script>
`;
}
