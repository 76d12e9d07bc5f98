// A short pass in Firefox and in WebKit, which is Safari's engine.

import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { By } from "selenium-webdriver";
import { expect } from "./support/fixtures.js";
import { test as base } from "./support/friends.js";
import { startStaticHost } from "./support/hosts.js";
import { DrivenGame, ENGINES } from "./support/webdriver.js";

const test = base.extend({
  engine: ["Firefox", { option: true }],
  async driven({ engine }, use) {
    const { driver, stop } = await ENGINES[engine]();
    await driver.manage().window().setRect({ width: 1000, height: 800 });
    await use(new DrivenGame(driver));
    await stop();
  },
});

async function playAndReview(game) {
  await game.play("1212121");
  await game.expectText("#status").toBe("Player 1 wins!");
  const looks = await game.run(() => ({
    board: getComputedStyle(document.querySelector(".frame")).backgroundColor,
    cell: document.querySelector(".cell").getBoundingClientRect().toJSON(),
  }));
  expect(looks.board).toBe("rgb(42, 107, 224)");
  expect(looks.cell.width).toBeGreaterThan(40);
  expect(looks.cell.height).toBeCloseTo(looks.cell.width, 0);
  await game.press("Review");
  await game.expectText("#coach").toContain("How Player 2 lost, as red: move 6");
}

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test("the served page plays at one desk and by link", async ({ driven, host, ann }) => {
      await driven.open(host.url);
      await playAndReview(driven);

      await driven.open(host.url + new URL(await ann.invite("Ann", "My friend")).search);
      await driven.driver.findElement(By.css("dialog input")).sendKeys("Bo");
      await driven.press("Play");
      for (const column of "1212121") {
        if (column === "1") {
          await driven.expectText("#status").toBe("Your turn");
          await driven.play(column);
        } else {
          await ann.move(column);
        }
      }
      await expect(ann.status).toHaveText("Bo wins!");
      await driven.open(await driven.driver.getCurrentUrl());
      await driven.expectText("#status").toBe("You win!");
    });

    test("the static site plays online and offline, and loads a backup", async ({ driven }) => {
      const host = await startStaticHost();
      // Otherwise the browser's own cache could stand in for the offline copy.
      host.cacheControl = "no-store";
      try {
        await driven.open(host.url);
        await playAndReview(driven);
        await driven.expectValue(() => navigator.serviceWorker.controller !== null).toBe(true);
      } finally {
        await host.stop();
      }
      // The first tab would bring back its review.
      await driven.driver.switchTo().newWindow("tab");
      await driven.open(host.url);
      await playAndReview(driven);

      await driven.open(`${host.url}?moves=4`);
      await driven.press("Games");
      const chooser = await driven.driver.findElement(By.css("details input"));
      await chooser.sendKeys(path.join(import.meta.dirname, "samples/backup-v1.c4backup"));
      await driven.expectText("#backup-loaded").toContain("The backup is loaded");
    });
  });
}

test("Firefox tries no socket until the server is back", async ({ driven, host }) => {
  await driven.open(`${host.url}?moves=44`);
  await host.kill();
  // A proxy whose server is down. Each socket that it refuses would delay Firefox's next one.
  const attempts = [];
  const proxy = createServer((request, response) => {
    attempts.push(request.headers.upgrade ?? "plain");
    response.writeHead(502, { connection: "close" }).end();
  });
  await once(proxy.listen(new URL(host.url).port, "127.0.0.1"), "listening");
  await expect.poll(() => attempts.length).toBeGreaterThan(3);
  proxy.close().closeAllConnections();
  expect(attempts).not.toContain("websocket");

  await host.startAgain();
  await driven.expectValue(() => document.getElementById("reconnecting").hidden).toBe(true);
  await driven.play("5");
  await driven.expectText("#status").toBe("Player 2's turn");
});

test("Firefox's question about storage waits for a second game, and comes once", async ({
  driven,
  host,
}) => {
  const requestsAfterGame = async () => {
    await driven.open(`${host.url}?moves=121212`);
    await driven.run(() => {
      window.requests = 0;
      navigator.storage.persist = async () => ++window.requests;
    });
    await driven.play("1");
    return driven.run(() => window.requests);
  };
  expect([await requestsAfterGame(), await requestsAfterGame(), await requestsAfterGame()]).toEqual(
    [0, 1, 0],
  );
});
