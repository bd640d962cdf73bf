// The AI worker. It thinks in short slices, so that it hears of a cancelled request at once and
// shares its time fairly among its clients.

import type { Agent } from "../agent.js";
import { PlylabError, toFailure } from "../error.js";
import type { Game } from "../game.js";
import { PlayLab } from "../play-lab.js";
import { importDefinition } from "../sources.js";
import { agentOfRun } from "../trainer.js";
import type { AgentSetup, Reply, Request, ThinkRequest } from "./protocol.js";

const SLICE_MS = 30;
/** Each report has the page draw again, and no one reads numbers that change faster. */
const REPORT_EVERY_MS = 150;
const BATCH_MS = 12;
/** One for each side, and one for hints. */
const AGENTS_PER_CLIENT = 3;

/** What is kept for one client. */
interface Copy {
  lab: PlayLab;
  game: Game;
  /** By set-up, least recently used first. */
  agents: Map<string, Agent>;
}

type Job = Generator<void, void>;

/** By wasm file. */
const labs = new Map<string, PlayLab>();
/** The sources of the defined games. The engine never frees a definition, so each is given once. */
const defined = new Set<string>();
const copies = new Map<number, Copy>();
const jobs = new Map<number, Job>();
const reply = (message: Reply) => postMessage(message);

// A timer would be slowed to 4 ms a turn; a message is not.
const wake = new MessageChannel();
let isAwake = false;

function work(): void {
  for (const [client, job] of jobs) {
    jobs.delete(client);
    if (!job.next().done) jobs.set(client, job);
    break;
  }
  isAwake = jobs.size > 0;
  if (isAwake) wake.port2.postMessage(null);
}
wake.port1.onmessage = work;

function release(client: number): void {
  const copy = copies.get(client);
  copy?.game.free();
  for (const agent of copy?.agents.values() ?? []) agent.free();
  copies.delete(client);
}

function agentFor({ lab, game, agents }: Copy, { name, options, weights }: AgentSetup): Agent {
  const key = JSON.stringify([name, options, weights]);
  const agent =
    agents.get(key) ??
    (weights ? agentOfRun(lab, weights.file) : lab.newAgent(game.name, name, options));
  agents.delete(key);
  agents.set(key, agent);
  for (const [oldKey, old] of agents) {
    if (agents.size <= AGENTS_PER_CLIENT) break;
    old.free();
    agents.delete(oldKey);
  }
  return agent;
}

async function catchUp({ client, setup, keep, append }: ThinkRequest): Promise<Copy> {
  if (setup) {
    release(client);
    const lab = labs.get(setup.file) ?? new PlayLab(setup.module);
    labs.set(setup.file, lab);
    if (setup.source && !defined.has(setup.source)) {
      lab.define(await importDefinition(setup.source));
      defined.add(setup.source);
    }
    copies.set(client, { lab, game: lab.newGame(setup.name, setup.options), agents: new Map() });
  }
  const copy = copies.get(client);
  if (!copy) throw new Error("A game was used before it was set up.");
  copy.game.rewind(keep);
  for (const move of append) copy.game.play(move);
  return copy;
}

function* plan(copy: Copy, request: ThinkRequest): Job {
  const { game } = copy;
  const { limits } = request.agent;
  const address = { client: request.client, id: request.id };
  try {
    const agent = agentFor(copy, request.agent);
    let reportedAt = -Infinity;
    for (const { decision, done } of agent.thinkInSlices(game, limits, SLICE_MS)) {
      if (!done) {
        if (performance.now() - reportedAt >= REPORT_EVERY_MS) {
          reportedAt = performance.now();
          reply({ type: "progress", ...address, decision });
        }
        yield;
        continue;
      }
      const moves = [decision.move];
      game.play(decision.move);
      const start = performance.now();
      while (moves.length < request.count && !game.over && performance.now() < start + BATCH_MS) {
        const { move } = agent.think(game, { ...limits, explain: false });
        game.play(move);
        // The last move of a game is asked for on its own, so that it comes with its reasons.
        if (game.over) {
          game.undo();
          break;
        }
        moves.push(move);
      }
      const ms = decision.stats.ms + performance.now() - start;
      reply({ type: "plan", ...address, plan: { moves, decision, ms } });
    }
  } catch (error) {
    // Anything else may have damaged the engine, so the page must replace this worker.
    if (!(error instanceof PlylabError)) throw error;
    reply({ type: "failure", ...address, failure: toFailure(error) });
  }
}

async function handle(request: Request): Promise<void> {
  jobs.get(request.client)?.return();
  jobs.delete(request.client);
  if (request.type === "release") release(request.client);
  if (request.type !== "think") return;
  // The copy catches up now, since a later request builds on it even if this one is cancelled.
  jobs.set(request.client, plan(await catchUp(request), request));
  if (!isAwake) wake.port2.postMessage(null);
  isAwake = true;
}

// A request may wait for a game's definition, and the next must not overtake it.
let handled = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Request>) => {
  handled = handled.then(() => handle(data)).catch(reportError);
});
reply({ type: "started" });
