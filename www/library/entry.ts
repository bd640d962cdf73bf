// What the library lists of each piece of work. `docs/formats.md` has the format.

import { PlylabError } from "../engine/error.js";
import type { Ending, Player } from "../engine/game-tree.js";
import type { Picture } from "../engine/types/picture.js";

export const KINDS = ["game", "record", "bot", "scenario", "run"] as const;
export type Kind = (typeof KINDS)[number];

/** How far a piece of work has got. Each kind gives those that apply to it. */
export interface Facts {
  moves?: number;
  isOver?: boolean;
  ending?: Ending;
  opponent?: Player;
  /** As a record states it. */
  result?: string;
  score?: number;
  lines?: number;
  /** Of code, unless it is a JavaScript `move`. */
  language?: string;
  task?: string;
  /** The `id` of the figure in which a draft was begun. */
  figure?: string;
  updates?: number;
  preset?: string;
}

export interface Summary {
  kind: Kind;
  game: string;
  /** What the work calls itself. */
  title?: string;
  picture?: Picture;
  facts: Facts;
  /** A further list that it is on. */
  group?: string;
}

export interface Entry extends Summary {
  id: string;
  /** Changes with each save, so that nobody writes over what they have not seen. */
  revision: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** What the person calls it. */
  name?: string;
  isDeleted?: boolean;
}

export interface Work<Content = unknown> {
  entry: Entry;
  content: Content;
}

/** An entry, and the revisions of it that its holder has seen or is writing. */
export interface Claim {
  id: string;
  revisions: string[];
  /** Whether its holder has written to it. */
  isWriter?: boolean;
}

export function claimOn({ id, revision }: Entry): Claim {
  return { id, revisions: [revision] };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function damaged(): PlylabError {
  return new PlylabError("work-damaged", {}, "It is damaged, or was saved by a newer Plylab.");
}
