// The code that a reader starts from, where the author gives none.

import type { CodeKit, CodeLanguage, Task } from "../../games/module.js";
import { rival } from "../../games/shared/rivals.js";
import type { Words } from "../../locales/index.js";
import { LANGUAGES } from "./source.js";

/** For a game that brings none. */
export const PLAINEST_KIT: CodeKit = {
  examples: {
    "./move.py": "def choose_move(game):\n    return game.legal_moves()[0]\n",
    "./move.js": "function chooseMove(game) {\n  return game.legalMoves()[0];\n}\n",
    "./evaluate.py": "def evaluate(game):\n    return 0\n",
    "./evaluate.js": "function evaluate(game) {\n  return 0;\n}\n",
  },
  rivals: [rival("random")],
  games: 10,
};

export function exampleOf(
  kit: CodeKit,
  words: Words,
  game: string,
  language: CodeLanguage,
  task: Task,
): string {
  const { comment, extension } = LANGUAGES[language];
  const key = `${game}.example.${task}`;
  const lines = words.has(key) ? words.t(key).split("\n") : [];
  return (
    lines.map((line) => `${comment} ${line}\n`).join("") + kit.examples[`./${task}.${extension}`]
  );
}
