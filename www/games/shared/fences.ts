// Reads what an author has written inside the element: code fences, and a script that holds JSON.

export interface Fence {
  /** In lower case, as the author or a highlighter labels it. */
  language: string;
  text: string;
  isHidden: boolean;
}

// Pygments puts line numbers in a block of their own.
const FENCE = "pre:not(.linenos pre, .gutter pre), script:not([src])";

export function fencesIn(element: Element): Fence[] {
  return [element, ...strayBlocks(element)].flatMap((block) =>
    [block, ...block.querySelectorAll(FENCE)]
      .filter((each) => each.matches(FENCE))
      .map((fence) => read(fence, block)),
  );
}

/**
 * Markdown may open the tag in one paragraph and close it in another. A browser then ends the
 * element with the first, and leaves its content between that and an empty paragraph.
 */
function strayBlocks({ parentElement, nextSibling }: Element): Element[] {
  if (parentElement?.localName !== "p" || nextSibling) return [];
  const blocks: Element[] = [];
  let next = parentElement.nextElementSibling;
  for (; next?.matches("script, pre, :has(pre)"); next = next.nextElementSibling) blocks.push(next);
  return next?.matches("p:empty") ? blocks : [];
}

function read(fence: Element, block: Element): Fence {
  const wrappers = ancestry(fence.querySelector("code") ?? fence, block);
  const text = textOf(wrappers[0] ?? fence);
  const labels = wrappers.map((each) => `${each.className} ${each.getAttribute("type")}`).join(" ");
  const label = /\b(?:language-|lang-|highlight-|application\/)(\w+)/.exec(labels)?.[1];
  // Some sites drop a fence's label, and a script's type.
  const isJson = text.replace(/^\s*\/\/.*/gm, "").trimStart()[0] === "{";
  const unlabelled = isJson ? "json" : fence.localName === "pre" ? "python" : "";
  return {
    language: label?.toLowerCase() ?? unlabelled,
    text,
    isHidden: wrappers.some((each) => each.hasAttribute("hidden")),
  };
}

/** Up to the block, unless that is the element itself. */
function ancestry(inner: Element | null, block: Element): Element[] {
  if (!inner || inner.localName === "plylab-game") return [];
  return [inner, ...(inner === block ? [] : ancestry(inner.parentElement, block))];
}

/** Without the indentation and the blank lines that come of writing it inside a tag. */
function textOf(fence: Element): string {
  const copy = fence.cloneNode(true) as Element;
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
  const text = (copy.textContent ?? "").replaceAll("\u00a0", " ").replace(/^\s*\n/, "");
  const lines = text.trimEnd().split("\n");
  const indent = Math.min(...lines.map((line) => line.search(/\S/)).filter((at) => at >= 0));
  return `${lines.map((line) => line.slice(indent)).join("\n")}\n`;
}
