import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { startServer, startStaticHost } from "./hosts.js";

/** The page, played as its screen would be: by touch, or by keyboard. */
export class Game {
  constructor(page, url, hasTouch) {
    this.page = page;
    this.url = url;
    this.hasTouch = hasTouch;
    this.status = page.getByRole("status");
    this.message = page.locator("#message");
    this.dialog = page.getByRole("dialog");
    this.coach = page.locator("#coach");
    this.tally = page.getByRole("img", { name: /^Games won/ });
    this.discs = page.getByRole("img", { name: /^Column \d+, row \d+: (black|red|yellow)/ });
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  async inNewTab(query = "") {
    const other = new Game(await this.page.context().newPage(), this.url, this.hasTouch);
    await other.open(query);
    return other;
  }

  settle() {
    return expect(this.page.locator("#app")).toHaveAttribute("data-waiting", "false");
  }

  cell(column, row) {
    return this.page.getByRole("img", { name: `Column ${column}, row ${row}:` });
  }

  expectCell(column, row, contents) {
    return expect(this.cell(column, row)).toHaveAccessibleName(new RegExp(`: ${contents}`));
  }

  /** The cells that have a mark of the coach's. */
  marked(mark) {
    return this.page.getByRole("img", { name: new RegExp(`^Column .*, ${mark}`) });
  }

  /** Asks the coach's panel for the move, and plays it. */
  async playHint() {
    await this.press("Hint");
    await this.press("The move");
    const best = await this.marked("best move").getAttribute("aria-label");
    await this.play(best.match(/\d/)[0]);
  }

  async play(moves) {
    for (const column of moves) {
      await (this.hasTouch ? this.tap(this.cell(column, 3)) : this.page.keyboard.press(column));
      await this.settle();
    }
  }

  /** Waits first if it could be taken for the second tap of a double tap. */
  async tap(control) {
    await expect(control).toBeEnabled();
    const [middleX, middleY] = await control.evaluate((element) => {
      element.scrollIntoViewIfNeeded();
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    const last = this.lastTap;
    const isNear = last && Math.hypot(middleX - last.middleX, middleY - last.middleY) < 40;
    // Playwright scrolls a covered control into the open, so the same one may seem to have moved.
    if (isNear || last?.name === String(control)) {
      await this.page.waitForTimeout(Math.max(0, last.time + 400 - Date.now()));
    }
    await control.tap();
    this.lastTap = { name: String(control), middleX, middleY, time: Date.now() };
  }

  async activate(control, key = "Enter") {
    await (this.hasTouch ? this.tap(control) : control.press(key));
    await this.settle();
  }

  /** Presses the first button of that name, looking in the menu if it is nowhere else. */
  async press(name) {
    const scope = (await this.dialog.isVisible()) ? this.dialog : this.page;
    const button = scope.getByRole("button", { name, exact: true }).first();
    const inMenu = this.page.locator(".toolbar-menu").getByText(name, { exact: true });
    if (scope === this.page && !(await button.isVisible()) && (await inMenu.count())) {
      await this.press("More");
      return this.press(name);
    }
    await this.activate(button);
  }

  group(name) {
    return this.dialog.getByRole("group", { name, exact: true });
  }

  choose(name, group = this.dialog) {
    return this.activate(group.getByRole("radio", { name, exact: true }), "Space");
  }

  /** Opens the part of the dialog that is folded away under this summary. */
  async unfold(summary) {
    const fold = this.dialog.locator("details:not([open]) > summary", { hasText: summary });
    if (await fold.count()) {
      await this.activate(fold);
    }
  }

  async setBoard(columns, rows, connect) {
    await this.press("Settings");
    await this.unfold("Board:");
    for (const [name, value] of [
      ["Columns", columns],
      ["Rows", rows],
      ["Line length", connect],
    ]) {
      await this.page.getByRole("spinbutton", { name }).fill(String(value));
    }
    await this.settle();
    await this.press("Save");
  }

  async paste(text) {
    await this.press("Games");
    await this.unfold("enter a position");
    await this.dialog.getByRole("textbox").fill(text);
    await this.press("Start from this");
  }

  stored(folder) {
    return this.page.evaluate(
      (prefix) =>
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith(prefix))
          .sort()
          .map(([, text]) => text),
      `connect4/${folder}`,
    );
  }

  async expectAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate("axe.run()");
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found).toEqual([]);
  }
}

export const test = base.extend({
  hostKind: ["served", { option: true }],

  async host({ hostKind }, use) {
    const host = await (hostKind === "served" ? startServer() : startStaticHost());
    await use(host);
    await host.stop();
  },

  // Every test also fails on an exception, a breach of the policy, or a request to another host.
  async game({ page, context, host, hasTouch }, use) {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        faults.push(message.text());
      }
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(host.url)) {
        faults.push(request.url());
      }
    });
    await use(new Game(page, host.url, hasTouch));
    expect(faults).toEqual([]);
  },
});

export { expect };
