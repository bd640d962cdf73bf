// The attributes that keep the game, as checked values.

import type { PlylabError } from "../engine/error.js";
import { type Task, USUAL_TASKS } from "../games/module.js";
import { type Cell, namedCell } from "../games/shared/points.js";
import type { Coords } from "../games/view.js";
import { PANEL_NAMES, PANEL_OF_PART, PANEL_OF_TASK } from "../panels/index.js";
import { canonicalPanel } from "../panels/panel.js";
import { AttributeReader } from "./attribute-reader.js";
import { type Players, readPlayers, type Source } from "./players.js";
import { attribute } from "./state.js";

const CONTROLS = ["undo", "restart", "hint", "step", "speed", "settings", "share"] as const;
const SLOWEST = 0.1;
const TURBO = 400;

export type Control = (typeof CONTROLS)[number];

export interface Settings extends Players {
  show: string[];
  task: Task;
  /** The one part of a panel that is shown. */
  only: string | undefined;
  unfolded: boolean;
  /** A tree of numbers stands alone, and so does a part. */
  hasBoard: boolean;
  controls: Control[];
  theme: "auto" | "light" | "dark";
  speed: number;
  autoplay: boolean;
  loop: boolean;
  readonly: boolean;
  sound: boolean;
  marks: Cell[];
  coords: Coords;
  /** One for each wrong attribute, whose default stands in. */
  errors: PlylabError[];
}

/** `state` is that of the game on the board. */
export function readSettings(source: Source, state: unknown): Settings {
  const { widget, module } = source;
  const read = new AttributeReader((name) => attribute(source, name), widget.words.t);
  checkLanguage(read);
  for (const [name, values] of Object.entries(module.looks ?? {}))
    read.choice(name, values, values[0] ?? "");
  const hasNumbers = Boolean(read.attribute("tree")?.trim());
  const only =
    read.attribute("only")?.trim() && read.choice("only", Object.keys(PANEL_OF_PART), "");
  const whole = PANEL_OF_PART[only ?? ""];
  const asked = whole
    ? [whole]
    : read.list("show", PANEL_NAMES, [hasNumbers ? "tree" : "reasons"]).map(canonicalPanel);
  const task = read.choice("task", module.tasks ?? USUAL_TASKS, "move");
  const companion = asked.includes("code") ? PANEL_OF_TASK[task] : undefined;
  const show = [
    ...new Set(companion ? asked.toSpliced(asked.indexOf("code") + 1, 0, companion) : asked),
  ];
  return {
    show,
    task,
    only: only || undefined,
    unfolded: read.flag("unfolded"),
    hasBoard: !whole && !(hasNumbers && show.includes("tree")),
    controls: read.list("controls", CONTROLS, ["undo", "restart", "hint"]),
    theme: read.choice("theme", ["auto", "light", "dark"], "auto"),
    speed: readSpeed(read),
    autoplay: read.flag("autoplay"),
    loop: read.flag("loop"),
    readonly: read.flag("readonly"),
    sound: read.flag("sound"),
    ...readPlayers(read, source, state),
    marks: readMarks(read, module.size(state), module.firstRow),
    coords: read.choice("coords", ["letters", "numbers", "none"], module.coords),
    errors: read.errors,
  };
}

/** Points by name, or as `x,y` from 0 at the top left. */
function readMarks(
  read: AttributeReader,
  [columns, rows]: readonly [number, number],
  firstRow = 1,
): Cell[] {
  const marks = (read.attribute("marks")?.match(/\d+,\d+|[^\s,]+/g) ?? []).map((word): Cell => {
    const [x, y] = word.split(",").map(Number);
    return x === undefined || y === undefined ? namedCell(word, rows - 1 + firstRow) : [x, y];
  });
  const areOnBoard = marks.every(([x, y]) => x >= 0 && x < columns && y >= 0 && y < rows);
  return areOnBoard ? marks : read.refuse("marks", read.t("valid.points"), []);
}

function readSpeed(read: AttributeReader): number {
  const text = read.attribute("speed")?.trim() || "1";
  const speed = text === "turbo" ? TURBO : Number(text);
  const valid = read.t("valid.speed", { min: SLOWEST, max: TURBO });
  return speed >= SLOWEST && speed <= TURBO ? speed : read.refuse("speed", valid, 1);
}

function checkLanguage(read: AttributeReader): void {
  try {
    Intl.getCanonicalLocales(read.attribute("lang") || undefined);
  } catch {
    read.refuse("lang", read.t("valid.language"), undefined);
  }
}
