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
});
