import { expect } from "./support/fixtures.js";
import { startGame, test } from "./support/friends.js";
import { freePort, startServer } from "./support/hosts.js";
import { startNginx } from "./support/nginx.js";

for (const prefix of ["/", "/games/connect4/"]) {
  test(`two friends play behind nginx with TLS, at ${prefix}`, async ({ newFriend }) => {
    const url = `https://localhost:${await freePort()}${prefix}`;
    const server = await startServer("--behind-proxy", "--public-url", url);
    const nginx = await startNginx(url, server);
    try {
      const [ann, bo] = [await newFriend(url), await newFriend(url)];
      const link = await startGame(ann, bo, "445");
      expect(link).toContain(`${url}?game=`);
      await expect(bo.page).toHaveURL(link);
      await ann.press("Link");
      await expect(ann.page.getByRole("img", { name: "QR" })).not.toHaveJSProperty(
        "naturalWidth",
        0,
      );

      await server.kill();
      await expect(bo.page.getByRole("alert")).toBeVisible();
      await server.startAgain();
      await expect(bo.page.getByRole("alert")).toBeHidden();
      await bo.move("5");
      await expect(ann.discs).toHaveCount(4);

      // The terminal trusts only what the system does.
      expect(nginx.join(link, { trusts: false }).stderr).toContain("can't be reached");
      expect(nginx.join(link, { trusts: true }).stdout).toContain("Ann's turn");
    } finally {
      await nginx.stop();
      await server.stop();
    }
  });
}
