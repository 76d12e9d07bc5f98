import { expect, test } from "./support/fixtures.js";

test("two people play to a win, and a rematch keeps the tally", async ({ game, page }) => {
  await game.open();
  await expect(game.status).toHaveText("Player 1's turn");
  await expect(page.getByRole("button", { name: /^Drop in column/ })).toHaveCount(7);
  await game.expectAccessible();

  await game.play("445566");
  await game.activate(page.getByRole("button", { name: "Drop in column 7" }));
  await expect(game.status).toHaveText("Player 1 wins!");
  await expect(page.getByRole("img", { name: /winning$/ })).toHaveCount(4);
  await game.expectAccessible();

  await game.press("Rematch");
  await expect(game.status).toHaveText("Player 2's turn");
  await expect(game.tally).toContainText("1 – 0");
  await game.press("Undo");
  await expect(game.status).toHaveText("Player 1 wins!");
});

test("the names are a tap away, and their tally outlasts the tab", async ({ game, page }) => {
  await game.open();
  await game.press("Names and tally");
  await page.getByLabel("Player 1's name").fill("Ann");
  await page.getByLabel("Player 2's name").fill("Bo");
  await game.expectAccessible();
  await game.press("Save");
  await game.play("4545454");

  const later = await game.inNewTab();
  await expect(later.tally).toHaveAccessibleName("Games won: Ann (black) 1, Bo (red) 0");
  await later.play("17172717");
  await game.press("New game");
  await game.play("4545454");
  await expect(game.tally).toContainText("2 – 1");
  await later.press("Names and tally");
  await later.activate(later.page.getByLabel("Reset the tally"), "Space");
  await later.press("Save");
  await expect(later.tally).toContainText("0 – 0");
});

test("the board stays put as the text changes, and the page never scrolls", async ({
  game,
  page,
}) => {
  await game.open();
  const place = await game.cell(1, 1).boundingBox();
  await game.play("4444444");
  await expect(game.message).toHaveText("Column 4 is full");
  expect(await game.cell(1, 1).boundingBox()).toEqual(place);
  await game.play("1212121");
  await expect(game.status).toContainText("wins");
  expect(await game.cell(1, 1).boundingBox()).toEqual(place);

  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [game.status, game.cell(1, 6), game.cell(7, 1), page.locator("#toolbar")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("the computer is one press away, and any level can take a seat", async ({ game }) => {
  await game.open();
  await game.press("Play the computer");
  await game.play("4");
  await expect(game.discs).toHaveCount(2);
  await game.press("Undo");
  await expect(game.discs).toHaveCount(0);

  await game.press("Opponent");
  await game.choose("Perfect", game.group("Opponent"));
  await game.choose("The computer");
  await game.expectAccessible();
  await game.press("Play");
  await game.expectCell(4, 1, "red, Computer \\(perfect\\)");
});

test("a move that was being searched never lands in the next game", async ({ game }) => {
  await game.open();
  await game.setBoard(9, 7, 4);
  await game.press("Opponent");
  await game.choose("Strongest", game.group("Opponent"));
  await game.press("Play");
  await game.play("5");
  await game.press("New game");
  await game.play("1");
  await expect(game.discs).toHaveCount(2);
  await game.expectCell(1, 1, "black");
  await expect(game.status).toHaveText("Player 1's turn");
});

test("a disc falls and clicks, unless motion is reduced and sound is off", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.seen = { animate: 0, start: 0 };
    for (const [type, name] of [
      [Element, "animate"],
      [AudioBufferSourceNode, "start"],
    ]) {
      const real = type.prototype[name];
      type.prototype[name] = function (...values) {
        window.seen[name] += 1;
        return real.apply(this, values);
      };
    }
  });
  await game.open();
  await game.play("45");
  expect(await page.evaluate("seen")).toEqual({ animate: 2, start: 2 });

  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.play("4");
  expect(await page.evaluate("seen")).toEqual({ animate: 2, start: 3 });
  await game.press("Mute");
  await page.keyboard.press("Escape");
  await game.settle();
  await game.play("4");
  await expect(game.discs).toHaveCount(4);
  expect(await page.evaluate("seen")).toEqual({ animate: 2, start: 3 });
});

test("the arrows choose a column, and a held key drops once", async ({ game, page }) => {
  await game.open();
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("button", { name: "Drop in column 3" })).toBeFocused();
  for (let repeats = 0; repeats < 3; repeats++) {
    await page.keyboard.down("Enter");
  }
  await game.settle();
  await game.expectCell(3, 1, "black");
  await expect(game.discs).toHaveCount(1);
});

test("the largest board scrolls, and can be played", async ({ game, page }) => {
  await game.open("?columns=64&rows=64");
  await game.activate(page.locator('[aria-label="Drop in column 64"]'));
  await expect(page.locator('[aria-label^="Column 64, row 1: black"]')).toBeInViewport();
});
