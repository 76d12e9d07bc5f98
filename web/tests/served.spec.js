import { expect, test } from "./support/fixtures.js";
import { startServer } from "./support/hosts.js";

test.skip(({ hostKind }) => hostKind !== "served");

test("the game goes on after the server is killed and started again", async ({
  game,
  page,
  host,
}) => {
  await game.open("?moves=44");
  await game.play("55");
  await game.press("Settings");
  await host.stop();
  await expect(page.getByRole("alert")).toContainText("The server does not answer");
  await expect(game.dialog).toBeHidden();

  const again = await startServer(new URL(host.url).port);
  try {
    await expect(page.getByRole("alert")).toBeHidden();
    await game.play("667");
    await expect(game.status).toHaveText("Player 1 wins!");
  } finally {
    await again.stop();
  }
});
