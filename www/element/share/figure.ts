// What an author's choices make of the game on the board: the attributes and the content of a tag.

import { borrow } from "../../engine/boundary.js";
import { parseJson } from "../../engine/json.js";
import type { GameModule } from "../../games/module.js";
import type { Fence } from "../../games/shared/fences.js";
import { PANEL_OF_PART } from "../../panels/index.js";
import type { PanelHost } from "../../panels/panel.js";
import { attributeText } from "../attributes.js";
import { isDocument } from "../start.js";

type Settings = Record<string, string>;

export interface Figure {
  /** In the order in which they are written. */
  attributes: Settings;
  fences: Fence[];
  /** The same figure as a link's fragment, which carries no code. */
  link: string;
}

export interface Choices {
  kind: string;
  players: string;
  level: string;
  theme: string;
  lang: string;
}

interface Kind {
  settings: Settings;
  /** The settings of the game on the board that it keeps, besides those of the players. */
  keeps?: string[];
  /** Whether an author chooses who plays. */
  hasPlayers?: boolean;
  suits?(module: GameModule): boolean;
}

const EXAMPLE_TREE = "[[3,12,8],[2,4,6],[14,5,2]]";
/** More would bury the rest of the tag. */
const LONGEST_MOVES = 300;
const TREE = ["tree-options", "tree-step"];
/** A preview's other attributes change when it is only tried, as by Run or a step. */
const EDITED = ["tree", "tree-options", "task"];

const hasTree = ({ tools }: GameModule) => tools?.some(({ panel }) => panel === "tree") === true;
const learns = ({ learner }: GameModule) => learner !== undefined;
const trainingPart = (only: string): Kind => ({
  settings: { only },
  keeps: only === "table" ? [] : ["train-options"],
  suits: learns,
});

const KINDS: Record<string, Kind> = {
  reasons: { settings: {}, hasPlayers: true },
  board: { settings: { show: "" }, hasPlayers: true },
  moves: { settings: { show: "moves" }, hasPlayers: true },
  terms: {
    settings: { show: "terms", controls: "restart step" },
    suits: (game) => !!game.hasTerms,
  },
  analysis: { settings: { show: "analysis" }, suits: ({ analysis }) => analysis !== undefined },
  search: { settings: { show: "tree" }, keeps: TREE, suits: hasTree },
  mcts: { settings: { show: "mcts" }, suits: hasTree },
  puzzles: { settings: { show: "puzzles" }, suits: ({ loadPuzzles }) => loadPuzzles !== undefined },
  tree: { settings: { only: "tree" }, keeps: ["tree", ...TREE], suits: hasTree },
  numbers: { settings: { tree: EXAMPLE_TREE }, keeps: ["tree", ...TREE], suits: hasTree },
  pseudocode: {
    settings: { only: "pseudocode", tree: EXAMPLE_TREE },
    keeps: ["tree", ...TREE],
    suits: hasTree,
  },
  practice: { settings: { tree: EXAMPLE_TREE }, keeps: ["tree", "tree-options"], suits: hasTree },
  training: { settings: { show: "training" }, keeps: ["train-options"], suits: learns },
  curve: trainingPart("curve"),
  update: trainingPart("update"),
  table: trainingPart("table"),
  network: {
    settings: { show: "network", controls: "restart step" },
    suits: ({ learner }) => learner === "dqn",
  },
  code: { settings: { show: "code" }, keeps: ["task", "human", "ai"] },
  arena: { settings: { show: "arena" }, keeps: ["human"] },
};

const PLAYERS: Record<string, Settings> = {
  first: {},
  second: { human: "second" },
  both: { human: "both" },
  none: { human: "none", autoplay: "", loop: "" },
  still: { readonly: "", controls: "" },
};

/** Builds figures of one game, as a link has it. */
export class Builder {
  readonly #given: Settings;

  constructor(
    private readonly host: Pick<PanelHost, "module" | "lab" | "attribute">,
    private readonly link: string,
    /** The code in the code panel, and its glue. */
    private listing: Fence[],
    /** A figure in which the reader moves for both sides must state them. */
    private readonly impliedLooks: Settings,
  ) {
    const { game, settings } = host.lab.readLink(link);
    game.free();
    this.#given = settings;
  }

