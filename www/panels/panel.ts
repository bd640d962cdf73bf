// What the element offers the tools.

import type { Game, GameOptions } from "../engine/game.js";
import type { GameTree, MoveNode } from "../engine/game-tree.js";
import type { TrainerSettings } from "../engine/trainer.js";
import type { Candidate } from "../engine/types/decision.js";
import type { GameModule, Task } from "../games/module.js";
import type { CoachRequest } from "../games/panel.js";
import type { ViewHost } from "../games/view.js";
import type { Bot } from "./code/bot.js";

export type { CoachRequest, Fault, Panel, StandIn } from "../games/panel.js";

/** The name by which the reader's own bot plays, beside a game's agents. */
export const BOT = "bot";

/** The panel that comes when a reader asks for it, unless the analysis panel is there to coach. */
export const COACH = "coach";

/** `show="bot"` is another name for the code panel. */
export function canonicalPanel(name: string): string {
  return name === BOT ? "code" : name;
}

/** Where training starts, as the attributes `train-options` and `weights` say. */
export interface Training {
  settings: TrainerSettings;
  file: Uint8Array | undefined;
}

/** Each panel picks the members that it uses. */
export interface PanelHost extends ViewHost {
  readonly module: GameModule;
  /** For its children, and to give the board the keyboard. */
  readonly element: HTMLElement;
  /** The game on the board, for questions only. */
  readonly game: Game<unknown>;
  /** The options that the figure starts with, whatever a panel has put on its board since. */
  readonly rules: GameOptions;
  readonly task: Task;
  /** Whether the widget is on screen. A panel follows again when this changes. */
  readonly visible: boolean;
  /** Where Plylab's own files are served, if that is known. */
  readonly site: URL | undefined;
  readonly training: Training;
  /** The agents to offer a reader. */
  readonly agentNames: readonly string[];
  /** The reader's own bot, once a panel or a side has called for it and it has arrived. */
  readonly bot: Bot | undefined;
  /** Takes over another game of this kind, and stands still after `ply` of its moves. */
  replay(game: Game<unknown>, ply: number, tree?: GameTree): void;
  /** Counts work that the reader did not ask for, and says whether it may go on. */
  mayWork(ms: number): boolean;
  /** Shows a candidate on the board, or none. */
  point(candidate: Candidate | undefined): void;
  /** Hands a request to the coach, which is fetched when it is first asked. */
  askCoach(request: CoachRequest): void;
  /** Puts the first `ply` moves on the board. */
  seek(ply: number): void;
  /** Puts a position on the board, and takes the line through it into view. */
  goTo(node: MoveNode): void;
  /** Goes back to a position and plays a move there, which the AI answers if that is its part. */
  playFrom(node: MoveNode, move: string): void;
  /** Makes a person's change to the game's tree. */
  edit(change: () => void): void;
  /** A move as a reader should see it. It is played on the board, unless these say where. */
  moveLabel(move: string, from?: MoveNode | string, line?: readonly string[]): string;
  candidateNote(candidate: Candidate): string | undefined;
}
