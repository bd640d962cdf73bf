// The row under the header, which chooses the panels that go with the game on show.

import { html, nothing } from "lit-html";
import { GAMES } from "../games/index.js";
import type { GameModule } from "../games/view.js";
import type { Words } from "../locales/index.js";
import { type GamePage, PLAY_PANELS } from "./game-page.js";

interface Tool {
  /** The panel that it adds. Its label is the message `app.tool.<panel>`. */
  panel: string;
  /** The whole `show` attribute. */
  show: string;
  /** The games that have it, if not all. */
  games?: string[];
  /** For a tool that needs a board of its own, each game's link to it. */
  links?: Record<string, string>;
}

/** The bot takes the first side, against the game's usual AI. */
function botLink({ name, sides }: GameModule): [string, string] {
  const ai = sides === 1 ? "bot" : "bot,default";
  return [name, `v=1&game=${name}&human=none&ai=${ai}&show=bot,arena`];
}

const TOOLS: Tool[] = [
  { panel: "tree", show: "tree", games: ["tictactoe", "gomoku"] },
  {
    panel: "analysis",
    show: "analysis",
    games: ["gomoku"],
    links: { gomoku: "v=1&game=gomoku&show=analysis" },
  },
  {
    panel: "training",
    show: "training",
    games: ["snake", "tictactoe"],
    links: {
      snake: "v=1&game=snake&columns=10&rows=10&human=none&speed=2&show=training",
      tictactoe: "v=1&game=tictactoe&show=training",
    },
  },
  { panel: "bot", show: "bot arena", links: Object.fromEntries(GAMES.map(botLink)) },
  {
    panel: "arena",
    show: "arena",
    links: Object.fromEntries(
      GAMES.map(({ name }) => [name, `v=1&game=${name}&human=none&show=arena`]),
    ),
  },
];

const PLAY: Tool = { panel: "play", show: PLAY_PANELS };

/** `open` goes to a route, and shows these panels there. */
export function toolRow(
  { t }: Words,
  page: GamePage,
  open: (route: string, panels: string) => void,
): unknown {
  const { game, text } = page.route;
  const tools = TOOLS.filter(({ games }) => games?.includes(game) ?? true);
  const current = tools.find(({ panel }) => page.panels.includes(panel)) ?? PLAY;
  const board = tools.some(({ links }) => links?.[game] === text) ? game : text;
  const tab = (tool: Tool) =>
    html`<button
      aria-current=${tool === current ? "true" : nothing}
      @click=${() => open(tool.links?.[game] ?? board, tool.show)}
    >${t(`app.tool.${tool.panel}`)}</button>`;
  return html`<nav class="tools" aria-label=${t("app.tools")}>${[PLAY, ...tools].map(tab)}</nav>`;
}
