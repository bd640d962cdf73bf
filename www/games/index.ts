import { entry as connect4 } from "./connect4/entry.js";
import { entry as gomoku } from "./gomoku/entry.js";
import type { GameEntry } from "./module.js";
import { entry as nim } from "./nim/entry.js";
import { entry as snake } from "./snake/entry.js";
import { entry as tactics } from "./tactics/entry.js";
import { entry as tictactoe } from "./tictactoe/entry.js";
import { entry as xiangqi } from "./xiangqi/entry.js";

/** The games in the order that the app lists them. The first is the default. */
export const GAMES: readonly [GameEntry, ...GameEntry[]] = [
  tictactoe,
  gomoku,
  snake,
  tactics,
  xiangqi,
  connect4,
  nim,
];

export function findGame(name: unknown): GameEntry | undefined {
  return GAMES.find((game) => game.name === name);
}
