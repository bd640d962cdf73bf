// Recorded searches, for the stepper. The whole engine must have started.

import { call } from "./boundary.js";
import type { Summary } from "./types/trace.js";
import { count_nodes, RawTrace } from "./wasm/plylab.js";

export interface Question {
  /** Without a game, `text` is a tree of numbers. With one, it is a position. */
  game?: string;
  text: string;
  /** JSON text. */
  options: string;
}

export interface Recording {
  words: Int32Array;
  summary: Summary;
}

export function recordSearch({ game, text, options }: Question): Recording {
  const raw = call(() => new RawTrace(game, text, options));
  const summary = JSON.parse(raw.summary());
  return { words: raw.into_words(), summary };
}

export function countNodes({ game, text, options }: Question): number {
  return call(() => count_nodes(game, text, options));
}
