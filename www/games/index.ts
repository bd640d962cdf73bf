import { gomoku } from "./gomoku/index.js";
import { snake } from "./snake/index.js";
import { tactics } from "./tactics/index.js";
import { tictactoe } from "./tictactoe/index.js";
import type { GameModule } from "./view.js";

/** The games in the order that the app lists them. The first is the default. */
export const GAMES: readonly [GameModule, ...GameModule[]] = [tictactoe, gomoku, snake, tactics];
