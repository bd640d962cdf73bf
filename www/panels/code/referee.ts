// Asks the engine, off the page's thread, for what a reader's code is held against.

import type { GameOptions } from "../../engine/game.js";
import type { Case } from "../../engine/types/check.js";
import type { Task } from "../../games/module.js";
import { ToolClient } from "../tool-client.js";
import type { Visits } from "./protocol.js";
import type { Comparison, Question } from "./referee-worker.js";
import RefereeWorker from "./referee-worker.js?worker&inline";

let last: { key: string; cases: Case[] } | undefined;

export async function casesFor(game: string, options: GameOptions, task: Task): Promise<Case[]> {
  const key = JSON.stringify([game, options, task]);
  if (last?.key !== key) last = { key, cases: await ask<Case[]>({ game, options, task }) };
  return last.cases;
}

/** The tree of a reader's search, beside what ours find in the same position. */
export function compare(
  game: string,
  position: string,
  visits: Visits | undefined,
): Promise<Comparison> {
  return ask({ game, position, visits });
}

function ask<Answer>(question: Question): Promise<Answer> {
  const client = new ToolClient<Question>(question.game, RefereeWorker);
  return client.ask<Answer>(question).finally(() => client.stop());
}
