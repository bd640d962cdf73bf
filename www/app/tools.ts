// The row under the header, which chooses the panels that go with the game on show.

import { html, nothing } from "lit-html";
import { loadedGame } from "../element/load-game.js";
import { Store } from "../engine/store.js";
import type { GameModule, Tool } from "../games/module.js";
import type { Words } from "../locales/index.js";
import { canonicalPanel } from "../panels/panel.js";
import { type GamePage, PLAY_PANELS } from "./game-page.js";
import { STORAGE } from "./storage.js";

/** `show` is the whole attribute, where that is more than the tool's own panel. */
type Tab = Tool & { show?: string };

/** For each game, the route that this tab left for a tool with a board of its own. */
const boards = new Store(`plylab:${STORAGE}:v2:board:`, "sessionStorage");

/** The stepper that Search tree showed last in this tab. */
const steppers = new Store(`plylab:${STORAGE}:v2:stepper:`, "sessionStorage");

const PLAY: Tab = { panel: "play", show: PLAY_PANELS };

function toolsOf({ name, sides, tools = [], codeBoard }: GameModule): Tab[] {
  const board = `v=1&game=${name}&human=none`;
  // The bot takes the first side, against the game's usual AI.
  const ai = sides === 1 ? "bot" : "bot,default";
  return [
    ...tools.map((tool) =>
      tool.panel === "analysis" ? { ...tool, show: "moves analysis" } : tool,
    ),
    {
      panel: "code",
      show: "code arena",
      link: [board, codeBoard, `ai=${ai}&show=code,arena`].filter(Boolean).join("&"),
    },
    { panel: "arena", link: `${board}&show=arena` },
  ];
}

/** The route and the panels with which a game shows one panel. */
export function placeOfPanel(module: GameModule, panel: string): { route: string; show: string } {
  const tool = toolsOf(module).find((each) => each.panel === panel);
  return {
    route: tool?.link ?? module.name,
    show: tool ? (tool.show ?? panel) : `${PLAY_PANELS} ${panel}`,
  };
}

export function keepStepper({ panels }: GamePage): void {
  const stepper = panels.find((name) => name === "tree" || name === "mcts");
  if (stepper) steppers.set("last", stepper);
}

/** `open` goes to a route, and shows these panels there. */
export function toolRow(
  { t }: Words,
  page: GamePage,
  open: (route: string, panels: string) => void,
): unknown {
  const { game, text } = page.route;
  const module = loadedGame(game)?.module;
  const tools = module ? toolsOf(module) : [];
  const shown = page.panels.map((name) => (name === "mcts" ? "tree" : canonicalPanel(name)));
  const current = tools.find(({ panel }) => shown.includes(panel)) ?? PLAY;
  const isOwnBoard = tools.some(({ link }) => link === text);
  const go = ({ link, show, panel }: Tab) => {
    if (!isOwnBoard) boards.set(game.name, text);
    keepStepper(page);
    const left = boards.get(game.name);
    const panels = panel === "tree" && steppers.get("last") === "mcts" ? "mcts" : (show ?? panel);
    open(link ?? (typeof left === "string" ? left : game.name), panels);
  };
  const tab = (tool: Tab) =>
    html`<button
      aria-current=${tool === current ? "true" : nothing}
      @click=${() => go(tool)}
    >${t(`app.tool.${tool.panel}`)}</button>`;
  return html`<nav class="tools" aria-label=${t("app.tools")}>${[PLAY, ...tools].map(tab)}</nav>`;
}
