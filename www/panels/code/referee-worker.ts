// Answers one question of referee.ts.

import { casesOf } from "../../engine/code.js";
import type { GameOptions } from "../../engine/game.js";
import type { Lab } from "../../engine/lab.js";
import { countNodes, type GamePosition, type Recording, recordVisits } from "../../engine/trace.js";
import type { Task } from "../../games/module.js";
import { serveQuestions } from "../serve-tool.js";
import { Trace } from "../tree/minimax/trace.js";
import type { Visits } from "./protocol.js";

export type Question =
  | { game: string; options: GameOptions; task: Task }
  | (GamePosition & { visits: Visits | undefined });

export interface Comparison {
  recording: Recording;
  /** The true value for the side to move. */
  value: number;
  /** The positions that each of our searches visits. */
  minimax: number;
  alphaBeta: number;
}

const NO_VISITS = { parents: new Uint32Array(), moves: new Uint32Array(), names: [] };

function answer(lab: Lab, question: Question): unknown {
  if ("task" in question)
    return casesOf(lab.newGame(question.game, question.options), question.task);
  const { visits, ...subject } = question;
  const { over } = lab.newGame(subject.game, { position: subject.position });
  const count = (pruning: boolean) => (over ? 1 : countNodes(lab, subject, { pruning }));
  // Where a search stops at once, its one node has the true value.
  const root = recordVisits(lab, subject, NO_VISITS);
  return {
    recording: recordVisits(lab, subject, visits ?? NO_VISITS),
    value: new Trace(root.nodes, root.summary).root.score,
    minimax: count(false),
    alphaBeta: count(true),
  } satisfies Comparison;
}

serveQuestions(answer);
