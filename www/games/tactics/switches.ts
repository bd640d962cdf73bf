// The buttons over the map, which change what it shows.

import type { TacticsState } from "../../engine/types/tactics.js";
import type { Cell } from "../shared/points.js";
import { ask, type BattleScene } from "./battle.js";
import type { Camera } from "./camera.js";
import type { Command } from "./commands.js";
import type { Wording } from "./wording.js";

const ICONS = {
  danger: "M12 4 21 19.5H3zM12 10v4.5M12 17v.1",
  scores: "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM13.5 13.5h6v6h-6zM16.5 7.5h.1",
  "zoom-in": "M12 6v12M6 12h12",
  "zoom-out": "M6 12h12",
};
const ZOOM_STEP = 1.5;

export class Switches {
  readonly on = { danger: false, scores: true };
  #danger: { state: TacticsState; side: number; cells: Cell[] } | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly update: () => void,
  ) {}

  commands({ t }: Wording): Command[] {
    const zoom = (name: keyof typeof ICONS, key: string, factor: number): Command => ({
      label: t(name),
      icon: ICONS[name],
      key,
      run: () => this.camera.zoom(factor),
    });
    const toggle = (name: keyof Switches["on"], key: string): Command => ({
      label: t(name),
      icon: ICONS[name],
      key,
      isPressed: this.on[name],
      run: () => {
        this.on[name] = !this.on[name];
        this.update();
      },
    });
    const zooms = [zoom("zoom-out", "-", 1 / ZOOM_STEP), zoom("zoom-in", "+", ZOOM_STEP)];
    return [...(this.camera.canZoom ? zooms : []), toggle("danger", "D"), toggle("scores", "S")];
  }

  /** What the enemies of the person, or else of the side to move, could strike. */
  dangerZone({ game, state, humans, turn }: BattleScene): Cell[] | undefined {
    if (!this.on.danger) return undefined;
    const side = humans[0] === humans[1] ? 1 - turn : humans.indexOf(false);
    if (this.#danger?.state !== state || this.#danger.side !== side) {
      this.#danger = { state, side, cells: ask(game, "danger", { side }) };
    }
    return this.#danger.cells;
  }
}
