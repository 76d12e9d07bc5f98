import { expect, test } from "./support/fixtures.js";

/** Taps the middle of `control` several times, with the page's clock 140 ms on at each. */
async function tapQuickly(game, control, count) {
  await game.page.waitForTimeout(400);
  const { x, y, width, height } = await control.boundingBox();
  const input = await game.page.context().newCDPSession(game.page);
  const start = Date.now() / 1000;
  for (let tap = 0; tap < count; tap++) {
    const timestamp = start + tap * 0.14;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await game.page.waitForTimeout(140);
    await game.settle();
  }
  await game.page.waitForTimeout(400);
}

const button = (game, name) => game.page.getByRole("button", { name, exact: true }).first();

test("a double tap drops one disc, and Undo takes every tap", async ({ game }) => {
  await game.open("?moves=12");
  await tapQuickly(game, game.cell(4, 3), 2);
  await expect(game.discs).toHaveCount(3);
  await tapQuickly(game, button(game, "Undo"), 2);
  await expect(game.discs).toHaveCount(1);
});

test("a second tap does not hit what the first has brought up", async ({ game }) => {
  await game.open();
  await tapQuickly(game, button(game, "More"), 2);
  await tapQuickly(game, game.dialog.getByRole("button", { name: "Settings" }), 2);
  await expect(game.page.getByLabel("Sound")).toBeChecked();
  await game.press("Cancel");

  await game.play("4545454");
  await tapQuickly(game, button(game, "Rematch"), 2);
  await expect(game.status).toHaveText("Player 2's turn");
  await expect(game.dialog).toBeHidden();
});

test("a button stays under the finger while its dialog gains a line", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open("?moves=4");
  await game.press("Settings");
  await game.unfold("Board:");
  await button(game, "Increase columns").scrollIntoViewIfNeeded();
  await tapQuickly(game, button(game, "Increase columns"), 3);
  await expect(page.getByRole("spinbutton", { name: "Columns" })).toHaveValue("10");
  await expect(page.getByRole("spinbutton", { name: "Line length" })).toHaveValue("4");
});

test("a stalled server shows, and taps meanwhile drop one disc @served", async ({ game, host }) => {
  await game.open();
  host.signal("SIGSTOP");
  await game.cell(4, 3).tap();
  await expect(game.page.getByText("Waiting for an answer")).toBeVisible();
  await game.cell(5, 3).tap();
  await game.cell(4, 3).tap();
  host.signal("SIGCONT");
  await game.settle();
  await expect(game.discs).toHaveCount(1);
  await expect(game.page.getByText("Waiting for an answer")).toBeHidden();
});
