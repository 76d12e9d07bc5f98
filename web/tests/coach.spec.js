import { expect, test } from "./support/fixtures.js";

test("a hint says where to look, then the move, then why", async ({ game, page }) => {
  await game.open("?moves=44332");
  await game.press("Study");
  await game.expectAccessible();
  await game.press("Hint");
  await expect(game.message).toContainText("two threats");
  await game.expectCell(1, 1, "empty, marked by the coach");
  await game.expectCell(5, 1, "empty, marked by the coach");
  await expect(game.marked("best move")).toHaveCount(0);

  await game.press("The move");
  await expect(game.message).toHaveText(/^Play column [15]/);
  await expect(game.marked("best move")).toHaveCount(1);

  await game.press("Why?");
  await expect(game.message).toContainText("the other is still open");
  await expect(game.marked("black threat")).toHaveCount(2);
  await expect(page.locator(".stroke")).toHaveCount(2);
});

test("the review opens on the finish, and the scores are at the other moves", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play("4455667");
  await game.press("Review");
  await expect(game.coach).toContainText("How Player 2 lost, as red: move 4");
  await expect(game.coach).toContainText("gave away a win or a draw");
  await expect(game.marked("numbered move 1, black")).toHaveText("1");
  await game.expectAccessible();

  await game.activate(page.getByRole("button", { name: /^Move 2: red in column 4/ }));
  await expect(game.discs).toHaveCount(2);
  const fourth = page.getByRole("button", { name: "Drop in column 4" });
  await expect(fourth).toHaveAccessibleDescription("wins in 20");
  await game.press("Leave");
  await expect(game.status).toHaveText("Player 1 wins!");
});

test("a mistake is shown step by step, and its win is tried out", async ({ game }) => {
  await game.open();
  await game.play("4455667");
  await game.press("Review");
  await game.press("Show how");
  await expect(game.coach).toContainText("How Player 2 lost: step 1 of 3");
  await game.press("Next step");
  await expect(game.coach).toContainText("step 2 of 3");

  await game.press("Try it");
  await expect(game.coach).toContainText("Try it: win for");
  await game.play("3");
  await expect(game.coach).toContainText("Right so far");
  await game.playHint();
  await expect(game.coach).toContainText("You did it");
  await game.press("Back to the review");
  await expect(game.coach).toContainText("gave away a win or a draw");
});

test("on a short screen a plan's words are in sight, and its button stays put", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.open("?moves=5347643444335355535466");
  await game.activate(page.getByRole("button", { name: /^Move 19: .* blunder/ }));
  await expect(game.coach.getByText("aim at the marked four")).toBeInViewport({ ratio: 0.95 });
  await expect(game.marked("part of the line that red aims at").first()).toBeVisible();
  await game.expectAccessible();

  await game.press("Show why");
  const next = page.getByRole("button", { name: "Next step" });
  const place = await next.boundingBox();
  await game.press("Next step");
  await expect(game.coach).toContainText("has no safe move left", { timeout: 20_000 });
  expect(await next.boundingBox()).toEqual(place);
  await game.press("How exactly?");
  await expect(game.coach).toContainText("takes the stars");
});

test("a puzzle judges a try", async ({ game }) => {
  await game.open();
  await game.press("Puzzles");
  await expect(game.coach).toContainText("exactly one right move");
  await game.expectAccessible();
  await game.playHint();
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
