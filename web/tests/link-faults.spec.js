// The ways in which games by link are known to go wrong.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { expect } from "./support/fixtures.js";
import { Friend, startGame, stateOf, test } from "./support/friends.js";
import { freePort, startServer } from "./support/hosts.js";
import { runNginx } from "./support/nginx.js";

async function anotherTab(friend, link) {
  const tab = new Friend(await friend.page.context().newPage(), friend.url, friend.hasTouch);
  await tab.follow(link);
  return tab;
}

async function editDatabase(host, sql) {
  await host.kill();
  execFileSync("sqlite3", [path.join(host.data, "games.db"), sql]);
  await host.startAgain();
}

/** Stops the page's scripts and timers, as a phone does with a tab that is out of sight. */
async function setFrozen(friend, isFrozen) {
  friend.devtools ??= await friend.page.context().newCDPSession(friend.page);
  await friend.devtools.send("Page.setWebLifecycleState", {
    state: isFrozen ? "frozen" : "active",
  });
}

test("a reload, or the link in a new tab, brings back the same seat", async ({ ann, bo }) => {
  const link = await startGame(ann, bo, "4");
  await bo.reload();
  await bo.move("5");
  await ann.page.close();
  await (await anotherTab(ann, link)).move("3");
  await bo.expectCell(3, 1, "black, Ann");
});

test("a chat's preview takes no seat, and says who invites", async ({
  ann,
  bo,
  newFriend,
  host,
}) => {
  const link = await ann.invite("Ann");
  const preview = await (await fetch(link)).text();
  expect(preview).toContain('property="og:title" content="Ann invites you to play Connect 4"');
  // Some previews run the page's scripts too.
  await (await newFriend()).follow(link);
  expect((await stateOf(host, link)).status).toBe("waiting");
  await bo.join(link, "Bo");
  await ann.expectPresence("Bo: here");
});

test("a new connection works while the old one still looks alive", async ({ ann, bo, host }) => {
  const link = await startGame(ann, bo, "4");
  bo.network.goDown();
  bo.network.comeBack();
  await bo.page.close();
  expect((await stateOf(host, link)).present).toEqual([true, true]);
  await (await anotherTab(bo, link)).move("5");
  await expect(ann.discs).toHaveCount(2);
});

test("two players with the same name both play", async ({ ann, bo }) => {
  await bo.join(await ann.invite("Sam"), "Sam");
  await ann.move("4");
  await expect(ann.status).toHaveText("Sam's turn");
  await bo.move("5");
  await ann.expectCell(5, 1, "red, Sam");
  await expect(ann.status).toHaveText("Your turn");
});

test("of two who take the invitation at once, one plays and one watches", async ({
  ann,
  bo,
  newFriend,
}) => {
  const link = await ann.invite("Ann", "My friend");
  const guests = [bo, await newFriend()];
  for (const guest of guests) {
    await guest.follow(link);
  }
  const pressAt = (time) => {
    const play = document.querySelector(".dialog-buttons button");
    setTimeout(() => play.click(), time - Date.now());
  };
  const time = Date.now() + 500;
  await Promise.all(guests.map((guest) => guest.page.evaluate(pressAt, time)));
  const statuses = () => Promise.all(guests.map((guest) => guest.status.textContent()));
  await expect
    .poll(async () => (await statuses()).sort())
    .toEqual(["Player 2's turn", "Your turn"]);

  const [player, watcher] = (await statuses())[0] === "Your turn" ? guests : guests.reverse();
  await player.move("4");
  await expect(watcher.discs).toHaveCount(1);
  await expect(watcher.message).toContainText("You are watching");
});

test("the host who opens its own link is told to pass it on", async ({ ann, bo }) => {
  const link = await ann.invite("Ann");
  const again = await anotherTab(ann, link);
  await expect(again.dialog).toContainText("Pass the link on");
  await expect(again.message).toContainText("You are the host");
  await bo.join(link, "Bo");
  await again.move("4");
});

test("two tabs show every move, and closing one leaves the player present", async ({
  ann,
  bo,
  host,
}) => {
  const link = await startGame(ann, bo, "");
  const second = await anotherTab(ann, link);
  await second.move("4");
  await bo.move("4");
  await ann.move("3");
  await expect(second.discs).toHaveCount(3);
  await ann.page.close();
  await bo.move("3");
  await expect(second.discs).toHaveCount(4);
  expect((await stateOf(host, link)).present).toEqual([true, true]);

  await bo.press("Resign");
  await bo.press("Resign");
  await expect(second.status).toHaveText("You win!");
  await anotherTab(ann, link);
  expect(await second.stored("history")).toHaveLength(1);
});

test("a phone that is locked for two minutes catches up by itself", async ({ ann, bo }) => {
  test.setTimeout(240_000);
  await startGame(ann, bo, "");
  bo.network.goDown();
  await setFrozen(bo, true);
  await ann.move("4");
  await ann.page.waitForTimeout(120_000);
  await ann.expectPresence("Bo: away");
  bo.network.comeBack();
  await setFrozen(bo, false);
  await bo.move("5");
  await expect(ann.discs).toHaveCount(2);
  await ann.expectPresence("Bo: here");
});

