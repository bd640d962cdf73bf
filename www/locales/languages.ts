// Which languages there are, and the messages of each that have been loaded.

import app from "./en/app.json";
import errors from "./en/errors.json";

type Message = string | Partial<Record<Intl.LDMLPluralRule | 1, string>>;
export type Messages = Record<string, Message>;
/** By path. */
export type Files = Record<string, () => Promise<Messages>>;

/** Each language under its own name for itself. */
export const LANGUAGES = { en: "English", zh: "简体中文", "zh-Hant": "繁體中文", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

/** The words that every page needs. The other parts are named after their game or tool. */
export const CORE = "core";
/** The words that several tools share, and the errors that only a tool or a script can meet. */
export const TOOLS = "tools";

/** The words for any game that is defined in JavaScript. They stand in for those that it lacks. */
export const DEFINED = "custom";

/** Those that a game may need before its first move. */
const FIRST_FILES: Files = import.meta.glob<Messages>(
  ["./*/index.ts", "../games/*/locales/*.json"],
  { import: "default" },
);
/** Each as its language and its name. No page waits for English's core. */
const loadedParts = new Set([`en ${CORE}`]);
const loaded: Record<Language, Messages> = { en: {}, zh: {}, "zh-Hant": {}, ru: {} };

function addMessages(language: Language, ...files: Messages[]): void {
  Object.assign(loaded[language], ...files);
}

// These are always at hand, to say that a download has failed.
addMessages("en", app, errors);

export function findMessage(language: Language, key: string): Message | undefined {
  const find = (key: string) =>
    [loaded[language], loaded.en].find((messages) => Object.hasOwn(messages, key))?.[key];
  return find(key) ?? find(key.replace(/^(training\.)?[\w-]+/, `$1${DEFINED}`));
}

/** A game's name, or `<game>/tools` or `<game>/code` for the words that come with those. */
function gamePartOf(path: string): string | undefined {
  return /^\.\.\/games\/(\w+)\/locales(\/tools|\/code)?/.exec(path)?.slice(1).join("");
}

function ofPart(files: Files, language: string, part: string): Files[string][] {
  const isOfPart = (path: string) =>
    path === `./${language}/${part === CORE ? "index.ts" : `on-demand/${part}.json`}` ||
    (gamePartOf(path) === part && path.endsWith(`/${language}.json`));
  return Object.entries(files).flatMap(([path, load]) => (isOfPart(path) ? [load] : []));
}

async function filesOf(language: Language, part: string): Promise<Files[string][]> {
  if (language === "zh-Hant") return ofPart((await import("./traditional.js")).FILES, "zh", part);
  const first = ofPart(FIRST_FILES, language, part);
  return first.length > 0 ? first : ofPart((await import("./later.js")).FILES, language, part);
}

export function hasMessages(language: Language, part: string): boolean {
  return loadedParts.has(`${language} ${part}`);
}

export async function loadMessages(language: Language, part: string): Promise<void> {
  if (hasMessages(language, part)) return;
  const files = await filesOf(language, part);
  // The rest of its core comes with any part, so that a reader of another language never fetches it.
  if (language === "en") files.push(...ofPart(FIRST_FILES, language, CORE));
  addMessages(language, ...(await Promise.all(files.map((load) => load()))));
  loadedParts.add(`${language} ${part}`);
}

/** The first of these tags that names one of the languages, or else the browser's, or English. */
export function chooseLanguage(...tags: unknown[]): Language {
  const names = [...tags, ...navigator.languages].map((tag) => {
    const [primary = "", next = ""] = String(tag).trim().toLowerCase().split(/[-_]/);
    return primary === "zh" && ["hant", "tw", "hk", "mo"].includes(next) ? "zh-Hant" : primary;
  });
  return names.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}
