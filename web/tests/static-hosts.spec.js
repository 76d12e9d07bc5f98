// The static site on hosts whose headers and redirects get in an offline copy's way.

import { Game, expect, test } from "./support/fixtures.js";
import { SITE, freePort } from "./support/hosts.js";
import { runNginx } from "./support/nginx.js";

const HABITS = {
  "sends Vary: Origin": "add_header Vary Origin;",
  "sends Vary: *": "add_header Vary *;",
  "redirects ./ to index.html": "location = / { return 302 /index.html$is_args$args; }",
  "redirects index.html to ./": 'if ($request_uri ~ "^/index.html(.*)") { return 301 /$1; }',
};

for (const [habit, directives] of Object.entries(HABITS)) {
  test(`it opens again, offline and online, where the host ${habit}`, async ({ page, context }) => {
    const address = `127.0.0.1:${await freePort()}`;
    const types = "types { text/html html; text/css css; text/javascript js; image/svg+xml svg; }";
    const site = `server { listen ${address}; root ${SITE}; ${types} ${directives} }`;
    const game = new Game(page, `http://${address}/`, true);
    async function openBothWays() {
      for (const name of ["", "index.html"]) {
        await game.open(`${name}?moves=44`);
        await game.play("5");
        await expect(game.discs).toHaveCount(3);
      }
    }
    async function whileHosted(visit) {
      const stop = await runNginx(site);
      await visit().finally(stop);
    }

    await whileHosted(async () => {
      await game.open();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    });
    // Offline comes first, since a second visit online could fill the gaps in the offline copy.
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await openBothWays();
    await whileHosted(openBothWays);
  });
}
