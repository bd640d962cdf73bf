import type { Side } from "../engine/game.js";
import type { MoveNode } from "../engine/game-tree.js";
import type { Decision } from "../engine/types/decision.js";
import type { AgentSetup, Plan } from "../engine/worker/protocol.js";
import type { GameModule } from "../games/module.js";
import type { Explanation } from "../games/view.js";
import type { Bot } from "../panels/code/bot.js";
import { AiClient } from "./ai-client.js";
import { MoveLog } from "./move-log.js";
import type { Settings } from "./settings.js";
import type { Timeline } from "./timeline.js";

/** Moves that would come faster than frames are played in batches, one batch a frame. */
const FRAME_MS = 16;
const LOOP_PAUSE_MS = 1500;

type LoopSettings = Pick<
  Settings,
  "humans" | "agents" | "hintAgent" | "speed" | "loop" | "readonly"
>;

interface Listener {
  /** Something to show has changed. */
  changed(): void;
  moved(moves: MoveNode[]): void;
  decided(explanation: Explanation): void;
  failed(error: unknown): void;
  /** Counts the AI's work, and says whether it may go on unasked. */
  mayWork(ms: number): boolean;
  /** The game has ended, for the first time on any of its lines. */
  finished(): void;
  /** The game is over and should start again. */
  looped(): void;
  /** In a real-time game, the person's move for this tick. */
  tick(): string | undefined;
}

/** Owns the game, and decides who moves when: it asks the AI, keeps the clock, and plays what comes back. */
export class GameLoop {
  readonly #ai = new AiClient(() => this.#timeline.game);
  readonly #log: MoveLog;
  #timeline: Timeline;
  #running = false;
  /** What is being thought about the position on the board. */
  #ahead: Explanation | undefined;
  #plan: Plan | undefined;
  /** The AI should play one move although the game stands still. */
  #owesStep = false;
  /** Set once the AI has failed, which stops the game. */
  #failure: { wasRunning: boolean } | undefined;
  /** Why the AI is not asked: its reasons here are on record, or its work waits for the reader. */
  #rest: "recorded" | "held" | undefined;
  /** Running goes along the line in view, and asks no one. */
  #isReplay = false;
  #isActive = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When the last move was due. */
  #lastDue = performance.now();

  constructor(
    private readonly module: GameModule,
    timeline: Timeline,
    private settings: LoopSettings,
    private readonly listener: Listener,
  ) {
    this.#timeline = timeline;
    this.#log = new MoveLog(module);
  }

  get timeline(): Timeline {
    return this.#timeline;
  }

  /** Whether the clock runs and the AI plays its moves, rather than only showing them. */
  get running(): boolean {
    return this.#running;
  }

  get explanation(): Explanation | undefined {
    return this.#ahead ?? this.timeline.node.explanation;
  }

  get isHeld(): boolean {
    return this.#rest === "held";
  }

  get isHumansTurn(): boolean {
    return !this.timeline.game.over && this.#isHuman(this.timeline.game.turn);
  }

  /** An AI that gets nowhere has its game given up. A person may still take it over. */
  get isStalled(): boolean {
    return !this.isHumansTurn && this.module.isStalled?.(this.timeline.state) === true;
  }

  get isHinting(): boolean {
    return this.isHumansTurn && this.#ai.isWaiting;
  }

