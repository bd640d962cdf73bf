import { expect, test } from "@playwright/test";
import { load } from "../../dist/engine.js";
import { GAMES } from "../../www/games/index.js";
import { filesOf, messagesOf, read } from "../support/words.js";

const keys = filesOf("en").flatMap(Object.keys);

function expectKeys(prefix, names) {
  expect(names.length).toBeGreaterThan(0);
  expect(
    [...new Set(names)].map((name) => prefix + name).filter((key) => !keys.includes(key)),
  ).toEqual([]);
}

const captured = (texts, pattern) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name]) => name));

test("no key is defined twice", () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every error, reason and term of the engine has its words", () => {
  const rust = read("src", ".rs").map((text) => text.replace(/^\s*\/\/.*/gm, ""));
  expectKeys("error.", captured(rust, /Error::new\(\s*"([^"]+)"/g));
  expectKeys("reason.", captured(rust, /Reason::new\(\s*"([^"]+)"/g));
  expectKeys("term.", captured(rust, /(?:\.add\(\s*|Term \{ name: )"([^"]+)",/g));
});

test("no game leans on another's words, which its page does not download", async () => {
  const lab = await load();
  for (const { name } of GAMES.filter(({ isDefined }) => !isDefined)) {
    const folders = ["custom", ...GAMES.map((game) => game.name)].filter((each) => each !== name);
    const others = folders.flatMap((folder) =>
      read(`www/games/${folder}`, "en.json").flatMap((text) => Object.keys(JSON.parse(text))),
    );
    const rust = [...read(`src/games/${name}`, ".rs"), ...read("src/ai", "_agent.rs")];
    const source = read(`www/games/${name}`, ".ts");
    const used = [
      ...captured(rust, /Error::new\(\s*"([^"]+)"/g).map((code) => `error.${code}`),
      ...captured(rust, /Reason::new\(\s*"([^"]+)"/g).map((code) => `reason.${code}`),
      ...captured(rust, /(?:\.add\(\s*|Term \{ name: )"([^"]+)",/g).map((term) => `term.${term}`),
      ...captured(source, /\bt\(\s*"([^"]+)"/g),
      ...lab.agents(name).map((agent) => `agent.${agent}`),
    ];
    expect(
      used.filter((key) => others.includes(key)),
      name,
    ).toEqual([]);
  }
});

test("every key that the front end names exists", () => {
  const source = read("www", ".ts");
  // The tactics view and its editor put their own prefix before a key.
  const whole = (key) =>
    [`tactics.${key}`, `tactics.editor.${key}`].find((each) => keys.includes(each)) ?? key;
  expectKeys("", captured(source, /\bt\(\s*"([^"]+)"/g).map(whole));
  expectKeys("error.", captured(source, /new PlylabError\(\s*"([^"]+)"/g));
});

test("every game has an entry, help, and names for its sides, options and agents", async () => {
  const lab = await load();
  expect(GAMES.filter(({ isDefined }) => !isDefined).map(({ name }) => name)).toEqual(lab.games());
  for (const game of lab.games()) {
    const options = Object.entries(GAMES.find(({ name }) => name === game).options);
    const offered = options.flatMap(([name, values]) =>
      values.length > 1 ? `option.${name}` : [],
    );
    const played = lab.newGame(game);
    while (played.turn === 0 && !played.over) played.play(played.legalMoves()[0]);
    const sides = ["side.0", `side.${played.turn}`];
    expectKeys(`${game}.`, [...sides, ...offered, "help.1", "help.2", "help.3"]);
    expectKeys("agent.", lab.agents(game));
  }
});

const forms = (message) => (typeof message === "string" ? [message] : Object.values(message));
const placeholders = (message) =>
  [
    ...new Set(
      forms(message)
        .join()
        .match(/\{[\w:.-]+\}|`[^`]+`/g),
    ),
  ].sort();

for (const language of ["zh", "ru"]) {
  test(`${language} has every English key, with the same arguments, and no other`, () => {
    const [english, translated] = [messagesOf("en"), messagesOf(language)];
    const own = Object.keys(translated).filter((key) => !key.startsWith("story."));
    expect(own.sort()).toEqual([...keys].sort());
    const differs = (key) =>
      placeholders(english[key]).join() !== placeholders(translated[key]).join();
    expect(keys.filter(differs)).toEqual([]);
  });

  test(`${language} has all that the built-in scenarios say`, () => {
    const sources = [
      ...read("src/games/tactics/scenarios", ".json"),
      ...read("src/games/tactics/scenario", "skirmish.rs"),
    ];
    const said = new Set(captured(sources, /"(?:briefing|text|name)": "([^"]+)"/g));
    const stories = Object.keys(messagesOf(language)).filter((key) => key.startsWith("story."));
    expect(stories.sort()).toEqual([...said].map((text) => `story.${text.slice(0, 16)}`).sort());
  });
}
