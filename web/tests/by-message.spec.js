import { expect } from "./support/fixtures.js";
import { test } from "./support/friends.js";

test("with no server, two friends send the position back and forth", async ({
  host,
  newFriend,
}) => {
  const friends = [await newFriend(host.url), await newFriend(host.url)];
  await friends[0].open();
  await friends[0].press("Play a friend");
  await friends[0].press("Start");
  for (const [ply, column] of [..."1212121"].entries()) {
    const [mover, other] = ply % 2 === 0 ? friends : friends.toReversed();
    await mover.move(column);
    await mover.press("Send your move");
    const link = await mover.dialog.getByRole("textbox", { name: "Link" }).inputValue();
    await mover.press("Copy the link");
    await other.follow(link);
  }
  await expect(friends[0].status).toHaveText("You win!");
  await expect(friends[1].status).toHaveText("Your friend wins!");
  for (const friend of friends) {
    expect(await friend.stored("history")).toHaveLength(1);
    expect(await friend.stored("unfinished")).toHaveLength(0);
  }
  await friends[1].press("Rematch");
  await friends[1].move("4");
  await expect(friends[1].status).toHaveText("Your friend's turn");
});

test("a game by message outlasts its tab, and keeps its side and its one row", async ({
  host,
  newFriend,
}) => {
  const [ann, bo] = [await newFriend(host.url), await newFriend(host.url)];
  const send = async (tab, column) => {
    await expect(tab.status).toHaveText("Your turn");
    await tab.play(column);
    await tab.press("Send your move");
    return new URL(await tab.dialog.getByRole("textbox", { name: "Link" }).inputValue()).search;
  };
  await ann.open();
  await ann.press("Play a friend");
  await ann.press("Start");
  let query = await send(ann, "4");
  await expect((await ann.inNewTab(query)).status).toHaveText("Your friend's turn");
  for (const [ply, column] of [..."45362"].entries()) {
    query = await send(await [bo, ann][ply % 2].inNewTab(query), column);
  }
  await expect(ann.discs).toHaveCount(5);
  await ann.reload();
  await expect(ann.discs).toHaveCount(5);
  const later = await bo.inNewTab();
  await later.press("Continue it");
  await expect(later.status).toHaveText("Your friend's turn");
  for (const friend of [ann, later]) {
    expect([
      ...(await friend.stored("history")),
      ...(await friend.stored("unfinished")),
    ]).toHaveLength(1);
  }
});

test("a link that is opened twice in one tab shows its game", async ({ game }) => {
  for (let time = 0; time < 2; time++) {
    await game.open("?moves=4&id=12345&by=message");
    await expect(game.status).toHaveText("Your turn");
  }
});

test("a link that changes the last move replaces a finished game in its tab", async ({ game }) => {
  await game.open("?moves=1212121&id=12345&by=message");
  await expect(game.status).toHaveText("Your friend wins!");
  await game.open("?moves=1212125&id=12345&by=message");
  await game.play("1");
  await expect(game.discs).toHaveCount(8);
  await expect.poll(() => game.stored("unfinished")).toHaveLength(1);
});

test("an old tab follows the game to its end, which the history has once", async ({ game }) => {
  await game.open("?moves=23232&id=11&by=message");
  await game.play("3");
  await game.inNewTab("?moves=2323232&id=11&by=message");
  await expect(game.status).toHaveText("Your friend wins!");
  await game.press("New game");
  expect(await game.stored("history")).toHaveLength(1);
  expect(await game.stored("unfinished")).toHaveLength(0);
});

test("an old tab follows an undo, and does not undo it", async ({ game }) => {
  await game.open("?moves=4&id=11&by=message");
  const other = await game.inNewTab("?moves=4&id=11&by=message");
  await other.play("5");
  await expect(game.discs).toHaveCount(2);
  await other.press("Undo");
  await other.play("6");
  for (const tab of [other, game]) {
    await tab.expectCell(6, 1, "red");
    await tab.expectCell(5, 1, "empty");
  }
  await expect.poll(() => game.stored("unfinished")).toHaveLength(1);
});

test("a tab that has undone a move follows another, and a move sent from it is final in both", async ({
  game,
}) => {
  await game.open("?moves=4&id=11&by=message");
  await game.play("5");
  await game.press("Undo");
  const other = await game.inNewTab("?moves=4&id=11&by=message");
  await other.play("6");
  await game.expectCell(6, 1, "red");
  await expect(other.page.getByRole("button", { name: "Undo" })).toBeEnabled();
  await game.press("Send your move");
  await expect(other.page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await expect.poll(() => game.stored("unfinished")).toHaveLength(1);
});
