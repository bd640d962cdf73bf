import type { Side } from "../engine/game.js";
import type { Decision } from "../engine/types/decision.js";
import type { AgentSetup, Plan } from "../engine/worker/protocol.js";
import type { GameModule, Insight, PlayedMove } from "../games/view.js";
import type { Minds } from "./minds.js";
import type { Display, Players } from "./settings.js";
import type { Timeline } from "./timeline.js";

/** Moves that would come faster than frames are played in batches, one batch a frame. */
const FRAME_MS = 16;
const LOOP_PAUSE_MS = 1500;

export type Orders = Pick<Players, "humans" | "agents" | "adviser"> &
  Pick<Display, "speed" | "loop" | "readonly">;

export interface Listener {
  /** Something to show has changed. */
  changed(): void;
  moved(moves: PlayedMove[]): void;
  decided(insight: Insight): void;
  failed(error: unknown): void;
  /** The game is over and should start again. */
  looped(): void;
  /** In a real-time game, the person's move for this tick. */
  tick(): string | undefined;
}

/** Decides who moves when: it asks the AI, keeps the clock, and plays what comes back. */
export class Director {
  /** Whether the clock runs and the AI plays its moves, rather than only showing them. */
  running = false;
  /** What is being thought about the position on the board. */
  #ahead: Insight | undefined;
  #plan: Plan | undefined;
  /** The AI should play one move although the game stands still. */
  #owesStep = false;
  #hasFailed = false;
  #visible = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** When the last move was due. */
  #beat = performance.now();

  constructor(
    readonly module: GameModule,
    readonly timeline: Timeline,
    private orders: Orders,
    private readonly minds: Minds,
    private readonly listener: Listener,
  ) {}

  get insight(): Insight | undefined {
    return this.#ahead ?? this.timeline.last?.insight;
  }

  get isHumansTurn(): boolean {
    return !this.timeline.game.over && this.#isHuman(this.timeline.game.turn);
  }

  get isAdvising(): boolean {
    return this.isHumansTurn && this.minds.isWaiting;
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

  direct(orders: Orders): void {
    const players = ({ humans, agents, readonly }: Orders) =>
      JSON.stringify([humans, agents, readonly]);
    const hasNewPlayers = players(orders) !== players(this.orders);
    const isTakenOver = orders.humans[0] && !this.orders.humans[0];
    // Old reasons stay until the new ones come, so that tuning an agent does not blink.
    const kept = orders.humans.join() === this.orders.humans.join() ? this.#ahead : undefined;
    this.orders = orders;
    // A person is never handed a moving snake.
    if (this.module.realTime && isTakenOver) this.running = false;
    if (hasNewPlayers) this.#forget();
    if (kept?.kind !== "thinking") this.#ahead ??= kept;
    this.#advance();
  }

  /** Nothing runs off screen. A person's clock stays paused when the game comes back. */
  setVisible(visible: boolean): void {
    if (visible === this.#visible) return;
    this.#visible = visible;
    this.#beat = performance.now();
    if (!visible) this.minds.cancel();
    if (!visible && this.module.realTime && this.isHumansTurn) this.running = false;
    this.#advance();
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.running = running;
    this.#hasFailed = false;
    // The first move comes at once.
    this.#beat = performance.now() - this.#intervalMs;
    this.#advance();
  }

  /** Plays a move for the side whose turn it is. If that is a person's, the AI answers. */
  play(move: string): void {
    const isAnswered = this.isHumansTurn && this.orders.humans.includes(false);
    const played = this.timeline.play(move);
    this.running ||= isAnswered;
    this.#moveOn([played]);
  }

  /** Pauses, and lets the side to move make one move. */
  step(): void {
    this.running = false;
    if (this.isHumansTurn) {
      this.#tick();
    } else {
      this.#owesStep = true;
      this.#advance();
    }
  }

  /** Shows the position after `ply` moves, and stays there. */
  seek(ply: number): void {
    this.timeline.seek(ply);
    this.running = false;
    this.#forget();
    this.#advance();
  }

  /** Asks again about the position on the board, since an agent has changed its mind. */
  rethink(): void {
    this.#forget();
    this.#advance();
  }

  hint(): void {
    if (!this.isHumansTurn || this.minds.isWaiting) return;
    if (this.module.realTime) this.running = false;
    this.#ask(this.orders.adviser, "hint");
    this.#advance();
  }

  dispose(): void {
    this.#visible = false;
    this.#forget();
    this.timeline.game.free();
  }

  get #intervalMs(): number {
    return this.module.paceMs / this.orders.speed;
  }

  #isHuman(side: Side): boolean {
    return this.orders.humans[side] === true;
  }

