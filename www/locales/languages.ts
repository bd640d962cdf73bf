// Which languages there are, and the messages of each that have been loaded.

import { partNotLoaded } from "../engine/error.js";

type Message = string | Partial<Record<Intl.LDMLPluralRule | 1, string>>;
export type Messages = Record<string, Message>;

/** Each language under its own name for itself. */
export const LANGUAGES = { en: "English", zh: "简体中文", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

const TRANSLATIONS = { zh: () => import("./zh/index.js"), ru: () => import("./ru/index.js") };

const loaded: Record<Language, Messages> = { en: {}, zh: {}, ru: {} };

/** A part that loads on demand adds its own English, so that the two are fetched together. */
export function addMessages(language: Language, ...files: Messages[]): void {
  Object.assign(loaded[language], ...files);
}

const english = import.meta.glob<Messages>(["./en/*.json", "../games/*/locales/en.json"], {
  eager: true,
  import: "default",
});
addMessages("en", ...Object.values(english));

export function findMessage(language: Language, key: string): Message | undefined {
  return [loaded[language], loaded.en].find((messages) => Object.hasOwn(messages, key))?.[key];
}

export async function loadLanguage(language: Language): Promise<void> {
  if (language === "en") return;
  try {
    addMessages(language, ...Object.values((await TRANSLATIONS[language]()).files));
  } catch (thrown) {
    throw partNotLoaded(language, thrown);
  }
}

/** The first of these tags that names one of the languages, or else the browser's, or English. */
export function chooseLanguage(...tags: unknown[]): Language {
  const primaries = [...tags, ...navigator.languages].map((tag) =>
    String(tag).trim().toLowerCase().split(/[-_]/, 1).join(),
  );
  return primaries.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}