  /** Where undo leads: a person's previous turn, or one move back if there is no person. */
  get undoTarget(): number | undefined {
    let ply = this.timeline.ply - 1;
    while (ply >= 0 && !this.#isStop(ply)) ply--;
    return ply < 0 ? undefined : ply;
  }

  get redoTarget(): number | undefined {
    const { length } = this.timeline.entries;
    let ply = this.timeline.ply + 1;
    while (ply < length && !this.#isStop(ply)) ply++;
    return ply > length ? undefined : ply;
  }

  /** Takes over another game in place of this one, inactive and standing still. */
  open(timeline: Timeline, settings: LoopSettings, isReplay = false): void {
    this.#forget();
    if (timeline !== this.#timeline) this.#timeline.game.free();
    this.#timeline = timeline;
    this.settings = settings;
    this.#running = this.#isActive = false;
    this.#isReplay = isReplay;
    const { ending } = timeline.place.end;
    if (ending) ending.humans ??= settings.humans;
    this.#showRecorded();
    this.listener.changed();
  }

  setBot(bot: Bot): void {
    this.#ai.bot = bot;
    this.#advance();
  }

  configure(settings: LoopSettings): void {
    const players = ({ humans, agents, readonly }: LoopSettings) =>
      JSON.stringify([humans, agents, readonly]);
    const hasNewPlayers = players(settings) !== players(this.settings);
    const isTakenOver = settings.humans[0] && !this.settings.humans[0];
    // Old reasons stay until the new ones come, so that tuning an agent does not blink.
    const kept = settings.humans.join() === this.settings.humans.join() ? this.#ahead : undefined;
    this.settings = settings;
    // A person is never handed a running clock.
    if (this.module.realTime && isTakenOver) this.#running = false;
    if (hasNewPlayers) this.#forget();
    if (kept?.kind !== "thinking") this.#ahead ??= kept;
    this.#advance();
  }

  /** Nothing runs off screen. A person's clock stays paused when the game comes back. */
  setActive(isActive: boolean): void {
    if (isActive === this.#isActive) return;
    this.#isActive = isActive;
    this.#lastDue = performance.now();
    if (!isActive) this.#ai.cancel();
    if (!isActive && this.module.realTime && this.isHumansTurn) this.#running = false;
    this.#advance();
  }

  run(running: boolean): void {
    if (running === this.#running) return;
    this.#running = running;
    this.#failure = this.#rest = undefined;
    // The first move comes at once.
    this.#lastDue = performance.now() - this.#intervalMs;
    this.#advance();
  }

  /** Lets the AI play unasked. A person's real-time game always waits for the first input. */
  autoplay(on: boolean): void {
    if (!(this.module.realTime && this.isHumansTurn)) this.run(on);
  }

  /** Lets the AI go on with a game against a person that stops where its reply is due. */
  answerLastMove(): void {
    if (this.redoTarget === undefined && this.settings.humans.includes(true)) this.autoplay(true);
  }

  /** Plays moves that one undo takes back, for the side to move. If that is a person's, the AI answers. */
  play(...moves: string[]): void {
    const isAnswered = this.isHumansTurn && this.settings.humans.includes(false);
    const played: MoveNode[] = [];
    try {
      for (const move of moves) {
        const node = this.#log.play(this.timeline, move, this.settings);
        node.isJoined = played.push(node) > 1;
      }
    } finally {
      if (played.length > 0) {
        this.#isReplay = false;
        this.#running ||= isAnswered;
        this.#moveOn(played);
      }
    }
  }

  /** Pauses, and lets the side to move make one move. */
  step(): void {
    this.#running = false;
    if (this.isHumansTurn) {
      this.#tick();
    } else {
      this.#owesStep = true;
      this.#rest = undefined;
      this.#advance();
    }
  }

  /** Shows the position after `ply` moves, and stays there. */
  seek(ply: number): void {
    this.#running = false;
    this.#forget();
    this.timeline.seek(ply);
    this.#showRecorded();
    this.#advance();
  }

  /** Asks again about the position on the board, since an agent has changed its mind. */
  rethink(): void {
    this.#forget();
    this.#advance();
  }

  /** Goes on as before the AI failed, if it has. */
  retry(): void {
    if (!this.#failure) return;
    this.#running = this.#failure.wasRunning;
    this.rethink();
  }

  hint(): void {
    if (!this.isHumansTurn || this.#ai.isWaiting) return;
    if (this.module.realTime) this.#running = false;
    this.#ask(this.settings.hintAgent, "hint");
    this.#advance();
  }

  dispose(): void {
    this.#isActive = false;
    this.#forget();
    this.#ai.release();
    this.timeline.game.free();
  }

  get #intervalMs(): number {
    return this.module.paceMs / this.settings.speed;
  }

  #isHuman(side: Side): boolean {
    return this.settings.humans[side] === true;
  }

  #isStop(ply: number): boolean {
    const { side = 0, isJoined } = this.timeline.entries[ply] ?? {};
    if (isJoined) return false;
    return this.#isHuman(side) || this.module.realTime || !this.settings.humans.includes(true);
  }

  /** Drops all that was about the previous position, so that no stale move can land. */
  #forget(): void {
    clearTimeout(this.#timer);
    this.#ai.cancel();
    this.#ahead = this.#plan = this.#failure = this.#rest = undefined;
    this.#owesStep = false;
  }

  /** Looking at a move shows why it was played, or else why the next one was, and not a new thought. */
  #showRecorded(): void {
    const { node, entries, ply } = this.timeline;
    const next = node.explanation || this.isHumansTurn ? undefined : entries[ply]?.explanation;
    this.#ahead = next && { ...next, kind: "proposed" };
    if (node.explanation ?? next) this.#rest = "recorded";
  }

  /** Starts whatever should happen next. It is safe to call at any time. */
  #advance(quietly = false): void {
    clearTimeout(this.#timer);
    if (!quietly) this.listener.changed();
    if (!this.#isActive) return;

    const { game, ply, entries } = this.timeline;
    if (game.over || (this.isStalled && !(this.#isReplay && ply < entries.length))) {
      if (this.#running && this.settings.loop)
        this.#timer = setTimeout(this.listener.looped, LOOP_PAUSE_MS);
    } else if (this.#running && this.#isReplay && ply < entries.length) {
      this.#schedule(this.#batchSize, () => {
        this.timeline.seek(ply + this.#batchSize);
        this.#moveOn([]);
      });
    } else if (this.isHumansTurn && !this.settings.readonly) {
      if (this.#running && this.module.realTime) this.#schedule(1, () => this.#tick());
    } else if (this.#plan) {
      this.#playPlan(this.#plan);
    } else if (!this.#ai.isWaiting && !this.#failure && !this.#rest) {
      const agent = this.settings.agents[game.turn] ?? this.settings.hintAgent;
      if (this.#ai.mayAsk(agent, this.#running || this.#owesStep)) this.#ask(agent, "proposed");
    }
  }

  #playPlan({ moves }: Plan): void {
    const explanation = this.#ahead ?? null;
    if (this.isHumansTurn) return;
    if (this.#owesStep) {
      this.#timer = setTimeout(() => this.#commit(moves.slice(0, 1), explanation));
    } else if (this.#running) {
      const batch = moves.slice(0, this.#batchSize);
      this.#schedule(batch.length, () => this.#commit(batch, explanation));
    }
  }

  get #batchSize(): number {
    return this.module.realTime ? Math.ceil(FRAME_MS / this.#intervalMs) : 1;
  }

  /** Acts `moves` intervals after the last move was due, so that timer delays do not add up. */
  #schedule(moves: number, act: () => void): void {
    const due = this.#lastDue + moves * this.#intervalMs;
    const action = () => {
      const isFarBehind = performance.now() - due > (moves * this.#intervalMs) / 2;
      this.#lastDue = isFarBehind ? performance.now() : due;
      act();
    };
    this.#timer = setTimeout(action, Math.max(0, Math.round(due - performance.now())));
  }

  #tick(): void {
    const move = this.listener.tick();
    if (move !== undefined) this.#commit([move]);
    else this.listener.changed();
  }

  #ask(agent: AgentSetup, kind: "proposed" | "hint"): void {
    const side = this.timeline.game.turn;
    const show = (decision: Decision, kind: Explanation["kind"]) => {
      this.#ahead = { decision, kind, side, agent: agent.weights?.agent ?? agent.name };
      return this.#ahead;
    };
    let counted = 0;
    const mayGoOn = (ms: number) => this.listener.mayWork(ms - counted);
    this.#ai.ask({
      game: this.timeline.setup,
      history: this.timeline.history,
      agent,
      count: kind === "proposed" && this.#running ? this.#batchSize : 1,
      onProgress: (decision) => {
        const isAllowed = mayGoOn(decision.stats.ms);
        counted = decision.stats.ms;
        show(decision, isAllowed ? "thinking" : kind);
        if (!isAllowed) this.#hold();
        this.listener.changed();
      },
      onPlan: (plan) => {
        const explanation = show(plan.decision, kind);
        if (kind === "proposed") this.#plan = plan;
        if (!mayGoOn(plan.ms) && this.#running) this.#hold();
        this.#advance();
        this.listener.decided(explanation);
      },
      onFailure: (error) => {
        this.#failure = { wasRunning: this.#running };
        this.#running = false;
        this.listener.failed(error);
      },
    });
  }

  #hold(): void {
    this.#ai.cancel();
    [this.#running, this.#rest] = [false, "held"];
  }

  /** The AI's moves come with the reasons for the first of them. */
  #commit(moves: string[], reasons?: Explanation | null): void {
    const play = (move: string, index: number) =>
      this.#log.play(this.timeline, move, this.settings, index === 0 ? reasons : null);
    this.#moveOn(moves.map(play));
  }

  #moveOn(played: MoveNode[]): void {
    const { timeline, module } = this;
    if (!module.realTime) this.#lastDue = performance.now();
    this.#forget();
    // A running real-time game is drawn when its next decision arrives, so that the two never disagree.
    const awaitsDecision =
      this.#running && !timeline.game.over && !this.isHumansTurn && played.length > 0;
    if (played.length > 0 && this.#log.isFirstResult) this.listener.finished();
    this.#advance(module.realTime && awaitsDecision && !this.isStalled);
    this.listener.moved(played);
  }
}
