import { StoneView } from "../shared/stone-view.js";
import type { GameModule } from "../view.js";
import { art } from "./art.js";

export const tictactoe: GameModule = {
  name: "tictactoe",
  sides: 2,
  options: {},
  learner: "table",
  levelled: ["alphabeta", "minimax"],
  coords: "letters",
  realTime: false,
  paceMs: 450,
  size: () => [3, 3],
  createView: (host) => new StoneView(host, art),
};
