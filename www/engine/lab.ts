import { Agent, type AgentOptions } from "./agent.js";
import { call, expectBytes, expectString, toJson } from "./boundary.js";
import { Game, type GameOptions, type LinkView } from "./game.js";
import type { States } from "./states.js";
import { Trainer, type TrainerSettings } from "./trainer.js";
import init, * as wasm from "./wasm/plylab.js";

/** The games and their AIs. Everything here is synchronous. */
export class Lab {
  private constructor() {}

  /** @internal */
  static async start(module: WebAssembly.Module): Promise<Lab> {
    await init({ module_or_path: module });
    return new Lab();
  }

  /** The names of the games. */
  games(): string[] {
    return JSON.parse(wasm.games());
  }

  /** The names of a game's agents, the default first. */
  agents(game: string): string[] {
    return JSON.parse(call(() => wasm.agents(expectString("game", game))));
  }

  newGame<Name extends keyof States>(name: Name, options?: GameOptions): Game<States[Name]>;
  newGame(name: string, options?: GameOptions): Game;
  newGame(name: string, options?: GameOptions): Game<unknown> {
    return new Game(
      call(() => new wasm.RawGame(expectString("game", name), toJson("options", options))),
    );
  }

  /** Builds one of a game's agents, or its default one. */
  newAgent(game: string, name?: string, options?: AgentOptions): Agent {
    const agent = expectString("agent", name ?? this.agents(game)[0]);
    return new Agent(
      call(() => new wasm.RawAgent(expectString("game", game), agent, toJson("options", options))),
    );
  }

  /** The names of a game's training presets, the default first. */
  presets(game: string): string[] {
    return JSON.parse(call(() => wasm.presets(expectString("game", game))));
  }

  /** Starts a run that learns a game from nothing. */
  newTrainer(game: string, settings?: TrainerSettings): Trainer {
    return new Trainer(
      call(() => new wasm.RawTrainer(expectString("game", game), toJson("settings", settings))),
    );
  }

  /** Opens a saved run. It plays the same, and training goes on from there. */
  openTrainer(file: Uint8Array | ArrayBuffer): Trainer {
    return new Trainer(call(() => wasm.RawTrainer.open(expectBytes("file", file))));
  }

  /** Opens a link's fragment, or its whole URL, as a game with all its moves played. */
  open(link: string): Game {
    return this.readLink(link).game;
  }

  /** Like `open`, and also returns how the link shows its game. */
  readLink(link: string): { game: Game } & Required<LinkView> {
    const raw = call(() => new wasm.RawLink(expectString("link", link)));
    const at = raw.at();
    const settings = Object.fromEntries(JSON.parse(raw.settings()));
    const game = new Game(raw.into_game());
    return { game, at: at ?? game.history.length, settings };
  }
}
