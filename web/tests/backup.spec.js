import { readFile } from "node:fs/promises";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect } from "./support/fixtures.js";
import { startGame, test } from "./support/friends.js";
import { startServer } from "./support/hosts.js";

const SAMPLE = await readFile(path.join(import.meta.dirname, "samples/backup-v1.c4backup"));
const changed = (fields) =>
  gzipSync(JSON.stringify({ ...JSON.parse(gunzipSync(SAMPLE)), ...fields }));
const withEntries = (entries) => changed({ entries: { id: "1-a", ...entries } });
const everything = (game) => game.page.evaluate(() => ({ ...localStorage }));

async function openBackupPart(game) {
  if (!(await game.dialog.isVisible())) {
    await game.press("Games");
  }
  await game.unfold("back up");
}

async function save(game) {
  await openBackupPart(game);
  const downloading = game.page.waitForEvent("download");
  await game.press("Save a backup");
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^connect4-\d{4}-\d\d-\d\d\.c4backup$/);
  await game.press("Close");
  return readFile(await download.path());
}

async function choose(game, buffer) {
  await openBackupPart(game);
  const choosing = game.page.waitForEvent("filechooser");
  await game.press("Load a backup");
  await (await choosing).setFiles({ name: "my.c4backup", mimeType: "", buffer });
}

async function load(game, buffer) {
  await choose(game, buffer);
  await expect(game.page.getByRole("alert")).toContainText("The backup is loaded");
  await game.settle();
  await game.press("OK");
}

async function winsOf(game, name) {
  const { results } = JSON.parse((await game.stored("progress"))[0]);
  return results.find((entry) => entry.name === name).wins;
}

function asVersion2(progress) {
  return { ...JSON.parse(progress), version: 2, tasks: {}, puzzles: 0, openings: [], reviews: [] };
}

test("a backup of version 1 opens whole", async ({ game }) => {
  await game.open();
  await load(game, SAMPLE);
  await expect(game.status).toHaveText("Zoë's turn");
  await expect(game.page.locator("html")).toHaveAttribute("data-theme", "dark");
  const { id, token, settings, progress, ...others } = JSON.parse(gunzipSync(SAMPLE)).entries;
  const stored = await everything(game);
  for (const [name, text] of Object.entries(others)) {
    const kept = stored[`connect4/${name}`];
    if (name.startsWith("sources/")) {
      expect(JSON.parse(kept), name).toEqual(asVersion2(text));
    } else {
      expect(kept, name).toBe(text);
    }
  }
  expect(JSON.parse(stored["connect4/settings"])).toMatchObject({
    ...JSON.parse(settings),
    version: 3,
  });
  expect(JSON.parse(stored["connect4/progress"])).toEqual(asVersion2(progress));
  expect(stored["connect4/seats/abc"]).toBe(token);
  expect(stored["connect4/id"]).not.toBe(id);
});

test("loading adds to what is there, and loading twice changes nothing", async ({ game }) => {
  await game.open();
  await game.play("1212121");
  await game.press("Rematch");
  await game.play("445");
  await openBackupPart(game);
  await expect(game.dialog).toContainText("it also holds your seats");
  await game.expectAccessible();
  const file = await save(game);

  await game.page.evaluate(() => [localStorage, sessionStorage].map((it) => it.clear()));
  await game.open();
  await game.play("3434343");
  await game.press("Rematch");
  await game.play("77");
  await load(game, file);
  await expect(game.discs).toHaveCount(2);
  expect(await game.stored("history")).toHaveLength(2);
  expect(await game.stored("unfinished")).toHaveLength(2);
  expect(await winsOf(game, "Player 1")).toBe(2);

  const once = await everything(game);
  await load(game, file);
  expect(await everything(game)).toEqual(once);
});

test("no backup brings back a game that has gone on, or a result that was undone", async ({
  game,
}) => {
  await game.open();
  await game.play("1212");
  const inMidGame = await save(game);
  await game.play("121");
  const afterWin = await save(game);
  await game.press("Undo");
  await game.play("32");

  async function expectOnlyTheLoss() {
    expect(await game.stored("unfinished")).toEqual([]);
    expect(await game.stored("history")).toEqual([expect.stringContaining("moves: 12121232")]);
    expect([await winsOf(game, "Player 1"), await winsOf(game, "Player 2")]).toEqual([0, 1]);
  }
  for (const file of [inMidGame, afterWin]) {
    await load(game, file);
    await expectOnlyTheLoss();
  }

  const afterLoss = await save(game);
  expect(await game.stored("replaced")).toHaveLength(2);
  for (const files of [
    [inMidGame, afterWin, afterLoss],
    [afterLoss, afterWin, inMidGame],
  ]) {
    await game.page.evaluate(() => [localStorage, sessionStorage].map((it) => it.clear()));
    await game.open();
    for (const file of files) {
      await load(game, file);
    }
    await expectOnlyTheLoss();
  }
});

