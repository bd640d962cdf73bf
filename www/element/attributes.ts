// The element's attributes, and where their values come from.

import { SETTINGS } from "../engine/types/link.js";
import { GAMES } from "../games/index.js";

export const GAME_OPTIONS = [...new Set(GAMES.flatMap((game) => Object.keys(game.options)))];

/** Attributes that say where the figure starts. A change to one begins a new game. */
export const START = ["game", "src", "link", "position", "moves", "seed", ...GAME_OPTIONS];

/** Attributes that stay with the page, and never travel in a link. */
const LOCAL = [
  "weights",
  "sound",
  "storage",
  "site",
  "unfolded",
  ...GAMES.flatMap((game) => Object.keys(game.looks ?? {})),
];

export const ATTRIBUTES = [...START, ...SETTINGS, ...LOCAL];

/** An attribute's value, or undefined if it is not given. */
export type Attributes = (name: string) => string | undefined;

/** `ai-options` is both `element["ai-options"]` and `element.aiOptions`. */
export function propertyNames(attribute: string): string[] {
  return [
    ...new Set([
      attribute,
      attribute.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    ]),
  ];
}

/** What a property's new value means for its attribute; null removes it. */
export function attributeText(value: unknown): string | null {
  if (value === null || value === undefined || value === false) return null;
  if (value === true) return "";
  if (Array.isArray(value) && !value.some((item) => item instanceof Object)) return value.join(" ");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
