// Makes a reader's JavaScript into a `Listing` for the sandbox. Every line keeps its number.

import { type Node, parse } from "acorn";
import { full } from "acorn-walk";
import { faultError } from "./faults.js";
import type { Fault } from "./protocol.js";
import { functionName, type Source } from "./source.js";

const [TICK, THROWING] = ["$plylabTick", "$plylabThrowing"];

/** It throws a syntax error with its line, which browsers do not all give. */
export function instrument(source: Source): string {
  const name = functionName(source);
  const result = `return typeof ${name} === "function" ? ${name} : undefined;`;
  return `plylab.provide(function (${TICK}, ${THROWING}) {${withTicks(source)}
    ;return (() => {${source.glue}\n;${result}})();});`;
}

function withTicks(source: Source): string {
  const insertions: [offset: number, text: string][] = [];
  const wrap = ({ start, end }: Node, call: string, { loc }: Node) =>
    insertions.push([start, `{${call}(${loc?.start.line});`], [end, "}"]);
  full(parsed(source), (node) => {
    if (/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type) && "body" in node)
      wrap(node.body as Node, TICK, node);
    if (node.type === "ThrowStatement") wrap(node, THROWING, node);
  });
  // From the end, so that offsets hold. Where one statement ends and the next starts, "}" leads.
  insertions.sort(
    ([a, first], [b, second]) => b - a || Number(first === "}") - Number(second === "}"),
  );
  return insertions.reduce(
    (code, [at, text]) => code.slice(0, at) + text + code.slice(at),
    source.code,
  );
}

function parsed(source: Source): Node {
  try {
    return parse(source.code, { ecmaVersion: "latest", locations: true, allowHashBang: false });
  } catch (thrown) {
    throw faultError(syntaxFault(thrown), source);
  }
}

/** What the parser has thrown. */
export function syntaxFault(thrown: unknown): Fault {
  const { message, loc } = thrown as SyntaxError & { loc?: { line: number } };
  const detail = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
  return { kind: "syntax", detail, line: loc?.line };
}
