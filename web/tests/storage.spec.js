import { expect, test } from "./support/fixtures.js";

const movesOf = (texts) => texts.map((text) => text.match(/^moves: (.*)$/m)[1]);

test("a reload brings back the game and its tally, and stores nothing twice", async ({ game }) => {
  await game.open("?moves=4455");
  await game.play("667");
  await game.reload();
  await expect(game.status).toHaveText("Player 1 wins!");
  await game.press("Rematch");
  await game.play("12");
  await game.reload();
  await expect(game.discs).toHaveCount(2);
  await expect(game.tally).toContainText("1 – 0");
  await game.play("3");
  expect(movesOf(await game.stored("history"))).toEqual(["4455667"]);
  expect(movesOf(await game.stored("unfinished"))).toEqual(["123"]);

  await game.press("Games");
  await game.activate(game.dialog.getByRole("button", { name: /Player 1 wins!.*7 moves/ }));
  await expect(game.coach).toContainText("How Player 2 lost");
  await expect(game.coach.getByRole("button", { name: /^Move \d/ })).toHaveCount(7);
});

test("a page that is brought back from memory shows what the tab has played since", async ({
  game,
  page,
}) => {
  await game.open("?moves=1");
  await page.evaluate(() => {
    const checkpoint = sessionStorage.getItem("connect4/checkpoint");
    sessionStorage.setItem("connect4/checkpoint", checkpoint.replace("moves: 1", "moves: 777"));
    dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  });
  await expect(game.discs).toHaveCount(3);
});

test("a game whose tab was closed is offered again", async ({ game, page }) => {
  await game.open();
  await game.play("445");
  await page.close();
  const later = await game.inNewTab();
  await expect(later.message).toHaveText("Your last game is unfinished, after 3 moves");
  await later.press("Continue it");
  await expect(later.discs).toHaveCount(3);
  expect(movesOf(await later.stored("unfinished"))).toEqual(["445"]);
});

test("a game that is reopened goes on in place of its stored copy", async ({ game }) => {
  await game.open();
  await game.play("1212");
  await game.press("New game");
  await game.press("Games");
  await game.press("Continue");
  await game.play("121");
  await game.press("Undo");
  await game.reload();
  expect(movesOf(await game.stored("history"))).toEqual(["1212121"]);
  expect(await game.stored("unfinished")).toEqual([]);
});

test("two tabs keep their games, and each other's settings", async ({ game, page }) => {
  await game.open();
  await game.play("11");
  const other = await game.inNewTab();
  await other.play("7777");
  await other.press("Opponent");
  await other.choose("Hard", other.group("Opponent"));
  await other.press("Play");

  await page.bringToFront();
  await game.reload();
  await game.play("2");
  await game.press("Mute");
  await expect.poll(async () => movesOf(await game.stored("unfinished"))).toEqual(["7777", "112"]);
  expect(await game.stored("history")).toEqual([]);
  const settings = JSON.parse((await game.stored("settings"))[0]);
  expect(settings).toMatchObject({ version: 3, player2: "hard", sound: false });
});

test("a win that is undone in a tab and in its duplicate is taken back once", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play("1212121");
  await game.press("New game");
  await game.play("3434343");
  const duplicate = await game.inNewTab();
  await duplicate.page.evaluate(
    (entries) => Object.assign(sessionStorage, entries) && null,
    await page.evaluate(() => ({ ...sessionStorage })),
  );
  await duplicate.reload();

  for (const tab of [duplicate, game]) {
    await tab.page.bringToFront();
    await tab.press("Undo");
    await tab.play("7");
  }
  expect(movesOf(await game.stored("history"))).toEqual(["1212121"]);
  await game.press("Study");
  await game.press("Progress");
  await expect(game.dialog).toContainText("won 1, tied 0, lost 0");
});

test("full storage gets a message, and the game is stored once there is room", async ({
  game,
  page,
}) => {
  await game.open("?moves=4");
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // That much does not fit, but half of it may.
      }
    }
  });
  await game.play("4");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await game.expectAccessible();
  await game.play("5");
  await game.reload();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(movesOf(await game.stored("unfinished"))).toEqual(["4"]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await game.play("5");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(movesOf(await game.stored("unfinished"))).toEqual(["4455"]);
});

test("forbidden storage gets a message, and the game goes on", async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await game.open();
  await expect(page.getByRole("alert")).toContainText("does not allow storage");
  await game.press("OK");
  await game.play("1212121");
  await expect(page.getByRole("alert")).toBeHidden();
  await game.press("Games");
  await expect(game.dialog).toContainText(/Player 1 wins!.*7 moves/);
});

test("what can't be read is kept, and the game starts all the same", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => {
    localStorage.setItem("connect4/settings", '{"version": 99}');
    localStorage.setItem("connect4/unfinished/x", "connect4 game 1\nrows");
    sessionStorage.setItem("connect4/checkpoint", "{");
  });
  await game.reload();
  await expect(game.dialog).toContainText("from a newer Connect 4");
  await game.press("Close");
  await game.press("Play the computer");
  expect(await game.stored("settings.kept")).toEqual(['{"version": 99}']);
  expect(await game.stored("unfinished")).toEqual(["connect4 game 1\nrows"]);
});