  #isStop(ply: number): boolean {
    const side = this.timeline.entries[ply]?.side ?? 0;
    return this.#isHuman(side) || this.module.realTime || !this.orders.humans.includes(true);
  }

  /** Drops all that was about the previous position, so that no stale move can land. */
  #forget(): void {
    clearTimeout(this.#timer);
    this.minds.cancel();
    this.#ahead = this.#plan = undefined;
    this.#owesStep = this.#hasFailed = false;
  }

  /** Starts whatever should happen next. It is safe to call at any time. */
  #advance(quietly = false): void {
    clearTimeout(this.#timer);
    if (!quietly) this.listener.changed();
    if (!this.#visible) return;

    const { game } = this.timeline;
    if (game.over) {
      if (this.running && this.orders.loop)
        this.#timer = setTimeout(this.listener.looped, LOOP_PAUSE_MS);
    } else if (this.isHumansTurn && !this.orders.readonly) {
      if (this.running && this.module.realTime) this.#onBeat(1, () => this.#tick());
    } else if (this.#plan) {
      this.#playPlan(this.#plan);
    } else if (!this.minds.isWaiting && !this.#hasFailed) {
      this.#ask(this.orders.agents[game.turn] ?? this.orders.adviser, "proposed");
    }
  }

  #playPlan({ moves }: Plan): void {
    const insight = this.#ahead;
    if (this.isHumansTurn) return;
    if (this.#owesStep) {
      this.#timer = setTimeout(() => this.#commit(moves.slice(0, 1), insight));
    } else if (this.running) {
      const batch = moves.slice(0, this.#batchSize);
      this.#onBeat(batch.length, () => this.#commit(batch, insight));
    }
  }

  get #batchSize(): number {
    return this.module.realTime ? Math.ceil(FRAME_MS / this.#intervalMs) : 1;
  }

  /** Acts `moves` intervals after the last move was due, so that timer delays do not add up. */
  #onBeat(moves: number, act: () => void): void {
    const due = this.#beat + moves * this.#intervalMs;
    const action = () => {
      const isFarBehind = performance.now() - due > (moves * this.#intervalMs) / 2;
      this.#beat = isFarBehind ? performance.now() : due;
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
    const show = (decision: Decision, kind: Insight["kind"]) => {
      this.#ahead = { decision, kind, side, agent: agent.name };
      return this.#ahead;
    };
    this.minds.ask({
      game: this.timeline.setup,
      history: this.timeline.history,
      agent,
      count: kind === "proposed" && this.running ? this.#batchSize : 1,
      onProgress: (decision) => {
        show(decision, "thinking");
        this.listener.changed();
      },
      onPlan: (plan) => {
        const insight = show(plan.decision, kind);
        if (kind === "proposed") this.#plan = plan;
        this.#advance();
        this.listener.decided(insight);
      },
      onFailure: (error) => {
        this.running = false;
        this.#hasFailed = true;
        this.listener.failed(error);
      },
    });
  }

  #commit(moves: string[], insight?: Insight): void {
    const { timeline, module } = this;
    const played = moves.map((move) => timeline.play(move));
    const [first] = played;
    // Thousands of a snake's decisions would fill the memory; only its last words are kept.
    if (first && insight && played.length === 1 && (!module.realTime || timeline.game.over)) {
      first.insight = { ...insight, kind: "played" };
    }
    this.#moveOn(played);
  }

  #moveOn(played: PlayedMove[]): void {
    const { timeline, module } = this;
    if (!module.realTime) this.#beat = performance.now();
    this.#forget();
    // A running snake is drawn when its next decision arrives, so that the two never disagree.
    this.#advance(module.realTime && this.running && !timeline.game.over && !this.isHumansTurn);
    this.listener.moved(played);
  }
}
