// Which one move the map shows, out of the person's, the AI's and the guide's, and with which scores.

import type { Mark } from "../../engine/types/decision.js";
import type { MoveParts } from "../../engine/types/tactics.js";
import { type Cell, isSameCell } from "../shared/points.js";
import type { Explanation } from "../view.js";
import { ask, type BattleScene } from "./battle.js";
import type { Orders } from "./orders.js";
import { foresee, type ResolvedMove } from "./resolved-move.js";

export interface Highlight {
  /** A move that could be played here, with what it would do. */
  plan?: ResolvedMove;
  /** A move that is only pointed out: the guide's, or one that the AI passed over. */
  suggestion?: MoveParts;
  heat: Mark[];
}

/** `passing` is why the AI played the move that led here. */
export function highlight(
  scene: BattleScene,
  orders: Orders,
  hovered: Cell | undefined,
  passing: Explanation | undefined,
): Highlight {
  const { game, state, explanation, pointed } = scene;
  const decode = (move: string) => ask(game, "decode", { move });
  const heatOf = (source: Explanation | undefined) =>
    source?.decision.overlay.filter(({ kind }) => kind === "heat") ?? [];
  const isAhead = explanation !== undefined && explanation.kind !== "played";

  if (pointed) {
    const heat = heatOf(explanation);
    if (isAhead) return { plan: foresee(game, state, pointed.move), heat };
    return { suggestion: decode(pointed.move), heat };
  }
  if (orders.pending || orders.aim)
    return { plan: orders.pending ?? orders.preview(hovered), heat: [] };

  const plan = orders.preview(hovered);
  const selected = orders.selection?.unit.at;
  if (isAhead && (!scene.running || explanation.kind === "hint")) {
    const choice = foresee(game, state, explanation.decision.move);
    if (!selected || isSameCell(selected, choice.parts.from)) {
      return { plan: plan ?? choice, heat: heatOf(explanation) };
    }
  }
  const guided = scene.interactive && !plan ? state.guide?.move : undefined;
  if (guided) return { suggestion: decode(guided), heat: [] };
  // While the AI plays, each unit is seen to walk over the scores that it chose from.
  return { plan, heat: selected || scene.over || scene.interactive ? [] : heatOf(passing) };
}
