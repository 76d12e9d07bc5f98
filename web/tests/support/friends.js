// People who play by link, each in a browser of their own and on a network of their own.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { browserOptions } from "./browser.js";
import { Game, expect, test as base } from "./fixtures.js";

/** What lies between one browser and the server. It can lose packets, as a phone's network does. */
async function startNetwork(serverUrl) {
  const pairs = new Set();
  let isDown = false;
  const server = createServer((near) => {
    if (isDown) {
      near.destroy();
      return;
    }
    const far = connect(new URL(serverUrl).port, "127.0.0.1");
    const pair = { near, far, carries: true };
    pairs.add(pair);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => {
        pair.isSocket ??= bytes.includes("websocket");
        if (pair.carries === true || pair.carries === from) {
          to.write(bytes);
        }
      });
      from.on("close", () => pair.carries === true && to.destroy());
      from.on("error", () => undefined);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    /** The open sockets go deaf for good, and neither end is told. */
    goDown({ stillSends = false } = {}) {
      isDown = true;
      for (const pair of pairs) {
        pair.carries = stillSends && pair.near;
        // A phone that changes network drops the idle ones itself.
        if (!pair.isSocket) {
          pair.near.destroy();
        }
      }
    },
    comeBack() {
      isDown = false;
    },
    stop() {
      server.close();
      for (const { near, far } of pairs) {
        near.destroy();
        far.destroy();
      }
    },
  };
}

export class Friend extends Game {
  /** Makes a game, and returns its link. */
  async invite(name, ...choices) {
    await this.open();
    await this.press("Play a friend");
    await this.page.getByLabel("Your name").fill(name);
    for (const choice of choices) {
      await this.choose(choice);
    }
    await this.press("Make the link");
    return this.dialog.getByRole("textbox", { name: "Link" }).inputValue();
  }

  follow(link) {
    return this.open(new URL(link).search);
  }

  async join(link, name) {
    await this.follow(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press("Play");
  }

  async move(column) {
    await expect(this.status).toHaveText("Your turn");
    await this.play(column);
  }

  async answer(name) {
    await expect(this.page.getByRole("button", { name, exact: true }).first()).toBeVisible();
    await this.press(name);
  }

  expectPresence(text) {
    return expect(this.tally).toHaveAccessibleName(new RegExp(text));
  }

  /** What the running clock shows. */
  async secondsLeft() {
    const text = await this.page.locator('.clock[data-running="true"]').textContent();
    const [minutes, seconds] = text.split(":").map(Number);
    return 60 * minutes + seconds;
  }
}

export const test = base.extend({
  secondBrowser: [
    async ({ playwright }, use) => {
      const browser = await playwright.chromium.launch(browserOptions);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  /** Makes people. The first has one browser, and the others have profiles in another. */
  async newFriend({ browser, secondBrowser, host, viewport, hasTouch, isMobile }, use) {
    const friends = [];
    const faults = [];
    await use(async (url) => {
      const screen = { viewport, hasTouch, isMobile, ignoreHTTPSErrors: true };
      const context = await (friends.length === 0 ? browser : secondBrowser).newContext(screen);
      context.on("weberror", (error) => faults.push(error.error().stack));
      const network = await startNetwork(host.url);
      const friend = new Friend(await context.newPage(), url ?? network.url, hasTouch);
      friends.push(Object.assign(friend, { network }));
      return friend;
    });
    for (const friend of friends) {
      await friend.page.context().close();
      friend.network.stop();
    }
    expect(faults).toEqual([]);
  },

  ann: async ({ newFriend }, use) => use(await newFriend()),
  bo: async ({ newFriend }, use) => use(await newFriend()),
});

/** Starts a game that Ann hosts and begins, plays `moves`, and returns its link. */
export async function startGame(ann, bo, moves, ...choices) {
  const link = await ann.invite("Ann", ...choices);
  await bo.join(link, "Bo");
  await expect(ann.dialog).toBeHidden();
  for (const [ply, column] of [...moves].entries()) {
    await [ann, bo][ply % 2].move(column);
  }
  for (const friend of [ann, bo]) {
    await expect(friend.discs).toHaveCount(moves.length);
  }
  return link;
}

export async function stateOf(host, link) {
  const id = new URL(link).searchParams.get("game");
  return (await fetch(`${host.url}api/games/${id}`)).json();
}
