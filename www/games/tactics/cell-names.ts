import type { Cell } from "../shared/points.js";
import type { Field } from "./art/field.js";
import { terrainAt } from "./battle.js";

/** Names each tile for a screen reader: its point, who is there, the ground, and what it offers. */
export function cellNames({ state, wording, orders, danger }: Field): (cell: Cell) => string {
  let notes: Map<string, string[]> | undefined;
  const gather = () => {
    const gathered = new Map<string, string[]>();
    const add = (cells: readonly Cell[] = [], note: string) => {
      for (const cell of cells)
        gathered.set(cell.join(), [...(gathered.get(cell.join()) ?? []), note]);
    };
    const { t } = wording;
    for (const unit of state.units) {
      add([unit.at], t("cell.unit", { unit: wording.soldier(unit), hp: unit.hp, max: unit.maxHp }));
      if (unit.leader) add([unit.at], t("leader"));
      if (unit.mayAct) add([unit.at], t("cell.ready"));
    }
    for (const unit of state.reinforcements) {
      add([unit.at], `${wording.soldier(unit)}, ${t("arrives", { round: unit.arrives })}`);
    }
    if (orders?.selection) add([orders.selection.unit.at], t("cell.selected"));
    if (!orders?.aim) add(orders?.selection?.reach, t("cell.reach"));
    add(orders?.targets, t("cell.target"));
    add(danger ?? orders?.selection?.threat, t("cell.danger"));
    return gathered;
  };
  return (cell) => {
    notes ??= gather();
    const terrain = terrainAt(state, cell);
    const ground = terrain ? [wording.terrainName(terrain)] : [];
    return [wording.point(cell), ...(notes.get(cell.join()) ?? []), ...ground].join(", ");
  };
}
