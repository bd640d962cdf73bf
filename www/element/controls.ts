// The row of buttons under the board.

import { html, nothing, type TemplateResult } from "lit-html";
import { type IconName, icon } from "../games/shared/icons.js";
import type { Scene } from "../games/view.js";
import { select } from "../panels/fields.js";
import type { Session } from "./session.js";
import type { Control } from "./settings.js";

const SPEEDS = ["0.25", "0.5", "1", "2", "4", "16"];

interface Button {
  name: string;
  icon: IconName;
  action(): void;
  enabled?: boolean;
  /** Whether the button shows its name, or only its icon. */
  worded?: boolean;
  primary?: boolean;
}

export function controls(session: Session, scene: Scene, share: () => void): TemplateResult {
  const { director, display } = session;
  const { t } = session.words;
  const has = (control: Control) =>
    display.controls.includes(control) && (display.hasBoard || control === "share");
  const mayChange = (control: Control) => has(control) && !scene.readonly;
  const hasClock = director.module.realTime || !scene.humans.includes(true);

  // `aria-disabled` keeps the focus on a button that its own click has used up.
  const button = ({ name, icon: picture, action, enabled = true, worded, primary }: Button) =>
    html`<button
      class=${[worded ? "worded" : "square", primary ? "primary" : ""].join(" ")}
      part="button"
      aria-label=${t(`control.${name}`)}
      title=${t(`control.${name}`)}
      aria-disabled=${!enabled}
      @click=${() => enabled && action()}
    >${icon(picture)}${worded ? html`<span>${t(`control.${name}`)}</span>` : nothing}</button>`;

  const aiWaits = !scene.over && !director.isHumansTurn && !scene.running;
  const showsRun = scene.readonly
    ? has("step") && hasClock
    : aiWaits || (hasClock && (!scene.bare || has("step")));
  const run: Button = {
    name: scene.running && !scene.over ? "pause" : "start",
    icon: scene.running && !scene.over ? "pause" : "play",
    action: () => session.run(!scene.running),
    enabled: !scene.over,
    worded: true,
    primary: aiWaits,
  };
  const canStep =
    scene.ply < scene.moves.length || (!scene.over && (hasClock || !director.isHumansTurn));
  const { undoTarget, redoTarget } = director;

  const buttons: (Button | false)[] = [
    display.hasBoard && showsRun && run,
    has("step") &&
      (hasClock || (canStep && !scene.running)) && {
        name: "step",
        icon: "step",
        action: () => session.step(),
        enabled: canStep,
      },
    mayChange("undo") && {
      name: "undo",
      icon: "undo",
      action: () => session.seek(undoTarget),
      enabled: undoTarget !== undefined,
      worded: !hasClock,
    },
    mayChange("undo") && {
      name: "redo",
      icon: "redo",
      action: () => session.redo(),
      enabled: redoTarget !== undefined,
    },
    mayChange("restart") && {
      name: "restart",
      icon: "restart",
      action: () => session.restart(),
      worded: !hasClock,
    },
    mayChange("hint") &&
      scene.humans.includes(true) && {
        name: "hint",
        icon: "hint",
        action: () => director.hint(),
        enabled: scene.interactive && !director.isAdvising,
        worded: !hasClock,
      },
  ];
  const extras: (Button | false)[] = [
    has("settings") && {
      name: display.sound ? "mute" : "unmute",
      icon: display.sound ? "sound" : "mute",
      action: () => {
        session.configure({ sound: display.sound ? null : "" });
        session.sound("gain");
      },
    },
    has("share") && { name: "share", icon: "share", action: share },
  ];
  const row = (list: (Button | false)[]) => list.map((each) => (each ? button(each) : nothing));
  return html`<div class="console"><div class="controls" part="controls">
    ${row(buttons)}${has("speed") && hasClock ? speedControl(session) : nothing}
    <span class="extras">${row(extras)}</span>
  </div></div>`;
}

function speedControl(session: Session): TemplateResult {
  const { t } = session.words;
  return select({
    label: t("control.speed"),
    value: session.attribute("speed") || "1",
    values: session.director.module.realTime ? [...SPEEDS, "turbo"] : SPEEDS,
    describe: (speed) => (speed === "turbo" ? t("speed.turbo") : t("speed.times", { speed })),
    choose: (speed) => session.configure({ speed }),
  });
}
