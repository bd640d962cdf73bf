import { Agent, type AgentOptions } from "./agent.js";
import { call, expectData, expectObject, expectString } from "./boundary.js";
import type { GameDefinition } from "./definition.js";
import { Game, type GameOptions, type LinkView } from "./game.js";
import type { States } from "./states.js";
import newBindings, { type Raw } from "./wasm/plylab.js";

/** What every wasm file can do. It stands apart so that the AI worker carries no more. */
export class PlayLab {
  /** @internal */
  readonly raw: typeof Raw = newBindings();

  /** @internal Starts an instance of one of the wasm files. */
  constructor(module: WebAssembly.Module) {
    // The file's one export of this name puts what the file holds into the catalogue.
    for (const [name, add] of Object.entries(this.raw.initSync({ module }))) {
      if (name.startsWith("catalog:")) add();
    }
  }

  /** The names of the games. */
  games(): string[] {
    return this.raw.games();
  }

  /** Adds a game of one's own, in place of any earlier one of that name. */
  define<State>(definition: GameDefinition<State>): void {
    call(() => this.raw.custom_define(expectObject("definition", definition)));
  }

  /** The names of a game's agents, the default first. */
  agents(game: string): string[] {
    return call(() => this.raw.agents(expectString("game", game)));
  }

  newGame<Name extends keyof States>(name: Name, options?: GameOptions): Game<States[Name]>;
  newGame(name: string, options?: GameOptions): Game;
  newGame(name: string, options?: GameOptions): Game<unknown> {
    const [game, data] = [expectString("game", name), expectData("options", options)];
    return new Game(call(() => new this.raw.Game(game, data)));
  }

  /** Builds one of a game's agents, or its default one. */
  newAgent(game: string, name?: string, options?: AgentOptions): Agent {
    const agent = expectString("agent", name ?? this.agents(game)[0]);
    const data = expectData("options", options);
    return new Agent(call(() => new this.raw.Agent(expectString("game", game), agent, data)));
  }

  /** Opens a link, and also returns how it shows its game. */
  readLink(link: string): { game: Game } & Required<LinkView> {
    const raw = call(() => new this.raw.Link(expectString("link", link)));
    const [at, settings] = [raw.at(), Object.fromEntries<string>(raw.settings())];
    return { game: new Game(raw.into_game()), at, settings };
  }
}
