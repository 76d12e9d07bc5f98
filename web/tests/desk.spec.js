// What two people at one desk have besides the board: the end of a game, a clock, the history.

import { expect, test } from "./support/fixtures.js";

test("a win is celebrated while the next game can start, unless motion is reduced", async ({
  game,
  page,
}) => {
  const confetti = page.locator("#confetti > *");
  await game.open("?moves=121212");
  await game.play("1");
  await expect(page.locator(".winning-lines .stroke")).toHaveCount(1);
  await expect(game.status).toHaveCSS("background-color", "rgb(23, 25, 31)");
  await game.expectAccessible();
  await game.press("Rematch");
  await expect(confetti).toHaveCount(0);

  await page.evaluate(() => {
    new MutationObserver(() => (window.hasThrown = true)).observe(window.confetti, {
      childList: true,
    });
  });
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await page.emulateMedia({ reducedMotion });
    await game.play("1212121");
    expect(await page.evaluate("window.hasThrown ?? false")).toBe(reducedMotion !== "reduce");
    await game.press("Rematch");
  }
});

test("a clock runs, pauses, and comes back paused in another tab", async ({ game, page }) => {
  await game.open();
  await game.press("Opponent");
  await game.unfold("Clock and fair start");
  await game.choose("1 min");
  await game.press("Play");
  await game.play("44");
  await expect(game.tally).toHaveAccessibleName(/Player 1: 0:5\d left/);
  await game.expectAccessible();
  await game.press("Pause");
  const paused = await game.tally.getAttribute("aria-label");
  await page.waitForTimeout(1500);
  await expect(game.tally).toHaveAccessibleName(paused);

  const later = await game.inNewTab();
  await later.press("Continue it");
  await expect(later.tally).toHaveAccessibleName(paused);
  await later.press("Resume");
  await expect(later.tally).not.toHaveAccessibleName(paused);
});

test("a tab whose game was won in another shows that win, and says where it went", async ({
  game,
}) => {
  await game.open();
  await game.play("121212");
  const second = await game.inNewTab();
  await second.press("Continue it");
  await second.play("1");
  await expect(game.message).toContainText("gone on in another tab");
  await expect(game.tally).toHaveAccessibleName(/Player 1 \(black\) 1/);
  await expect(second.tally).toHaveAccessibleName(/Player 1 \(black\) 1/);
});

test("the history shows a game with its date, and deletes it after a question", async ({
  game,
}) => {
  await game.open();
  await game.play("1212121");
  await game.press("Games");
  const row = game.dialog.getByRole("group", { name: /Player 1 wins!/ });
  await expect(row).toContainText(String(new Date().getFullYear()));
  await expect(row.locator("path.is-Red")).toHaveAttribute("d", "M1 3h0M1 4h0M1 5h0");
  await game.expectAccessible();
  await game.press("Delete");
  await game.press("Keep it");
  expect(await game.stored("history")).toHaveLength(1);
  await game.press("Delete");
  await game.press("Delete");
  await expect(row).toBeHidden();
  await game.reload();
  expect(await game.stored("history")).toEqual([]);
  await expect(game.tally).toHaveAccessibleName(/Player 1 \(black\) 1/);
});

test("doubled text is twice the size, and no label leaves its button", async ({ game, page }) => {
  const sizes = () =>
    page
      .locator(".toolbar-main button")
      .evaluateAll((buttons) =>
        buttons.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)),
      );
  await game.open();
  const normal = await sizes();
  await game.press("Settings");
  await game.choose("Double");
  await game.press("Save");
  expect(await sizes()).toEqual(normal.map((size) => 2 * size));
  for (const moves of ["", "1212121"]) {
    await game.play(moves);
    const overflowing = await page
      .locator("html, .toolbar button, .next-steps button")
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
      );
    expect(overflowing).toEqual([]);
  }
});

test("a form and Undo outlast a lost connection @served", async ({ game, page, host }) => {
  await game.open();
  await game.play("44");
  await game.press("New game");
  await game.press("Settings");
  await page.getByLabel("Player 1's name").fill("Ann");
  await host.kill();
  await expect(game.dialog.getByText("The server does not answer")).toBeVisible();
  await page.getByLabel("Player 2's name").fill("Bo");
  await host.startAgain();
  await expect(page.getByText("The server does not answer")).toBeHidden();
  await game.settle();
  await expect(page.getByLabel("Player 1's name")).toHaveValue("Ann");
  await expect(page.getByLabel("Player 2's name")).toHaveValue("Bo");
  await game.press("Cancel");
  await game.press("Undo");
  await expect(game.discs).toHaveCount(2);
});

test("a second tab offers a game only as it stands in the first", async ({ game }) => {
  await game.open();
  await game.play("1212");
  const second = await game.inNewTab();
  await game.play("1");
  await expect(second.message).toContainText("after 5 moves");
  await game.play("21");
  await expect(second.message).toBeEmpty();
});

test("with doubled text the board and the clocks are in sight, either way up", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Opponent");
  await game.unfold("Clock and fair start");
  await game.choose("10 min");
  await game.press("Play");
  await game.press("Settings");
  await game.choose("Double");
  await game.press("Save");
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate("scrollTo(0, 0)");
    for (const part of [game.cell(1, 1), game.cell(7, 6), page.locator(".clock").last()]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
    }
  }
});