for (const stillSends of [false, true]) {
  const outcome = stillSends ? "lands once" : "is visibly not made";
  test(`a drop on a failing network ${outcome}`, async ({ ann, bo, host }) => {
    const link = await startGame(ann, bo, "");
    ann.network.goDown({ stillSends });
    await ann.cell(4, 3).tap();
    if (stillSends) {
      await bo.move("5");
    }
    await ann.cell(4, 3).tap();
    await expect(ann.page.getByRole("alert")).toContainText("The server does not answer");
    await expect(ann.discs).toHaveCount(0);

    ann.network.comeBack();
    await expect(ann.page.getByRole("alert")).toBeHidden();
    const moves = stillSends ? [4, 5] : [];
    await expect(ann.discs).toHaveCount(moves.length);
    await expect(ann.status).toHaveText("Your turn");
    expect((await stateOf(host, link)).moves).toEqual(moves);
  });
}

test("the clock shows the server's time after a freeze and after a break", async ({
  ann,
  bo,
  host,
}) => {
  const link = await startGame(ann, bo, "44", "10 min");
  const secondsOff = async () => {
    const { clock_ms, to_move } = await stateOf(host, link);
    return Math.abs((await bo.secondsLeft()) - clock_ms[to_move - 1] / 1000);
  };
  // The move reaches the tab only when it thaws, with a time that is old by then.
  await setFrozen(bo, true);
  await ann.move("3");
  await ann.page.waitForTimeout(5000);
  await setFrozen(bo, false);
  await expect(bo.status).toHaveText("Your turn");
  await expect.poll(secondsOff).toBeLessThan(2);

  await editDatabase(host, "UPDATE uptime SET milliseconds = milliseconds + 90000");
  await expect.poll(() => bo.secondsLeft()).toBeLessThan(510);
  await expect.poll(secondsOff).toBeLessThan(2);
});

test("a rematch waits for one who is away, swaps sides, and is followed", async ({
  ann,
  bo,
  newFriend,
}) => {
  const link = await startGame(ann, bo, "1212121");
  const watcher = await newFriend();
  await watcher.follow(link);
  await ann.page.close();
  await bo.expectPresence("Ann: away");
  await bo.press("Rematch");

  const back = await anotherTab(ann, link);
  await expect(back.message).toHaveText("Bo asks for a rematch");
  await back.press("Play again");
  await bo.move("4");
  await watcher.expectCell(4, 1, "red, Bo");
  for (const friend of [back, bo, watcher]) {
    await friend.expectPresence("Ann \\(black\\) 1, Bo \\(red\\) 0");
  }
});

test("an expired invitation says so, and offers a new game", async ({ ann, bo, host }) => {
  const link = await ann.invite("Ann");
  await editDatabase(host, "UPDATE games SET expires_at = expires_at - 8 * 86400");
  await bo.follow(link);
  for (const friend of [ann, bo]) {
    await expect(friend.status).toHaveText("This link has expired");
  }
  await bo.expectAccessible();
  await bo.press("Play a friend");
  await bo.press("Make the link");
  await expect(bo.status).toHaveText("Waiting for a friend");

  await ann.open();
  await expect(ann.message).toBeEmpty();
  await ann.page.clock.setFixedTime(Date.now() + 91 * 86_400_000);
  await ann.reload();
  await expect.poll(() => ann.stored("links")).toEqual([]);
});

test("a start on the wrong folder loses no bookmark", async ({ ann, bo, host }) => {
  await startGame(ann, bo, "44");
  await ann.open();
  await host.kill();
  await host.startAgain(path.join(host.data, "wrong"));
  await expect(bo.message).toContainText("The server can't find your game. Trying again");
  await ann.reload();
  await ann.press("Games");
  await expect(ann.dialog).toContainText("The server can't find your game with");

  await host.kill();
  await host.startAgain();
  await expect(ann.message).toContainText("is waiting for your move");
  await expect(bo.status).toContainText("Ann");
  await bo.open();
  await expect(bo.message).toContainText("You are waiting for");
});

test("two servers on one origin each keep their own bookmarks", async ({ newFriend }) => {
  const address = `127.0.0.1:${await freePort()}`;
  const [a, b] = ["a", "b"].map((name) => `http://${address}/${name}/`);
  const servers = await Promise.all([a, b].map((url) => startServer("--public-url", url)));
  const stop = await runNginx(`server {
    listen ${address};
    proxy_http_version 1.1;
    proxy_set_header Host $http_host;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;
    location /a/ { proxy_pass ${servers[0].url}; }
    location /b/ { proxy_pass ${servers[1].url}; }
  }`);
  try {
    const ann = await newFriend(a);
    await ann.invite("Ann");
    const stored = await ann.stored("links");
    ann.url = b;
    await ann.open();
    await ann.press("Games");
    await expect(ann.dialog).toContainText("Finished games will be listed here");
    await expect(ann.dialog.getByRole("heading", { name: "Games by link" })).toBeHidden();
    expect(await ann.stored("links")).toEqual(stored);
    ann.url = a;
    await ann.open();
    await expect(ann.message).toContainText("Your invitation is waiting");
  } finally {
    await stop();
    await Promise.all(servers.map((server) => server.stop()));
  }
});

test("a seat outlasts another tab's making of the browser's token", async ({ ann, bo }) => {
  await bo.follow(await ann.invite("Ann", "My friend"));
  await bo.page.evaluate(() => localStorage.setItem("connect4/token", "0".repeat(64)));
  await bo.press("Play");
  await expect(bo.status).toHaveText("Your turn");
  await bo.reload();
  await bo.move("4");
});
