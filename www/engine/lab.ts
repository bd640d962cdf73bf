import { call, expectBytes, expectData, expectString } from "./boundary.js";
import { fromFailure } from "./error.js";
import { Game } from "./game.js";
import { type MatchSettings, runMatch } from "./match.js";
import { PlayLab } from "./play-lab.js";
import {
  type Reading,
  type RecordFormatInfo,
  type RecordOptions,
  type RecordSource,
  recordBytes,
} from "./record.js";
import type { States } from "./states.js";
import { Trainer, type TrainerSettings } from "./trainer.js";
import type { MatchResult } from "./types/arena.js";

/** The games and their AIs. Everything here is synchronous. */
export class Lab extends PlayLab {
  /** The names of a game's training presets, the default first. */
  presets(game: string): string[] {
    return call(() => this.raw.tools_presets(expectString("game", game)));
  }

  /** Starts a run that learns a game from nothing. */
  newTrainer(game: string, settings?: TrainerSettings): Trainer {
    const [name, data] = [expectString("game", game), expectData("settings", settings)];
    return new Trainer(call(() => new this.raw.ToolsTrainer(name, data)));
  }

  /** Opens a saved run. It plays the same, and training goes on from there. */
  openTrainer(file: Uint8Array | ArrayBuffer): Trainer {
    return new Trainer(call(() => this.raw.ToolsTrainer.open(expectBytes("file", file))));
  }

  /** Plays seeded games between agents, and returns their standings and every game. */
  runMatch<Name extends keyof States>(
    game: Name,
    settings: MatchSettings<States[Name]>,
  ): MatchResult;
  runMatch(game: string, settings: MatchSettings): MatchResult;
  runMatch(game: string, settings: MatchSettings<never>): MatchResult {
    return runMatch(this, game, settings as MatchSettings);
  }

  /** The formats in which a game can be saved. */
  formats(game: string): RecordFormatInfo[] {
    return call(() => this.raw.records_formats(expectString("game", game)));
  }

  /** Opens a game with all its moves played: a link's fragment or its whole URL, or a record. */
  open(record: RecordSource, options?: RecordOptions): Game {
    const bytes = recordBytes(record, this.raw.records_largest());
    return new Game(call(() => this.raw.records_open(bytes, expectData("options", options))));
  }

  /** Like `open`, but it keeps the game up to a fault, and says what else the record holds. */
  readRecord(record: RecordSource, options?: RecordOptions): Reading {
    const bytes = recordBytes(record, this.raw.records_largest());
    const raw = call(() => new this.raw.RecordsReading(bytes, expectData("options", options)));
    const { fault, omitted, count } = raw.remarks();
    return { game: new Game(raw.into_game()), fault: fault && fromFailure(fault), omitted, count };
  }
}
