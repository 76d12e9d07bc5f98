import { expect, test } from "./support/fixtures.js";

test("Back closes a dialog, then leaves the study, and then the page", async ({ game, page }) => {
  await game.open("?moves=44");
  await game.press("Study");
  await game.press("Analysis and review");
  await game.press("Help");
  await game.expectAccessible();

  await page.evaluate("history.back()");
  await expect(game.dialog).toBeHidden();
  await expect(game.coach).toBeVisible();
  await page.evaluate("history.back()");
  await expect(game.coach).toBeHidden();

  await game.press("Opponent");
  await game.press("Cancel");
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("settings are checked as they are typed, and names stay text", async ({ game, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await game.open();
  await game.press("Settings");
  await page.getByLabel("Player 1's name").pressSequentially(`${name} and more`);
  await expect(game.dialog.getByRole("alert")).toContainText("32 characters");
  await page.getByLabel("Player 1's name").fill(name);
  await game.unfold("Board:");
  await page.getByRole("spinbutton", { name: "Line length" }).fill("9");
  await expect(game.dialog.getByRole("alert")).toContainText("9");
  await expect(page.getByRole("button", { name: "Save" })).toBeDisabled();
  await game.expectAccessible();

  await game.press("Back to the classic board");
  await game.press("Increase columns");
  await game.choose("Red and yellow");
  await game.choose("Light");
  await game.press("Save");
  await game.reload();
  await expect(game.status).toHaveText(`${name}'s turn`);
  await game.play("8");
  await game.expectCell(8, 1, "yellow");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(244, 246, 250)");
  await expect(page.locator("img")).toHaveCount(0);
  expect(JSON.parse((await game.stored("settings"))[0])).toMatchObject({ version: 3, name1: name });
});

test("light and dark follow the system", async ({ game, page }) => {
  await game.open();
  for (const [colorScheme, colour] of [
    ["dark", "rgb(24, 28, 37)"],
    ["light", "rgb(244, 246, 250)"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveCSS("background-color", colour);
  }
});

test("a game is saved and loaded as the same file as elsewhere", async ({ game, page }) => {
  await game.open("?moves=4453");
  await game.press("Games");
  await game.unfold("Save, load");
  await game.expectAccessible();
  const downloading = page.waitForEvent("download");
  await game.press("Save");
  const download = await downloading;
  expect(download.suggestedFilename()).toBe("Player1-Player2-4.c4");
  const text = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  expect(text).toMatch(/^connect4 game 2\n.*\nmoves: 4453\nend\n$/s);

  const open = async (buffer) => {
    const choosing = page.waitForEvent("filechooser");
    await game.press("Open…");
    await (await choosing).setFiles({ name: "mine.c4", mimeType: "text/plain", buffer });
  };
  await game.press("Games");
  await game.unfold("Save, load");
  await open(Buffer.alloc(5 << 20, "4"));
  await expect(game.dialog.getByRole("alert")).toContainText("larger than the limit of 1 MiB");
  const fromNotepad = `\ufeff${text.replace("4453", "123").replaceAll("\n", "\r\n")}`;
  await open(Buffer.from(fromNotepad, "utf16le"));
  await expect(game.discs).toHaveCount(3);
});

test("a pasted grid opens, and a bad paste says why", async ({ game }) => {
  await game.open();
  await game.paste("4444444<b>");
  await expect(game.dialog.getByRole("alert")).toContainText("can't be pasted");
  await game.dialog.getByRole("textbox").fill("⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🔴🟡⚪⚪⚪");
  await game.press("Start from this");
  await game.expectCell(4, 2, "red");
  await game.expectCell(4, 1, "black");
});

test("a shared link opens the same game, and a bad one says why", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read"]);
  await game.open();
  await game.setBoard(10, 5, 3);
  await game.paste("10,9,10,9,10");
  await expect(game.status).toHaveText("Player 1 wins!");
  await game.press("Share");
  await game.expectAccessible();
  await game.press("Copy the link");
  await expect(game.message).toHaveText("Copied the link");
  const link = await page.evaluate("navigator.clipboard.readText()");
  await page.evaluate("localStorage.clear()");

  expect(link.startsWith(`${game.url}?moves=`)).toBe(true);
  const friend = await game.inNewTab(new URL(link).search);
  await friend.expectCell(10, 3, "black, Player 1, winning");
  await friend.open("?moves=4x");
  await expect(friend.dialog).toHaveAccessibleDescription(/^This link can't be opened/);
});

test("a double tap on Leave keeps the game, and the focus goes to the board", async ({
  game,
  page,
}) => {
  await game.open();
  await game.play("4455667");
  await game.press("Review");
  await expect(
    page.getByRole("button", { name: /^Drop in/ }).and(page.locator(":focus")),
  ).toHaveCount(1);
  // The clock stands still, so the second tap comes at once however slow the machine is.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const { x, y } = await page.getByRole("button", { name: "Leave" }).boundingBox();
  await page.mouse.click(x + 20, y + 20);
  await expect(game.coach).toBeHidden();
  await page.mouse.click(x + 20, y + 20);
  await game.settle();
  await expect(game.discs).toHaveCount(7);
});

test("a tap beside a form closes it only while nothing in it has been changed", async ({
  game,
  page,
}) => {
  await game.open();
  await game.press("Names and tally");
  await page.mouse.click(5, 5);
  await expect(game.dialog).toBeHidden();
  await game.press("Names and tally");
  await page.getByLabel("Player 1's name").fill("Ann");
  await game.settle();
  await page.mouse.click(5, 50);
  await game.press("Save");
  await expect(game.status).toHaveText("Ann's turn");
});
