// Which languages there are, and the messages of each that have been loaded.

type Message = string | Partial<Record<Intl.LDMLPluralRule | 1, string>>;
export type Messages = Record<string, Message>;

/** Each language under its own name for itself. */
export const LANGUAGES = { en: "English", zh: "简体中文", "zh-Hant": "繁體中文", ru: "Русский" };
export type Language = keyof typeof LANGUAGES;

/** The words that every page needs. The other parts are named after their game or tool. */
export const CORE = "core";
/** The words that several tools share, and the errors that only a tool or a script can meet. */
export const TOOLS = "tools";

const FILES = import.meta.glob<Messages>(
  ["./*/index.ts", "./*/on-demand/*.json", "../games/*/locales/**/*.json"],
  { import: "default" },
);
/** Each as its language and its path. */
const loadedFiles = new Set<string>();
const loaded: Record<Language, Messages> = { en: {}, zh: {}, "zh-Hant": {}, ru: {} };

export function addMessages(language: Language, ...files: Messages[]): void {
  Object.assign(loaded[language], ...files);
}

// These are always at hand, to say that a download has failed.
const english = import.meta.glob<Messages>("./en/*.json", { eager: true, import: "default" });
addMessages("en", ...Object.values(english));

export function findMessage(language: Language, key: string): Message | undefined {
  return [loaded[language], loaded.en].find((messages) => Object.hasOwn(messages, key))?.[key];
}

/** A game's name, or `<game>/tools` or `<game>/code` for the words that come with those. */
function gamePartOf(path: string): string | undefined {
  return /^\.\.\/games\/(\w+)\/locales(\/tools|\/code)?/.exec(path)?.slice(1).join("");
}

function missingFiles(language: Language, part: string): string[] {
  const source = language.slice(0, 2);
  const isOfPart = (path: string) =>
    path === `./${source}/${part === CORE ? "index.ts" : `on-demand/${part}.json`}` ||
    (gamePartOf(path) === part && path.endsWith(`/${source}.json`));
  return Object.keys(FILES).filter((path) => !loadedFiles.has(language + path) && isOfPart(path));
}

export function hasMessages(language: Language, part: string): boolean {
  return missingFiles(language, part).length === 0;
}

export async function loadMessages(language: Language, part: string): Promise<void> {
  const load = async (path: string) => {
    const file =
      language === "zh-Hant"
        ? (await import("./traditional.js")).convertedFile(path)
        : FILES[path]?.();
    addMessages(language, (await file) ?? {});
    loadedFiles.add(language + path);
  };
  await Promise.all(missingFiles(language, part).map(load));
}

/** The first of these tags that names one of the languages, or else the browser's, or English. */
export function chooseLanguage(...tags: unknown[]): Language {
  const names = [...tags, ...navigator.languages].map((tag) => {
    const [primary = "", next = ""] = String(tag).trim().toLowerCase().split(/[-_]/);
    return primary === "zh" && ["hant", "tw", "hk", "mo"].includes(next) ? "zh-Hant" : primary;
  });
  return names.find((tag): tag is Language => Object.hasOwn(LANGUAGES, tag)) ?? "en";
}
