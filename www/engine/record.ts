// Gomoku's records on their way into wasm and out of it.

import { expectBytes, wrongType } from "./boundary.js";
import { fromFailure, type PlylabError } from "./error.js";
import { Game } from "./game.js";
import type { RawReading } from "./wasm/plylab.js";

/** A link, a move string, .psq or SGF, as text or as a file's bytes. */
export type RecordSource = string | Uint8Array | ArrayBuffer;

export type RecordFormat = "moves" | "psq" | "sgf";

export interface RecordOptions {
  /** The rules, where the record names none. */
  rules?: string;
  /** The board's size, where the record names none. */
  size?: number;
  /** Which of several games to open, from 1. */
  number?: number;
}

/** A part of a record that is no part of its game. */
export interface Omission {
  kind: "text" | "variations" | "rules";
  /** How that part starts. */
  text: string;
}

/** A record, read as far as it can be. */
export interface Reading {
  /** The game up to the fault, or all of it. */
  game: Game;
  /** Why the game stops before the record does. */
  fault: PlylabError | null;
  omitted: Omission[];
  /** How many games the record holds. */
  count: number;
}

/** A record's bytes, cut just past the limit, so that a huge one is refused without being copied. */
export function recordBytes(record: unknown, limit: number): Uint8Array {
  if (typeof record === "string") return new TextEncoder().encode(record.slice(0, limit + 1));
  if (!ArrayBuffer.isView(record) && !(record instanceof ArrayBuffer))
    throw wrongType("record", "a string or bytes", record);
  return expectBytes("record", record).subarray(0, limit + 1);
}

/** @internal */
export function readingOf(raw: RawReading): Reading {
  const { fault, omitted, count } = JSON.parse(raw.remarks());
  return { game: new Game(raw.into_game()), fault: fault && fromFailure(fault), omitted, count };
}
