import type { GomokuState } from "../../engine/types/gomoku.js";
import { StoneView } from "../shared/stone-view.js";
import type { GameModule } from "../view.js";
import { art } from "./art.js";

export const gomoku: GameModule = {
  name: "gomoku",
  sides: 2,
  options: { size: ["15", "9", "11", "13", "19"], rules: ["freestyle", "standard", "renju"] },
  settled: ({ size, rules }: GomokuState) => ({ size: String(size), rules }),
  levelled: ["alphabeta"],
  coords: "letters",
  realTime: false,
  paceMs: 350,
  size: ({ size }: GomokuState) => [size, size],
  createView: (host) => new StoneView(host, art),
};