  /** Those that come nearest to what is on show. */
  get firstChoices(): Choices {
    const { human = "first", level = "2", theme = "auto", lang = "", readonly } = this.#given;
    const players = readonly === undefined || readonly === "false" ? human : "still";
    return { kind: this.#firstKind, players, level: level.slice(0, 1), theme, lang };
  }

  /** The values of each choice that means something for this kind of figure. */
  offers({ kind }: Choices, languages: string[]): Partial<Record<keyof Choices, string[]>> {
    const { module } = this.host;
    const { hasPlayers } = KINDS[kind] ?? {};
    const sides = Object.keys(PLAYERS).filter(
      (name) => module.sides > 1 || !/second|both/.test(name),
    );
    return {
      kind: Object.keys(KINDS).filter((name) => KINDS[name]?.suits?.(module) ?? true),
      ...(hasPlayers && { players: sides }),
      ...(hasPlayers && module.levelled.length > 0 && { level: ["1", "2", "3", "4", "5"] }),
      theme: ["auto", "light", "dark"],
      lang: ["", ...languages],
    };
  }

  /** Takes in what an author has changed in a figure's preview, and says whether there was any. */
  takeEdits(kind: string, figure: Figure, preview: Element, listing: Fence[] | undefined): boolean {
    const { keeps = [] } = KINDS[kind] ?? {};
    const isSet = (name: string) =>
      EDITED.includes(name) && preview.getAttribute(name) !== (figure.attributes[name] ?? null);
    const before = JSON.stringify([this.#given, this.listing]);
    for (const name of keeps.some(isSet) ? keeps : []) {
      const value = preview.getAttribute(name);
      if (value === null) delete this.#given[name];
      else this.#given[name] = value;
    }
    if (kind === "code" && listing) this.listing = listing;
    return JSON.stringify([this.#given, this.listing]) !== before;
  }

  build(choices: Choices): Figure {
    const { module, lab } = this.host;
    const settings = this.#settings(choices);
    const looks = Object.keys(module.looks ?? {}).flatMap((name) => {
      const implied = choices.kind === "analysis" && this.impliedLooks[name];
      const value = this.host.attribute(name) || implied;
      return value ? [[name, value]] : [];
    });
    const src = this.#src;
    const shown: Settings = { ...settings, ...Object.fromEntries(looks), ...(src && { src }) };
    const { game: opened, at } = lab.readLink(this.link);
    return borrow(opened, (game) => {
      const link = game.toLink({ at, settings });
      const fences = choices.kind === "code" ? [...this.listing] : [];
      if (settings.tree) return { attributes: settings, fences, link };

      if (choices.kind === "puzzles")
        return { attributes: { game: game.name, ...shown }, fences, link };

      // A learner starts from the rules alone.
      const { position, seed, ...options } = game.options;
      const isOfRules = PANEL_OF_PART[settings.only ?? ""] === "training";
      const moves = isOfRules ? "" : game.history.slice(0, at).join(" ");
      const hasAttributes = Object.keys(options).every((name) => name in module.options);
      if (!hasAttributes || moves.length > LONGEST_MOVES)
        return { attributes: { link: game.toLink({ at }), ...shown }, fences, link };

      const start: Settings = {};
      // A seed matters where the game itself has chance.
      const chance = module.sides === 1 || module.documentOption ? { seed } : {};
      for (const [name, value] of Object.entries({
        game: src ? undefined : game.name,
        ...options,
        ...(!isOfRules && { ...chance, position }),
        moves,
      })) {
        const text = attributeText(value);
        if (text && name === module.documentOption && isDocument(text))
          fences.push({ language: "json", text: `${text.trim()}\n`, isHidden: false });
        else if (text) start[name] = text;
      }
      return { attributes: { ...start, ...shown }, fences, link };
    });
  }

  /** An author's own game, which no link loads. */
  get #src(): string | undefined {
    return this.host.attribute("src") ? this.host.module.source : undefined;
  }

  get #firstKind(): string {
    const { show = "reasons", only = "", tree } = this.#given;
    const panels = show.replace("bot", "code").split(/[\s,]+/);
    if (only in KINDS) return only;
    if (tree) return this.#treeOptions.practice ? "practice" : "numbers";
    if (panels.includes("tree")) return "search";
    const tools = [
      "code",
      "arena",
      "mcts",
      "puzzles",
      "training",
      "analysis",
      "network",
      "terms",
      "reasons",
      "moves",
    ];
    return tools.find((name) => panels.includes(name)) ?? "board";
  }

  get #treeOptions(): Record<string, unknown> {
    return { ...Object(parseJson(this.#given["tree-options"] ?? "")) };
  }

  #settings({ kind, players, level, theme, lang }: Choices): Settings {
    const { settings, keeps = [], hasPlayers } = KINDS[kind] ?? { settings: {} };
    const kept = (names: string[]) =>
      Object.entries(this.#given).filter(([name]) => names.includes(name));
    const all: Settings = {
      ...settings,
      ...Object.fromEntries(kept([...keeps, "coords", "marks"])),
    };
    if (hasPlayers) {
      const agents = this.#given.ai?.includes("bot") ? [] : kept(["ai", "ai-options", "speed"]);
      // Each side may have a level of its own, until another is chosen.
      const levels = this.#given.level?.startsWith(level) ? this.#given.level : level;
      Object.assign(
        all,
        PLAYERS[players],
        Object.fromEntries(agents),
        levels !== "2" && { level: levels },
      );
    }
    if (kind === "pseudocode" && this.#firstKind === "search") delete all.tree;
    if (keeps.includes("tree-options")) {
      // A game's step and depth mean nothing in the example.
      const isOwn = Boolean(all.tree) === Boolean(this.#given.tree);
      const practice = kind === "practice" || undefined;
      all["tree-options"] = JSON.stringify({ ...(isOwn && this.#treeOptions), practice });
      if (all["tree-options"] === "{}") delete all["tree-options"];
      if (!isOwn) delete all["tree-step"];
    }
    return { ...all, ...(theme !== "auto" && { theme }), ...(lang && { lang }) };
  }
}
