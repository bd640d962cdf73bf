// The row of buttons under the board.

import { html, nothing, type TemplateResult } from "lit-html";
import { type IconName, icon } from "../games/shared/icons.js";
import type { Scene } from "../games/view.js";
import { select } from "../panels/fields.js";
import { configure, pressRestart, redo, run, share, step, undo } from "./actions.js";
import { sound } from "./feedback.js";
import type { Control } from "./settings.js";
import { attribute, type Session } from "./state.js";

const SPEEDS = ["0.25", "0.5", "1", "2", "4", "16"];

interface Button {
  name: string;
  icon: IconName;
  action(): void;
  enabled?: boolean;
  /** Whether the button shows its name, or only its icon. */
  worded?: boolean;
  primary?: boolean;
  /** A shorter name, for a view that writes one under each icon. */
  caption?: string;
}

export function controls(session: Session, scene: Scene): TemplateResult {
  const { module, loop, settings } = session;
  const { t } = session.widget.words;
  const has = (control: Control) =>
    settings.controls.includes(control) && (settings.hasBoard || control === "share");
  const mayChange = (control: Control) => has(control) && !scene.readonly;
  const hasClock = module.realTime || !scene.humans.includes(true);

  // `aria-disabled` keeps the focus on a button that its own click has used up.
  const button = ({
    name,
    icon: picture,
    action,
    enabled = true,
    worded,
    primary,
    caption,
  }: Button) =>
    html`<button
      class=${[worded ? "worded" : "square", primary ? "primary" : ""].join(" ")}
      part="button"
      aria-label=${t(`control.${name}`)}
      title=${t(`control.${name}`)}
      data-caption=${t(`control.${caption ?? name}`)}
      aria-disabled=${!enabled}
      @click=${() => enabled && action()}
    >${icon(picture)}${worded ? html`<span>${t(`control.${name}`)}</span>` : nothing}</button>`;

  const aiWaits = !scene.over && !loop.isHumansTurn && !scene.running;
  const showsRun = scene.readonly
    ? (has("step") && hasClock) || loop.isHeld
    : aiWaits || (hasClock && (!scene.bare || has("step")));
  const startOrPause: Button = {
    name: scene.running && !scene.over ? "pause" : "start",
    icon: scene.running && !scene.over ? "pause" : "play",
    action: () => run(session, !scene.running),
    enabled: !scene.over,
    worded: true,
    primary: aiWaits,
  };
  const canStep =
    scene.ply < scene.moves.length || (!scene.over && (hasClock || !loop.isHumansTurn));
  const { undoTarget, redoTarget } = loop;

  const buttons: (Button | false)[] = [
    settings.hasBoard && showsRun && startOrPause,
    has("step") &&
      (hasClock || (canStep && !scene.running)) && {
        name: "step",
        icon: "step",
        action: () => step(session),
        enabled: canStep,
      },
    mayChange("undo") && {
      name: "undo",
      icon: "undo",
      action: () => undo(session),
      enabled: undoTarget !== undefined,
      worded: !hasClock,
    },
    mayChange("undo") && {
      name: "redo",
      icon: "redo",
      action: () => redo(session),
      enabled: redoTarget !== undefined,
    },
    mayChange("restart") && {
      name: "restart",
      icon: "restart",
      action: () => pressRestart(session),
      worded: !hasClock,
    },
    mayChange("hint") &&
      scene.humans.includes(true) && {
        name: "hint",
        icon: "hint",
        action: () => loop.hint(),
        enabled: scene.interactive && !loop.isHinting,
        worded: !hasClock,
      },
  ];
  const extras: (Button | false)[] = [
    has("settings") && {
      name: settings.sound ? "mute" : "unmute",
      caption: "sound",
      icon: settings.sound ? "sound" : "mute",
      action: () => {
        configure(session, { sound: settings.sound ? null : "" });
        sound(session, "gain");
      },
    },
    has("share") && { name: "share", icon: "share", action: () => share(session) },
  ];
  const row = (list: (Button | false)[]) => list.map((each) => (each ? button(each) : nothing));
  return html`<div class="console"><div class="controls" part="controls">
    ${row(buttons)}${has("speed") && hasClock ? speedControl(session) : nothing}
    <span class="extras">${row(extras)}</span>
  </div></div>`;
}

function speedControl(session: Session): TemplateResult {
  const { module } = session;
  const { words } = session.widget;
  const { t } = words;
  return select({
    label: t("control.speed"),
    value: attribute(session, "speed") || "1",
    values: module.realTime ? [...SPEEDS, "turbo"] : SPEEDS,
    describe(speed) {
      if (words.has(`${module.name}.speed.${speed}`)) return t(`${module.name}.speed.${speed}`);
      return speed === "turbo" ? t("speed.turbo") : t("speed.times", { speed });
    },
    choose: (speed) => configure(session, { speed }),
  });
}
