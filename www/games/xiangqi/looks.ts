// How the game is shown: as an attribute says, or else as the reader last chose, or by language.

import type { Language } from "../../locales/languages.js";
import type { Scene, Select, ViewHost } from "../view.js";
import { entry } from "./entry.js";

export type PieceStyle = "pictures" | "characters";

export interface Looks {
  pieces: PieceStyle;
  notation: "wxf" | "chinese" | "iccs";
}

type Host = Pick<ViewHost, "words" | "store" | "attribute">;

const CHINESE: Looks = { pieces: "characters", notation: "chinese" };
const ELSEWHERE: Looks = { pieces: "pictures", notation: "wxf" };

/** The characters of the Chinese notation that have a traditional form. */
const TRADITIONAL: Record<string, string> = {
  车: "車",
  马: "馬",
  帅: "帥",
  将: "將",
  进: "進",
  后: "後",
};

export function inScriptOf(language: Language, move: string): string {
  return language === "zh-Hant" ? move.replace(/./g, (each) => TRADITIONAL[each] ?? each) : move;
}

function valuesOf(name: string): readonly string[] {
  return entry.looks?.[name] ?? [];
}

export function looksOf(host: Host): Looks {
  const usual = { ...(host.words.language.startsWith("zh") ? CHINESE : ELSEWHERE) };
  // Code returns moves in ICCS, which must be found on the board.
  if (/\b(code|bot)\b/.test(host.attribute("show") ?? "")) usual.notation = "iccs";
  const look = <Name extends keyof Looks>(name: Name) =>
    [host.attribute(name)?.trim(), host.store.get(`xiangqi.${name}`)].find(
      (value): value is Looks[Name] => valuesOf(name).some((each) => each === value),
    ) ?? usual[name];
  return { pieces: look("pieces"), notation: look("notation") };
}

/** A reader's choice takes the attribute's place, and so holds for every board that shares the store. */
export function lookChoices(host: Host & Pick<ViewHost, "configure" | "update">): Select[] {
  return Object.entries(looksOf(host)).map(([name, value]) => ({
    label: host.words.t(`xiangqi.look.${name}`),
    value,
    values: valuesOf(name),
    describe: (each) => host.words.t(`xiangqi.look.${name}.${each}`),
    choose(chosen) {
      host.store.set(`xiangqi.${name}`, chosen);
      host.configure({ [name]: null });
      host.update();
    },
  }));
}

/** Whether Black is at the bottom. */
export function isFlipped(host: Pick<ViewHost, "attribute">, scene: Scene): boolean {
  const bottom = host.attribute("bottom")?.trim() ?? "";
  return valuesOf("bottom").includes(bottom) ? bottom === "black" : playsBlack(scene);
}

export function flip(host: Pick<ViewHost, "attribute" | "configure">, scene: Scene): void {
  const wanted = !isFlipped(host, scene);
  host.configure({ bottom: wanted === playsBlack(scene) ? null : wanted ? "black" : "red" });
}

/** Whoever analyses a game moves for both sides, and still sees it from the one that they played. */
function playsBlack({ humans: [red, black], tree: { players } }: Scene): boolean {
  if (red !== black) return black === true;
  return players[0]?.agent !== undefined && players[1] !== undefined && !players[1].agent;
}
