import type { Direction } from "../../engine/types/snake.js";

const LONGEST_QUEUE = 3;
const SWIPE_PX = 18;

/** By physical key, so that WASD sits in the same place on every layout. */
export const KEYS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

/** Turns waiting for their tick, so that two quick presses make two turns. */
export class TurnQueue {
  #turns: Direction[] = [];

  add(turn: Direction): void {
    if (this.#turns.length < LONGEST_QUEUE && this.#turns.at(-1) !== turn) this.#turns.push(turn);
  }

  /** The next waiting turn that is legal and is a turn at all; otherwise straight on. */
  take(heading: Direction, legal: readonly string[]): Direction {
    const index = this.#turns.findIndex((turn) => turn !== heading && legal.includes(turn));
    const turn = this.#turns[index];
    this.#turns = turn ? this.#turns.slice(index + 1) : [];
    return turn ?? heading;
  }

  clear(): void {
    this.#turns = [];
  }
}

/** Follows one finger, which may swipe several times without lifting. */
export class Swipe {
  #from: { x: number; y: number } | undefined;

  begin({ clientX: x, clientY: y }: PointerEvent): void {
    this.#from = { x, y };
  }

  move(event: PointerEvent): Direction | undefined {
    if (!this.#from || event.buttons === 0) return undefined;
    const [dx, dy] = [event.clientX - this.#from.x, event.clientY - this.#from.y];
    if (Math.hypot(dx, dy) < SWIPE_PX) return undefined;
    this.begin(event);
    if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
    return dy > 0 ? "down" : "up";
  }

  end(): void {
    this.#from = undefined;
  }
}
