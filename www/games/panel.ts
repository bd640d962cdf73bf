// What the element expects of a panel, be it a tool for any game or a game's own.

import type { PlylabError } from "../engine/error.js";
import type { MoveNode } from "../engine/game-tree.js";
import type { Weights } from "../engine/weights.js";
import type { OpenFile } from "./shared/open-file.js";
import type { Scene } from "./view.js";

/** Something that a panel cannot show, and the attribute that asked for it. */
export interface Fault {
  attribute?: string;
  error: PlylabError;
}

/** Another position, which the board shows for a panel while the game stays as it is. */
export interface StandIn {
  /** What differs from the game's own scene. */
  scene: Partial<Scene>;
  status: string;
  /** Shown in place of the game's buttons. */
  dock: unknown;
  /** Takes a move that is made on the board. An illegal one throws. */
  play(move: string): void;
  /** Gives the board back to the game, as Escape asks. */
  close?(): void;
}

/** What a reader asks of the coach: a review, or what is wrong with a move that is played `from` there. */
export type CoachRequest = "review" | { from?: MoveNode; move?: string };

export interface Panel {
  /** Style sheets, as text. */
  readonly styles: readonly string[];
  /** Takes the widget's full width, under the board and the other panels. */
  readonly wide?: boolean;
  /** Stands in place of the board and the other panels. The game stays as it is. */
  readonly isAlone?: boolean;
  /** It is what a figure is about, so that what lies under the board folds away. */
  readonly isMain?: boolean;
  /** Whether the element's `ready` should wait. */
  readonly isLoading?: boolean;
  readonly faults?: readonly Fault[];
  /** What the game's learning agent should play by, in place of its own weights. */
  readonly weights?: Weights;
  /** What the panel has to show on the board, in place of the AI's reasons. */
  annotate?(scene: Scene): Pick<Scene, "explanation" | "overlay"> | undefined;
  standIn?(scene: Scene): StandIn | undefined;
  coach?(request: CoachRequest, scene: Scene): void;
  /** What to do with a file that is dropped anywhere on the widget, if the panel takes one now. */
  fileOpener?(scene: Scene): OpenFile | undefined;
  /** Saves what it draws as an image file, if there is anything worth saving. */
  readonly savePicture?: (() => void) | undefined;
  /** Takes up an entry of the library. */
  openWork?(id: string): void;
  /** Starts and stops the panel's work. It is called before each drawing, which itself starts none. */
  follow?(scene: Scene): void;
  render(scene: Scene): unknown;
  /** More of a side panel, at the widget's full width. */
  renderWide?(scene: Scene): unknown;
  dispose?(): void;
}
