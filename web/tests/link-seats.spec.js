// Seats that change hands, and what a game by link keeps through a break.

import { expect } from "./support/fixtures.js";
import { startGame, stateOf, test } from "./support/friends.js";

async function privateLink(friend, button) {
  await friend.press("Link");
  await friend.press(button);
  const link = new URL(await friend.dialog.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(friend.dialog.getByRole("img")).toHaveAttribute("src", /^data:image/);
  return link.search + link.hash;
}

test("a seat moves by a private link, which is in no request's address", async ({
  ann,
  bo,
  newFriend,
}) => {
  await startGame(ann, bo, "4");
  const phone = await newFriend();
  const addresses = [];
  for (const { page } of [bo, phone]) {
    page.on("request", (request) => addresses.push(request.url().split("#")[0]));
    page.on("websocket", (socket) => addresses.push(socket.url()));
  }
  const link = await privateLink(bo, "Move my seat to another device");
  await bo.expectAccessible();
  await phone.open(link);
  await phone.press("Play here");
  await expect(bo.message).toContainText("Your seat by link has been moved");
  await phone.move("5");
  await ann.expectCell(5, 1, "red, Bo");
  expect(await bo.stored("links")).toEqual([]);
  expect(phone.page.url()).not.toContain("#");
  expect(addresses.join()).not.toContain(link.split("seat=")[1]);

  await bo.page.goto(bo.url + link);
  await bo.answer("Play here");
  await expect(bo.message).toContainText("That link has been used");
});

test("the opponent gives a seat back to a watcher whose first browser is gone", async ({
  ann,
  bo,
  newFriend,
}) => {
  const link = await startGame(ann, bo, "445");
  await bo.page.close();
  const again = await newFriend();
  await again.follow(link);
  await expect(again.message).toContainText("your opponent can give it back");
  await ann.expectPresence("Bo: away");
  await again.page.goto(again.url + (await privateLink(ann, "Give Bo their seat back")));
  await again.answer("Play here");
  await again.move("5");
  await expect(ann.discs).toHaveCount(4);
});

test("the host frees a seat that the wrong browser took", async ({ ann, bo, newFriend }) => {
  const link = await startGame(ann, bo, "");
  await ann.press("Link");
  await ann.press("Free Bo's seat for someone else");
  await ann.press("Free it");
  await expect(bo.message).toContainText("moved or freed");
  await (await newFriend()).join(link, "Cy");
  await ann.expectPresence("Cy: here");
});

test("a game by link starts from the position that was opened", async ({ ann, bo, host }) => {
  await ann.open("?moves=3344");
  await ann.press("Play a friend");
  await ann.press("Make the link");
  const link = await ann.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await bo.join(link, "Bo");
  await ann.move("5");
  await expect(bo.discs).toHaveCount(5);
  expect((await stateOf(host, link)).moves).toEqual([3, 3, 4, 4, 5]);
});

test("a break leaves the clocks in sight, and a review open", async ({ ann, bo, host }) => {
  await startGame(ann, bo, "121212", "10 min");
  await host.kill();
  await expect(ann.page.getByRole("alert")).toContainText("The clock runs on");
  await expect(ann.page.locator(".clock").first()).toBeVisible();
  await host.startAgain();
  await expect(ann.page.getByRole("alert")).toBeHidden();
  await ann.move("1");
  await ann.press("Review");
  await host.kill();
  await expect(ann.page.getByRole("alert")).toBeVisible();
  await host.startAgain();
  await expect(ann.page.getByRole("alert")).toBeHidden();
  await ann.settle();
  await expect(ann.coach).toBeVisible();
});
