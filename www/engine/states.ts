import type { GomokuState } from "./types/gomoku.js";
import type { SnakeState } from "./types/snake.js";
import type { TacticsState } from "./types/tactics.js";
import type { TicTacToeState } from "./types/tictactoe.js";
import type { XiangqiState } from "./types/xiangqi.js";

/** What `state()` returns in each game. A game that is not listed gets a plain record. */
export interface States {
  tictactoe: TicTacToeState;
  gomoku: GomokuState;
  snake: SnakeState;
  tactics: TacticsState;
  xiangqi: XiangqiState;
}
