// Questions about a battle. The engine answers all that takes a rule.

import type { Game } from "../../engine/game.js";
import type {
  TacticsAnswers,
  TacticsQueries,
  TacticsState,
  Terrain,
  UnitState,
} from "../../engine/types/tactics.js";
import { type Cell, isSameCell } from "../shared/points.js";
import type { Scene } from "../view.js";

export type BattleScene = Scene<TacticsState>;

export function ask<Question extends keyof TacticsQueries>(
  game: Game<unknown>,
  question: Question,
  query: TacticsQueries[Question],
): TacticsAnswers[Question] {
  return game.inspect({ ask: question, ...query });
}

export function unitAt({ units }: TacticsState, cell: Cell | undefined): UnitState | undefined {
  return units.find(({ at }) => isSameCell(at, cell));
}

export function terrainAt({ map, terrain }: TacticsState, [x, y]: Cell): Terrain | undefined {
  return terrain[map[y]?.[x] ?? -1];
}

/** Whether a person has a side to play. */
export function isPlayable({ humans, readonly }: BattleScene): boolean {
  return humans.includes(true) && !readonly;
}
