// An entry of the library in words.

import { findGame } from "../../games/index.js";
import type { Entry, Facts } from "../../library/entry.js";
import type { Words } from "../../locales/index.js";
import { lessonOf } from "../routes.js";

function gameTitle({ language }: Words, { game }: Entry): string {
  return findGame(game)?.title[language] ?? game;
}

export function nameOf(words: Words, entry: Entry): string {
  const { name, title, kind } = entry;
  return String(
    name || title || words.t(`library.name.${kind}`, { game: gameTitle(words, entry) }),
  );
}

/** What it is, and how far it has got. */
export function factsOf(words: Words, entry: Entry): string[] {
  const { t } = words;
  const { moves, opponent, score, lines, updates, language, task, preset } = entry.facts;
  const { agent, level } = opponent ?? {};
  return [
    (entry.name || entry.title) &&
      t(`library.name.${entry.kind}`, { game: gameTitle(words, entry) }),
    resultOf(words, entry.game, entry.facts),
    score !== undefined && t("library.score", { score }),
    moves !== undefined && t("library.moves", { count: moves }),
    agent && (level ? t("settings.summary", { agent, level }) : t(`agent.${agent}`)),
    lessonOf(entry) && t("library.lesson"),
    entry.kind === "bot" && (language === "python" ? "Python" : "JavaScript"),
    task !== "move" && task,
    lines !== undefined && t("work.lines", { count: lines }),
    preset,
    updates !== undefined && t("library.updates", { count: updates }),
  ].filter((fact): fact is string => Boolean(fact));
}

function resultOf(
  { t }: Words,
  game: string,
  { isOver, ending, result, moves }: Facts,
): string | undefined {
  if (!isOver) return result ?? (moves === undefined ? undefined : t("library.unfinished"));
  const { winner, humans = [] } = ending ?? {};
  if (winner === undefined || humans.length === 1) return t("library.finished");
  if (winner === null) return t("library.draw");
  if (humans[0] !== humans[1]) return t(humans[winner] ? "library.won" : "library.lost");
  return t("status.wins", { side: t(`${game}.side.${winner}`) });
}
