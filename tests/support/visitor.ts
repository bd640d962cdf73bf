// Someone who uses the app in one language, by mouse, by touch or by keyboard alone.

import { expect, expectAccessible, widget } from "./test.js";
import { messagesOf } from "./words.js";

const MOST_TABS = 250;

/** Runs in the page: what a designer would wince at, as far as a program can tell. */
function blemishes(keys) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const found = [];
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push("the page scrolls sideways");
  for (const element of within(document.body).filter((each) => each.checkVisibility())) {
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    const said = [...texts.map(({ data }) => data), element.ariaLabel ?? ""].join(" ").trim();
    const isCode = element.closest("pre, code, textarea, .cm-editor");
    if (!isCode && (/\{\w+[:}]|undefined|NaN/.test(said) || keys.includes(said)))
      found.push(`unworded: ${said}`);
    const isControl = element.matches("button, nav, summary, th") && element.clientWidth > 0;
    if (isControl && element.scrollWidth > element.clientWidth + 1)
      found.push(`cut short: ${element.textContent.trim()}`);
  }
  return found;
}

export function visitor(page, { language, input }, keepPicture) {
  const messages = messagesOf(language);
  const game = widget(page);
  const hasFocus = (target) => target.evaluate((element) => element.matches(":focus"));
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };

  async function tabTo(target) {
    await expect(target).toBeVisible();
    for (let tabs = 0; !(await hasFocus(target)); tabs++) {
      expect(tabs, `Tab never reaches ${target}`).toBeLessThan(MOST_TABS);
      await keys("Tab");
    }
  }

  async function press(target) {
    if (input === "touch") return target.tap();
    if (input === "mouse") return target.click();
    await expect(target).toBeEnabled({ timeout: 10_000 });
    await tabTo(target);
    await keys("Enter");
    const isLost = () => document.activeElement === document.body;
    await expect.soft
      .poll(() => page.evaluate(isLost), { message: `${target} drops the focus`, timeout: 3000 })
      .toBe(false);
  }

  async function arrowTo(point) {
    const stop = game.element.locator('[role="gridcell"][tabindex="0"]');
    await tabTo(stop);
    const place = (name) => [name.charCodeAt(0), Number.parseInt(name.slice(1), 10)];
    const [[x, y], [toX, toY]] = [await stop.getAttribute("aria-label"), point].map(place);
    await keys(...Array(Math.abs(toX - x)).fill(toX > x ? "ArrowRight" : "ArrowLeft"));
    await keys(...Array(Math.abs(toY - y)).fill(toY > y ? "ArrowUp" : "ArrowDown"));
  }

  const button = (key, scope = page) =>
    scope.getByRole("button", { name: messages[key], exact: true }).first();

  return {
    game,
    messages,
    input,
    keys,
    tabTo,
    press,
    button,
    /** Presses the button that bears this message. */
    use: (key, scope) => press(button(key, scope)),
    async chooseCell(point) {
      if (input !== "keyboard") return press(game.cell(point));
      await arrowTo(point);
      await keys("Enter");
    },
    async select(list, value) {
      if (input !== "keyboard") return list.selectOption(value);
      await tabTo(list);
      const values = await list.evaluate(({ options }) => [...options].map(({ value }) => value));
      const steps = values.indexOf(value) - values.indexOf(await list.inputValue());
      await keys(...Array(Math.abs(steps)).fill(steps > 0 ? "ArrowDown" : "ArrowUp"));
    },
    async type(field, text) {
      await (input === "keyboard" ? tabTo(field) : press(field));
      await keys("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
    /** Checks the screen as it stands. */
    async look(name) {
      await keepPicture(name);
      expect.soft(await page.evaluate(blemishes, Object.keys(messages)), name).toEqual([]);
      await expectAccessible(page, name);
    },
  };
}
