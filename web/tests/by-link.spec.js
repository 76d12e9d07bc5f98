import { readFile } from "node:fs/promises";
import path from "node:path";
import { expect } from "./support/fixtures.js";
import { startGame, stateOf, test } from "./support/friends.js";

test("two friends play a whole game, review it, and find it in the history", async ({
  ann,
  bo,
}) => {
  await ann.open();
  await ann.press("Play a friend");
  await ann.expectAccessible();
  const link = await ann.invite("Ann", "My friend", "3 min");
  await expect(ann.page.getByRole("img", { name: "QR code" })).toHaveJSProperty("complete", true);
  await ann.expectAccessible();
  await bo.follow(link);
  await expect(bo.dialog).toContainText("You start. Each has 3 minutes");
  await bo.expectAccessible();
  await bo.join(link, "Bo");

  await expect(bo.page).toHaveTitle("Your turn – Connect 4");
  await expect(ann.page).toHaveTitle("Connect 4");
  await ann.expectPresence("Bo: here");
  await ann.expectAccessible();
  await expect(ann.page.getByRole("button", { name: /Hint|Study|Review/ })).toHaveCount(0);
  const board = await ann.cell(1, 1).boundingBox();
  for (const [ply, column] of [..."1212121"].entries()) {
    await [bo, ann][ply % 2].move(column);
  }
  await expect(bo.status).toHaveText("You win!");
  await expect(ann.status).toHaveText("Bo wins!");
  expect(await ann.cell(1, 1).boundingBox()).toEqual(board);

  await ann.press("Review");
  await expect(ann.coach).toContainText(/How Ann lost, as \w+: move 6/);
  await ann.reload();
  await ann.press("Games");
  await expect(ann.dialog.getByRole("button", { name: /Bo against Ann/ })).toHaveCount(1);
  await expect(ann.dialog.getByRole("heading", { name: "Games by link" })).toBeHidden();
});

test("a move is taken back, and a draw is declined and then agreed", async ({ ann, bo }) => {
  await startGame(ann, bo, "445");
  await ann.press("Take back");
  await bo.answer("Allow it");
  await expect(ann.discs).toHaveCount(2);
  await ann.press("Draw");
  await bo.answer("Decline");
  await expect(ann.message).toHaveText("Bo declined the draw");
  await bo.press("Draw");
  await ann.answer("Accept the draw");
  await expect(bo.status).toHaveText("Tied game!");
});

test("games in progress are listed, and one that ended meanwhile is in the history", async ({
  ann,
  bo,
}) => {
  await startGame(ann, bo, "4");
  await bo.open();
  await expect(bo.message).toHaveText("By link: Ann is waiting for your move");
  await ann.expectPresence("Bo: away");
  await bo.press("Games");
  await bo.answer("Ann is waiting for your move (after 1 move)");
  await expect(bo.status).toHaveText("Your turn");
  await bo.press("Leave");
  await expect(bo.page).toHaveURL(bo.url);

  await ann.press("Resign");
  await ann.press("Resign");
  await bo.press("Games");
  await expect(bo.dialog.getByRole("button", { name: /Ann resigned/ })).toBeVisible();
  await bo.reload();
  await expect(bo.message).toHaveText("By link: You won your game with Ann");
  await bo.press("See it");
  await expect(bo.status).toHaveText("You win!");
  await bo.press("Leave");
  await expect(bo.message).toBeEmpty();

  await ann.answer("Rematch");
  await bo.open();
  await expect(bo.message).toHaveText("By link: Ann asks for a rematch");
});

test("both go on after a kill, and only the browser has its token", async ({ ann, bo, host }) => {
  const link = await startGame(ann, bo, "44", "1 min");
  await host.kill();
  await expect(ann.page.getByRole("alert")).toContainText("The server does not answer");
  await expect(ann.page.locator(".presence").first()).toBeHidden();
  await host.startAgain();
  await expect(ann.page.getByRole("alert")).toBeHidden();
  await ann.move("3");
  await expect(bo.discs).toHaveCount(3);
  await ann.expectPresence("Bo: here");

  const [token] = await ann.stored("token");
  const elsewhere = [link, ann.page.url(), JSON.stringify(await stateOf(host, link))];
  elsewhere.push(await readFile(path.join(host.data, "games.db-wal"), "latin1"));
  expect(elsewhere.filter((text) => text.includes(token))).toEqual([]);
});
