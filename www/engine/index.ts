// `plylab/engine`: the rules and AIs without a DOM. It runs in Node, a worker or a page.

export type { Agent, AgentOptions, Limits, ThinkOptions } from "./agent.js";
export type { BoardCell, CellDetails, GameDefinition } from "./definition.js";
export { PlylabError } from "./error.js";
export type { Game, GameOptions, LinkView, Side } from "./game.js";
export type { Lab } from "./lab.js";
export { load } from "./load.js";
export type { MatchAgent, MatchBot, MatchSettings } from "./match.js";
export type {
  Omission,
  Reading,
  RecordFormat,
  RecordFormatInfo,
  RecordOptions,
  RecordSource,
} from "./record.js";
export type { States } from "./states.js";
export type { Stint, Trainer, TrainerSettings } from "./trainer.js";
export type { Estimate, Forfeit, MatchGame, MatchResult, Standing } from "./types/arena.js";
export type { Bound, Candidate, Decision, Mark, Reason, Stats, Term } from "./types/decision.js";
export type { Evaluation, Progress, TableRow, TrainingStep } from "./types/training.js";
