// Tournaments, with each person in a browser context of their own.

import { readFile } from "node:fs/promises";
import { expect } from "./support/fixtures.js";
import { test } from "./support/friends.js";

const text = (person) => person.page.locator("main");

/** Taps a button or a link of a tournament's page. */
function tap(person, name) {
  const scope = person.page.locator("body:not(:has(dialog[open])) main, dialog[open]");
  return person.tap(scope.getByRole("button", { name }).or(scope.getByRole("link", { name })));
}

/** Sets a tournament up from the game's menu, and returns the query of its link. */
async function setUp(organiser, ...choices) {
  await organiser.open();
  await organiser.press("More");
  await organiser.tap(organiser.dialog.getByRole("button", { name: "Tournament" }));
  await organiser.page.getByLabel("Name", { exact: true }).fill("Friday <b>club</b>");
  for (const name of choices) {
    await organiser.tap(organiser.page.getByRole("radio", { name }));
  }
  await expect(text(organiser)).toContainText(/It takes .*about \d+ minutes/);
  await organiser.expectAccessible();
  await tap(organiser, "Make the tournament");
  await expect(organiser.page.getByRole("heading", { level: 1 })).toHaveText("Friday <b>club</b>");
  return new URL(await organiser.page.locator(".link").textContent()).search;
}

async function join(player, query, name) {
  await player.page.goto(player.url + query);
  await player.page.getByLabel("Your name").fill(name);
  await tap(player, "Join");
  await expect(text(player)).toContainText(new RegExp(`You are in, ${name}|${name}[,:]`));
}

/** Waits until both are in a game, and plays it so that the `winner` wins. */
async function playGame(winner, loser) {
  for (const player of [winner, loser]) {
    await expect(player.status).toHaveText(/turn$/, { timeout: 40_000 });
  }
  if ((await loser.status.textContent()) === "Your turn") {
    await loser.move("7");
  }
  for (const losersColumn of ["2", "2", "2", null]) {
    await winner.move("1");
    if (losersColumn) {
      await loser.move(losersColumn);
    }
  }
  await expect(winner.status).toHaveText(/You win/);
}

test("four players, an organiser and a projector play a round robin", async ({ newFriend }) => {
  test.setTimeout(240_000);
  const organiser = await newFriend();
  const query = await setUp(organiser, "Round robin");
  const projector = await newFriend();
  await projector.page.setViewportSize({ width: 1280, height: 720 });
  await projector.page.goto(`${projector.url}${query}&projector`);
  await expect(projector.page.getByAltText("The link as a QR code")).toHaveJSProperty(
    "complete",
    true,
  );
  const players = [];
  for (const name of ["Ann", "Bo", "Cy", "Di"]) {
    players.push(await newFriend());
    await join(players.at(-1), query, name);
  }
  const [ann, bo, cy, di] = players;
  await expect(projector.status).toHaveText("4 players have joined");
  await ann.expectAccessible();
  await organiser.expectAccessible();

  await tap(organiser, "Start");
  await expect(projector.page.locator(".Boards figure")).toHaveCount(2);
  await expect(ann.message).toHaveText(/Make your first move now/);
  await ann.page.keyboard.press("h");
  await expect(ann.message).toHaveText("The coach waits until this game is over");
  await di.page.reload();
  await Promise.all([playGame(ann, di), playGame(bo, cy)]);

  await expect(text(ann)).toContainText("Ann: place 1 of 4. Points: 1");
  await expect(text(ann)).toContainText("Next, you play Bo.");
  cy.network.goDown();
  cy.network.comeBack();
  await Promise.all([playGame(ann, bo), playGame(cy, di)]);
  await expect(text(di)).toContainText("Di: place 4 of 4");
  await Promise.all([playGame(ann, cy), playGame(bo, di)]);

  for (const person of [organiser, projector, ...players]) {
    await expect(text(person)).toContainText("Ann wins!");
  }
  await expect(projector.page.locator(".Rows .row")).toHaveText(["1Ann3", "2Bo2", "3Cy1", "4Di0"]);
  expect(await projector.page.evaluate(() => localStorage.length)).toBe(0);
  expect(await cy.stored("history")).toHaveLength(3);

  await tap(organiser, /Di/);
  await tap(organiser, /Against Cy/);
  await tap(organiser, "Di won");
  const saving = organiser.page.waitForEvent("download");
  await tap(organiser, "Save the results");
  expect(await readFile(await (await saving).path(), "utf8")).toContain('"Di",3,1.0,3,1,0,2');

  // The game's own page does not send them back to a tournament that is over.
  await tap(ann, "To the game");
  await expect(ann.status).toHaveText("Player 1's turn");
});

test("an organiser lets in, renames and moves a player, and ends early", async ({ newFriend }) => {
  const [organiser, ann, bo, otherPhone] = await Promise.all([0, 1, 2, 3].map(() => newFriend()));
  const query = await setUp(organiser, "Knockout", "Fair start");
  await tap(organiser, "Start");
  await expect(organiser.page.getByRole("alert")).toContainText("needs two players");
  await join(ann, query, "Ann");
  await join(bo, query, "Rude");
  await tap(organiser, "Play too");
  await organiser.page.getByLabel("Your name").fill("Teacher");
  await tap(organiser, "Join");
  await tap(organiser, /Rude/);
  await organiser.page.getByLabel("Name", { exact: true }).fill("Bo");
  await tap(organiser, "Rename");
  await expect(text(bo)).toContainText("You are in, Bo!");

  await tap(organiser, "Start");
  await expect(bo.discs).toHaveCount(4);
  await expect(text(ann)).toContainText("You are through to the next round");
  await organiser.tap(organiser.page.getByRole("button", { name: "Table" }));
  await expect(text(organiser)).toContainText("Your game is under way");

  await join(otherPhone, query, "Late");
  await tap(organiser, "Let Late in");
  await expect(ann.status).toHaveText("Your turn");

  await tap(organiser, /Bo/);
  await tap(organiser, "Move to another phone");
  const { search, hash } = new URL(await organiser.dialog.locator(".link").textContent());
  const newPhone = await newFriend();
  await newPhone.page.goto(newPhone.url + search + hash);
  await tap(newPhone, "Play here");
  await newPhone.move("4");
  await expect(bo.message).toHaveText(/You are watching/);

  await tap(organiser, "Close");
  await tap(organiser, "End early");
  await tap(organiser, "End it");
  await expect(text(newPhone)).toContainText("It ended with no winner");
  await organiser.page.goto(`${organiser.url}?tournament`);
  await tap(organiser, "Friday <b>club</b>");
  await expect(organiser.status).toHaveText("Finished");
});