test("a file that is damaged, foreign, newer or too large is refused", async ({ game, page }) => {
  await game.open("?moves=4");
  await save(game);
  const before = await everything(game);
  const flipped = Buffer.from(SAMPLE);
  flipped[flipped.length - 6] ^= 1;
  for (const [file, cause] of [
    [SAMPLE.subarray(0, -9), "damaged or cut short"],
    [Buffer.from("connect4 game 1"), "not a backup"],
    [flipped, "damaged or cut short"],
    [gzipSync("notes"), "not a backup"],
    [Buffer.alloc(0), "damaged or cut short"],
    [changed({ version: 2 }), "from a newer Connect 4"],
    [withEntries({ token: 5 }), "damaged or cut short"],
    [gzipSync(" ".repeat(33 << 20)), "holds more than any backup"],
    [withEntries({ "revisions/1-a": "-1" }), "damaged or cut short"],
    [withEntries({ elsewhere: "" }), "damaged or cut short"],
    [withEntries({ progress: '{"version":99}' }), "records can't be added: they are version 99"],
    [withEntries({ settings: "{" }), "settings can't be read"],
    [withEntries({ "history/1-a": "a", "history/2-b": "b".repeat(11 << 20) }), "storage is full"],
  ]) {
    await choose(game, file);
    await expect(page.getByRole("alert")).toContainText(
      new RegExp(`my.c4backup can't be loaded: .*${cause}`),
    );
    expect(await everything(game)).toEqual(before);
  }
});

test("the seats of both browsers are kept, and a round that both see counts once @served", async ({
  ann,
  bo,
  newFriend,
}) => {
  const link = await startGame(ann, bo, "121212");
  const phone = await newFriend();
  const ownLink = await phone.invite("Ann");
  await phone.follow(link);
  await expect(phone.message).toContainText("You are watching");
  await load(phone, await save(ann));
  await phone.move("1");
  await expect(ann.status).toHaveText("You win!");

  await load(phone, await save(ann));
  expect(await winsOf(phone, "Ann")).toBe(1);
  expect(await phone.stored("history")).toHaveLength(1);
  await load(ann, await save(phone));
  expect(await winsOf(ann, "Ann")).toBe(1);
  for (const browser of [phone, ann]) {
    await browser.follow(ownLink);
    await expect(browser.message).toContainText("You are the host");
  }
});

test("a seat's token goes only to a server that has its game, when that is opened @served", async ({
  host,
  ann,
  bo,
  newFriend,
}) => {
  const link = await startGame(ann, bo, "12");
  const file = await save(ann);
  const [token] = await ann.stored("token");
  const other = await startServer();
  try {
    const visitor = await newFriend(other.url);
    let sent = "";
    visitor.page.on("websocket", (socket) => {
      socket.on("framesent", ({ payload }) => (sent += payload));
    });
    await visitor.open();
    await load(visitor, file);
    await visitor.follow(link);
    await visitor.press("Games");
    expect(sent).toContain("Bookmarks");
    expect(sent).not.toContain(token);

    // The first server moves to the other's address.
    await visitor.page.goto("about:blank");
    await host.kill();
    await other.kill();
    await other.startAgain(host.data);
    await visitor.open();
    await visitor.press("Games");
    await expect(visitor.dialog).toContainText("Bo");
    expect(sent).not.toContain(token);
    await visitor.follow(link);
    await visitor.move("3");
    await visitor.reload();
    await expect(visitor.discs).toHaveCount(3);
    await expect(visitor.status).toContainText("Bo");
    expect(sent).toContain(token);
  } finally {
    await other.stop();
  }
});

test("the browser is asked to keep its storage once there is a result in it", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    window.requests = 0;
    navigator.storage.persist = () => ++window.requests && persist();
  });
  await game.open();
  await game.play("121212");
  expect(await page.evaluate("requests")).toBe(0);
  await game.play("1");
  await game.press("Mute");
  expect(await page.evaluate("requests")).toBe(1);
});
