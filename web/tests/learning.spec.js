import { expect, test } from "./support/fixtures.js";

async function openFromStudy(game, name) {
  await game.press("Study");
  await game.press(name);
}

test("a lesson is played on the board, and stays done after a reload", async ({ game, page }) => {
  await game.open();
  await openFromStudy(game, "Lessons");
  await game.expectAccessible();
  await game.activate(game.dialog.getByRole("button", { name: /^1\. / }));
  await expect(game.coach).toContainText("Lesson 1:");
  await game.expectAccessible();

  await game.play("1");
  await expect(game.coach).toContainText("Not that one");
  await game.expectCell(1, 1, "empty");
  await expect(page.locator(".shown-drop svg")).toHaveCount(1);
  for (const [column, next] of [
    ["4", "(2 of 3)"],
    ["3", "(3 of 3)"],
    ["1", "Lesson 2:"],
  ]) {
    await game.play(column);
    await expect(game.coach).toContainText(next, { timeout: 20_000 });
  }
  await game.reload();
  await expect(game.coach).toContainText("Lesson 2:");
  await game.press("All lessons");
  await expect(game.dialog.getByRole("button", { name: /^1\. .*\(done\)$/ })).toBeVisible();
  await game.activate(game.dialog.getByRole("button", { name: /^\d+\. / }).last());
  await expect(game.coach).toContainText(/Lesson \d\d:/);
});

test("a mistake from a review comes back as a puzzle", async ({ game }) => {
  await game.open();
  await openFromStudy(game, "Puzzles by theme");
  await expect(game.dialog.getByRole("button", { name: /own mistakes/ })).toBeDisabled();
  await game.expectAccessible();
  await game.press("Close");

  await game.play("4455667");
  await game.press("Review");
  await expect(game.coach).toContainText("gave away a win or a draw");
  await openFromStudy(game, "Puzzles by theme");
  await game.activate(game.dialog.getByRole("button", { name: /own mistakes \(\d\)/ }));
  await expect(game.coach).toContainText("from Player 2's own game");
});

test("progress outlasts a reload, and counts the games of two tabs", async ({ game, page }) => {
  await game.open();
  const other = await game.inNewTab();
  await other.play("1212121");
  await page.bringToFront();
  await game.play("1212121");
  await game.reload();
  await openFromStudy(game, "Progress");
  await expect(game.dialog).toContainText("won 2, tied 0, lost 0");
  await expect(game.dialog).toContainText("won 0, tied 0, lost 2");
  await expect(game.dialog).toContainText("in 2 games");
  await game.expectAccessible();
  await game.activate(
    game.dialog.getByRole("button", { name: /^A threat to block: cost 2 games/ }),
  );
  await expect(game.coach).toContainText("Some moves here lose at once");
});

test("an opening is explored, and then practised", async ({ game }) => {
  await game.open();
  await openFromStudy(game, "Openings");
  await game.press("Explore");
  await expect(game.coach).toContainText("Only column 4 wins");
  await game.expectAccessible();
  await game.play("43");
  await expect(game.coach).toContainText("Black can win, most easily", { timeout: 30_000 });

  await game.press("Practise");
  await game.press("Practise moving first");
  await expect(game.coach).toContainText("You are winning");
  await game.play("4");
  await expect(game.coach).toContainText("Right.");
  await game.reload();
  await expect(game.discs).toHaveCount(2);
});

test("the opponent that fits is offered, and plays", async ({ game }) => {
  await game.open();
  await game.press("Opponent");
  await game.choose("Auto", game.group("Opponent"));
  await game.press("Play");
  await game.play("4");
  await expect(game.discs).toHaveCount(2);
  await game.expectCell(4, 1, "black");
  expect(JSON.parse((await game.stored("settings"))[0])).toMatchObject({ player2: "auto" });
});
