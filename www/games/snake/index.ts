import type { SnakeState } from "../../engine/types/snake.js";
import type { GameModule } from "../view.js";
import { SnakeView } from "./view.js";

const SIDES = ["20", "6", "10", "15", "30", "40"];

export const snake: GameModule = {
  name: "snake",
  sides: 1,
  options: { columns: SIDES, rows: SIDES, goal: [], tail: ["free", "solid"] },
  learner: "dqn",
  levelled: [],
  coords: "numbers",
  realTime: true,
  paceMs: 100,
  size: ({ columns, rows }: SnakeState) => [columns, rows],
  createView: (host) => new SnakeView(host),
};
