// Runs a reader's own rules in a sandbox, and asks the AI there about each of their positions.

import { parse } from "acorn";
import { fromFailure } from "../../engine/error.js";
import { tooSlow } from "../../engine/match.js";
import { DEFINED_FILE, wasmBytes } from "../../engine/wasm-files.js";
import { DEFINED, type Language, loadMessages } from "../../locales/languages.js";
import { BOT } from "../panel.js";
import { faultError } from "./faults.js";
import { syntaxFault } from "./instrument.js";
import { UNWATCHED_SECONDS } from "./player.js";
import { Sandbox } from "./sandbox/frame.js";
import type { Advice } from "./sandbox/rules.js";
import runner from "./sandbox/runner.js?script";

export async function solve(
  rules: string,
  language: Language,
  site: URL,
  signal: AbortSignal,
): Promise<Advice[]> {
  const [wasm] = await Promise.all([
    wasmBytes(DEFINED_FILE),
    ...[BOT, DEFINED].map((part) => loadMessages(language, part)),
  ]);
  try {
    parse(rules, { ecmaVersion: "latest", sourceType: "module", locations: true });
  } catch (thrown) {
    throw faultError(syntaxFault(thrown));
  }
  signal.throwIfAborted();
  const sandbox = new Sandbox();
  signal.addEventListener("abort", () => sandbox.close());
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    await sandbox.start(runner, site);
    timer = setTimeout(() => sandbox.close(tooSlow(UNWATCHED_SECONDS)), UNWATCHED_SECONDS * 1000);
    const { answer, fault, failure } = await sandbox.ask({ type: "solve", wasm, rules }, () => {});
    if (fault) throw faultError({ ...fault, kind: "threw" });
    if (failure)
      throw fromFailure({
        code: String(failure.code),
        args: { ...failure.args },
        message: String(failure.message),
      });
    return (Array.isArray(answer) ? answer : []).map(plainAdvice);
  } finally {
    clearTimeout(timer);
    sandbox.close();
  }
}

function plainAdvice(given: unknown): Advice {
  const { state, move, winIn }: Partial<Advice> = Object(given);
  return { state: { ...state }, move: String(move), winIn: Number(winIn) || null };
}
