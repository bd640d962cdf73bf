// What a game declares. The element, the tools and the app know it by this alone.

import type { SVGTemplateResult } from "lit-html";
import type { Lab } from "../engine/lab.js";
import type { TrainerSettings } from "../engine/trainer.js";
import type { AgentSetup } from "../engine/worker/protocol.js";
import type { Words } from "../locales/index.js";
import type { Language } from "../locales/languages.js";
import type { Panel } from "./panel.js";
import type { Cell } from "./shared/points.js";
import type { Coords, Scene, View, ViewHost } from "./view.js";

/** The little that every page knows of a game before it is downloaded. */
export interface GameEntry {
  readonly name: string;
  readonly title: Readonly<Record<Language, string>>;
  /** The game's options, each an attribute, with the values that Settings offers, default first. */
  readonly options: Readonly<Record<string, readonly string[]>>;
  /** Attributes that change only how the game is shown, with their values. */
  readonly looks?: Readonly<Record<string, readonly string[]>>;
  /** An option that may also be a URL, or JSON inside the tag. */
  readonly documentOption?: string;
  /** Its rules are a definition in JavaScript. */
  readonly isDefined?: boolean;
  /** Attributes for a first visit to the app. */
  readonly welcome?: Readonly<Record<string, string>>;
  /** Panels of its own, each under its name in `show`. They get the lab with its tools. */
  readonly panels?: Readonly<
    Record<string, () => Promise<new (host: ViewHost, lab: Lab) => Panel>>
  >;
  load(): Promise<GameModule>;
}

export interface GameModule extends GameEntry {
  /** The address of the module that holds that definition. */
  readonly source?: string;
  readonly sides: 1 | 2;
  /** The options whose values are settled by the game itself when none is given. */
  settled?(state: unknown): Record<string, string | number>;
  /** What a game calls itself in the library, if it has a name. */
  titleOf?(state: unknown, words: Words): string;
  /** The agents that `level` makes weaker or stronger. */
  readonly levelled: readonly string[];
  /** The agent that a game on the board is meant for, where that is not the game's first. */
  usualAgent?(state: unknown): string | undefined;
  /** An option of `ai-options` that a reader can tune, and the agents that take it. One of them gives the hints. */
  readonly tuning?: { option: string; agents: readonly string[] };
  /** Whether an AI has gone so long without progress that its game is given up. */
  isStalled?(state: unknown): boolean;
  /** The agent that plays by trained weights, in a game that can be learned. */
  readonly learner?: string;
  /** Whether its default agent's scores are sums of named terms. */
  readonly hasTerms?: boolean;
  /** Whose lines of help it shows, if not its own. */
  readonly help?: string;
  readonly coords: Coords;
  /** The number of the bottom row in a point's name, if that is not 1. */
  readonly firstRow?: number;
  /** Whether the game moves on a clock, whoever is playing. */
  readonly realTime: boolean;
  /** At normal speed: a tick of the clock, or the least time that the AI takes over a move. */
  readonly paceMs: number;
  /** The board as `[columns, rows]`. */
  size(state: unknown): readonly [number, number];
  createView(host: ViewHost): View;
  /** For a game whose `picture` says too little for the stepper. Equal looks give the same object. */
  miniature?(host: Pick<ViewHost, "words" | "store" | "attribute">): Miniature;
  /** What the app offers for this game, besides the code and the arena that every game has. */
  readonly tools?: readonly Tool[];
  readonly analysis?: Analysis;
  /** Positions to win. It needs `analysis` too. */
  loadPuzzles?(): Promise<readonly Puzzle[]>;
  /** The options of the app's board for code, as in a link. */
  readonly codeBoard?: string;
  /** The functions that a reader can write, as `CHECKS` lists them. Every game has `USUAL_TASKS`. */
  readonly tasks?: readonly Task[];
  loadCodeKit?(): Promise<CodeKit>;
}

/** The side to move wins by force, in so many of its own moves. */
export interface Puzzle {
  readonly position: string;
  readonly moves: number;
}

/** A game's own small drawing of a position. */
export interface Miniature {
  readonly width: number;
  readonly height: number;
  /** Centred on the origin. */
  draw(state: unknown, highlighted: readonly Cell[]): SVGTemplateResult;
}

export type Task = "move" | "winner" | "value" | "evaluate" | "observe";
export type CodeLanguage = "python" | "javascript";

export const USUAL_TASKS: readonly Task[] = ["move", "evaluate"];

/** What the code panel needs of a game. The words for it are in the game's `locales/code/`. */
export interface CodeKit {
  /** By path, as `./<task>.py` and `./<task>.js`. Their comment is the message `<game>.example.<task>`. */
  readonly examples: Readonly<Record<string, string>>;
  /** Whom code that has passed its check plays, and how many games against each. */
  readonly rivals: readonly AgentSetup[];
  readonly games: number;
  /** For `observe`: how the reader's inputs are trained, and the presets whose curves go beside. */
  readonly training?: { settings: TrainerSettings; presets: string[]; updates: number };
}

export interface Tool {
  /** Its label is the message `app.tool.<panel>`. */
  readonly panel: string;
  /** A board of its own. Without one, it goes with the game in progress. */
  readonly link?: string;
}

/** What the analysis panel and the coach need of a game for two. */
export interface Analysis {
  /** Finds the best lines: its candidates whose scores are exact. */
  readonly agent: AgentSetup;
  /** Judges a position for the coach. It has no time limit, so that every device agrees. */
  readonly reviewAgent: AgentSetup;
  /** The score at which the odds of winning are e to 1. A game that the agent solves has none. */
  readonly scale?: number;
  /** Whether to offer the record box, whose prompt is the message `analysis.<game>.paste`. */
  readonly hasRecords?: boolean;
  /** The threats in a position, to draw and in words. */
  threats?(scene: Scene, words: Words): Required<Pick<Scene, "overlay">> & { text: string };
}
