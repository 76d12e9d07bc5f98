import { expect, test } from "./support/fixtures.js";

test("the game goes on after the server is killed and started again", async ({
  game,
  page,
  host,
}) => {
  await game.open("?moves=44");
  await game.play("55");
  await game.press("Settings");
  await host.kill();
  await expect(page.getByText("The server does not answer")).toBeVisible();
  await game.press("Cancel");
  await expect(game.dialog).toBeHidden();

  await host.startAgain();
  await expect(page.getByRole("alert")).toBeHidden();
  await game.play("667");
  await expect(game.status).toHaveText("Player 1 wins!");
});
