import { expect, test } from "./support/fixtures.js";

test("a hint marks the best column", async ({ game }) => {
  await game.open("?moves=445566");
  await game.press("Study");
  await game.expectAccessible();
  await game.press("Hint");
  await expect(game.message).toContainText("Column 3");
  await game.expectCell(3, 1, "empty.*best move");
});

test("the review finds the blunder, and labels every column", async ({ game, page }) => {
  await game.open("?moves=4455667");
  await game.press("Review");
  await game.activate(page.getByRole("button", { name: "Move 4: red in column 5, blunder" }));
  await expect(game.coach).toContainText("Move 4: Player 2 played column 5, a blunder");
  const third = page.getByRole("button", { name: "Drop in column 3" });
  await expect(third).toHaveAccessibleDescription("wins in 2");
  await expect(game.coach).toContainText("moves kept the result");
  await game.expectAccessible();

  await game.press("Show why");
  await expect(game.coach).toContainText("What was wrong with move 4");
  await game.press("Leave");
  await expect(game.status).toHaveText("Player 1 wins!");
});

test("a puzzle judges a try", async ({ game, page }) => {
  await game.open();
  await game.press("Puzzles");
  await expect(game.coach).toContainText("exactly one right move");
  await game.expectAccessible();
  await game.press("Hint");
  const best = await page.getByRole("img", { name: /best move$/ }).getAttribute("aria-label");
  await game.play(best.match(/\d/)[0]);
  await expect(game.coach).toContainText(/Right so far|Solved/);
});

test("a position is set up by hand, and opens with its best move", async ({ game, page }) => {
  await game.open();
  await game.press("Study");
  await game.press("Set up a position");
  if (game.hasTouch) {
    for (const [column, row, taps] of [
      [4, 2, 2],
      [5, 1, 1],
    ]) {
      await game.cell(column, row).click({ clickCount: taps });
    }
    await expect(game.coach).toContainText("floating");
    await game.cell(4, 1).tap();
  } else {
    await page.keyboard.type("4br5b");
  }
  await expect(game.coach).toContainText("2 black and 1 red: ready");
  await game.reload();
  await game.expectAccessible();
  await game.press("Done");
  await expect(page.getByRole("img", { name: /best move$/ })).toHaveCount(1);
  await game.expectCell(4, 2, "red");
});
