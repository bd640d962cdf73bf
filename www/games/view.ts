// What a game's view and the element expect of each other. A view draws a state and turns input
// into moves; it knows no rule.

import type { TemplateResult } from "lit-html";
import type { Failure } from "../engine/error.js";
import type { Game, Side } from "../engine/game.js";
import type { Explanation, GameTree, MoveNode } from "../engine/game-tree.js";
import type { PlayLab } from "../engine/play-lab.js";
import type { Store } from "../engine/store.js";
import type { Candidate, Mark } from "../engine/types/decision.js";
import type { AgentSetup } from "../engine/worker/protocol.js";
import type { Words } from "../locales/index.js";

export type Coords = "letters" | "numbers" | "none";

export type Sound = "move" | "gain" | "win" | "loss" | "draw";

export type { Explanation };

export interface PlayedMove {
  move: string;
  side: Side;
}

/** Where a move is played, which its text may depend on. */
export interface MovePlace {
  game: Game<unknown>;
  /** A node of that game's tree, or the text of a position. */
  from: MoveNode | string;
  /** The moves that lead on from there. */
  line: readonly string[];
}

/** A choice among a few values. */
export interface Select {
  label: string;
  value: string;
  values: readonly string[];
  describe(value: string): string;
  choose(value: string): void;
}

/** Everything that there is to show at one moment. */
export interface Scene<State = unknown> {
  /** The live game, for questions only: moves go through the host. */
  game: Game<State>;
  /** The same object for as long as the position stays. */
  state: State;
  /** Every line of the game. Changes go through the host. */
  tree: GameTree;
  /** The line in view, of which the first `ply` moves are on the board and the rest can be redone. */
  moves: readonly MoveNode[];
  ply: number;
  turn: Side;
  over: boolean;
  winner: Side | null;
  /** Whether each side is played by a person. */
  humans: readonly boolean[];
  /** The author allows no change to the game. */
  readonly: boolean;
  /** Whether a person may move now. */
  interactive: boolean;
  /** Whether the clock runs and the AI plays its moves. */
  running: boolean;
  /** How much faster than normal the game is played. */
  speed: number;
  explanation: Explanation | undefined;
  /** Drawn in place of the explanation's own overlay. */
  overlay?: readonly Pick<Mark, "kind" | "cells">[];
  /** The candidate that the reader is pointing at. */
  pointed: Candidate | undefined;
  /** The author's highlights, as `[x, y]` from the top left. */
  marks: readonly (readonly [number, number])[];
  coords: Coords;
  /** A panel has put another position in the game's place. */
  isStandIn?: boolean;
  /** No panels and no controls: only the board. */
  bare: boolean;
}

/** What the element offers a game. Each view and panel picks the members that it uses. */
export interface ViewHost {
  readonly words: Words;
  /** Enough to play this game, and no other. */
  readonly lab: PlayLab;
  /** Keeps things past a reload, if the author asked for that. */
  readonly store: Store;
  /** What these attributes ask for, once checked. */
  readonly display: {
    show: readonly string[];
    only: string | undefined;
    controls: readonly string[];
    autoplay: boolean;
    loop: boolean;
  };
  /** Each side's AI. */
  readonly agents: readonly AgentSetup[];
  /** Tells this figure from the site's others, so that each keeps its own work. */
  readonly figure: string;
  /** Plays a person's moves, which one undo takes back. A refusal is shown, and gives false. */
  play(...moves: string[]): boolean;
  /** Starts or pauses the clock. */
  run(running: boolean): void;
  restart(): void;
  /** Asks what the AI would play in the person's place. */
  hint(): void;
  /** Sets attributes of the element; null removes one. */
  configure(attributes: Record<string, string | null>): void;
  /** An attribute's value, from the element or else from its link. */
  attribute(name: string): string | undefined;
  /** Shows a failure to the reader, and tells the page. */
  report(error: unknown): void;
  sound(sound: Sound): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  /** Renders again, soon. */
  update(): void;
}

export interface View<State = unknown> {
  /** Style sheets, as text. */
  readonly styles: readonly string[];
  /** What "save as PNG" copies. */
  readonly canvas: HTMLCanvasElement;
  /** Reacts to what has changed, with sounds and animations. It is called before each drawing. */
  follow?(scene: Scene<State>): void;
  /** The board, also as a still that was not followed. Its one tab stop has `tabindex="0"`. */
  board(scene: Scene<State>): TemplateResult;
  /** Shown under the board. */
  tools?(scene: Scene<State>): unknown;
  /** Shown beside the turn indicator. */
  figures?(scene: Scene<State>): unknown;
  /** Shown above the panels. */
  aside?(scene: Scene<State>): unknown;
  /** Replaces the turn indicator's or the result's usual words. */
  status?(scene: Scene<State>): string | undefined;
  /** A move as a reader should see it, where that is not its name. */
  moveLabel?(move: string, place: MovePlace): string;
  /** A failure as a reader should see it, where that is not as the page is told. */
  reword?(failure: Failure): Failure;
  /** Choices of its own, for Settings. */
  choices?(): Select[];
  /** The looks that follow from who plays, as the attributes that would keep them. */
  impliedLooks?(scene: Scene<State>): Record<string, string>;
  /** A few words beside a candidate's score. */
  candidateNote?(candidate: Candidate): string | undefined;
  /** Takes a key pressed anywhere in the widget but a text field, and says whether it did. */
  key?(event: KeyboardEvent, scene: Scene<State>): boolean;
  /** In a real-time game, the person's move for this tick. */
  tick?(scene: Scene<State>): string;
  dispose(): void;
}
