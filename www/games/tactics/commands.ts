// What a person can do at each step of an order, by button or by key.

import type { Availability } from "../../engine/types/tactics.js";
import { type Cell, isSameCell } from "../shared/points.js";
import type { ViewHost } from "../view.js";
import { ask, type BattleScene } from "./battle.js";
import { isWalk, type Orders } from "./orders.js";
import { BATTLES } from "./scenarios.js";
import type { Wording } from "./wording.js";

const CANCEL_ICON = "m6 6 12 12M18 6 6 18";
const FAST = 4;

export interface Command {
  label: string;
  run(): void;
  /** The key that does the same, as `aria-keyshortcuts` names it. */
  key?: string;
  /** Why it cannot be done now. */
  hindrance?: string;
  title?: string;
  isPrimary?: boolean;
  isPressed?: boolean;
  /** Drawn in place of the label: an outline on a 24-unit square. */
  icon?: string;
}

export interface BattleContext {
  host: Pick<ViewHost, "display" | "play" | "configure">;
  scene: BattleScene;
  orders: Orders;
  wording: Wording;
  /** Goes on with other orders, and takes the keyboard to a tile. */
  give(orders: Orders, cell?: Cell): void;
}

export function commands(context: BattleContext): Command[] {
  const { scene, orders } = context;
  if (scene.over) return afterBattle(context);
  if (!scene.interactive) return scene.running ? [hurry(context)] : [];
  if (!orders.isCommanding)
    return [nextUnit(context), ...endPhase(context), ...followHint(context)];
  const isAimed = orders.aim ?? (orders.pending && !isWalk(orders.pending));
  return isAimed ? confirmation(context) : actions(context);
}

export function cancel({ orders, wording, give }: BattleContext): Command {
  const back = orders.back();
  return { label: wording.t("cancel"), key: "Escape", run: () => give(back, back.stand) };
}

export function nextUnit({ scene, orders, wording, give }: BattleContext): Command {
  const ready = scene.state.units.filter(({ mayAct }) => mayAct);
  const next = ready.find(({ id }) => id > (orders.selection?.unit.id ?? -1)) ?? ready[0];
  return {
    label: wording.t("next-unit"),
    key: "N",
    run: () => give(orders.select(next), next?.at),
  };
}

function endPhase({ host, scene, wording }: BattleContext): Command[] {
  if (scene.state.rules === "initiative") return [];
  const run = () => host.play(...ask(scene.game, "endPhase", {}));
  return [{ label: wording.t("end-phase"), title: wording.t("end-phase.note"), key: "E", run }];
}

function followHint({ host, scene, orders, wording }: BattleContext): Command[] {
  const { explanation } = scene;
  if (explanation?.kind !== "hint") return [];
  const { from } = ask(scene.game, "decode", { move: explanation.decision.move });
  if (orders.selection && !isSameCell(orders.selection.unit.at, from)) return [];
  const run = () => host.play(explanation.decision.move);
  return [{ label: wording.t("follow-hint"), isPrimary: true, run }];
}

function confirmation(context: BattleContext): Command[] {
  const { host, orders, wording } = context;
  const { pending } = orders;
  const confirm = {
    label: wording.t(pending?.parts.action === "attack" ? "attack" : "confirm"),
    hindrance: pending ? undefined : wording.t("hindrance.unaimed"),
    isPrimary: true,
    run: () => pending && host.play(pending.parts.move),
  };
  return [cancel(context), confirm];
}

function actions(context: BattleContext): Command[] {
  const { host, orders, wording } = context;
  const plain = (action: string, label: string, key: string, isPrimary = false) =>
    orders.movesWith(action).map(({ move }) => ({
      label: wording.t(label),
      title: wording.t(`${label}.note`),
      key,
      isPrimary,
      run: () => host.play(move),
    }));
  return [
    { ...cancel(context), icon: CANCEL_ICON },
    ...orders.abilities.map((ability, index) => use(context, ability, index)),
    ...plain("wait", "wait", "W"),
    ...(orders.to
      ? plain("rest", "move-here", "R", true)
      : [...plain("rest", "rest", "R"), ...followHint(context)]),
  ];
}

function use(
  { orders, wording, give }: BattleContext,
  availability: Availability,
  index: number,
): Command {
  const { ability } = availability;
  const hindrance =
    availability.hindrance ?? (orders.movesWith(ability).length > 0 ? undefined : "no-target");
  return {
    label: wording.ability(ability),
    title: wording.effect(ability),
    key: index < 9 ? String(index + 1) : undefined,
    hindrance: hindrance && wording.t(`hindrance.${hindrance}`),
    run: () => {
      const aiming = orders.take(availability);
      give(aiming, aiming.targets[0]);
    },
  };
}

function hurry({ host, scene, wording }: BattleContext): Command {
  const isPressed = scene.speed >= FAST;
  const run = () => host.configure({ speed: isPressed ? null : String(FAST) });
  return { label: wording.t("hurry"), key: "F", isPressed, run };
}

/** In the app, a won battle leads on to the next. */
function afterBattle({ host, scene, wording }: BattleContext): Command[] {
  if (scene.winner === null || !scene.humans[scene.winner] || !hasSettings(host)) return [];
  const index = BATTLES.indexOf(scene.state.scenario ?? "");
  if (index < 0) return [];
  const scenario = BATTLES[index + 1] ?? "skirmish";
  const run = () => host.configure({ scenario, rules: null });
  const title = wording.t(`option.scenario.${scenario}`);
  return [{ label: wording.t("next-battle", { title }), isPrimary: true, run }];
}

/** Whether the author lets the reader choose another scenario. */
export function hasSettings(host: Pick<ViewHost, "display">): boolean {
  return host.display.controls.includes("settings");
}
