import { expect, test } from "./support/fixtures.js";

const untilKeptForOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller);

test("it plays offline, with the engine, its book and the importer", async ({
  game,
  page,
  host,
  context,
}) => {
  await game.open();
  await untilKeptForOffline(page);
  await host.stop();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");

  await game.open("?moves=4");
  await game.press("Study");
  await game.press("Analysis and review");
  const centre = page.getByRole("button", { name: "Drop in column 4" });
  await expect(centre).toHaveAccessibleDescription("loses in 20");
  await game.paste("4453");
  await expect(game.discs).toHaveCount(4);
});

for (const [state, answer] of [
  ["comes", null],
  ["is missing", () => Promise.reject()],
]) {
  test(`a large board, and no other, asks for the network, and has chances if it ${state}`, async ({
    game,
    page,
    host,
  }) => {
    const read = host.read;
    let requests = 0;
    host.read = (name) => {
      const isNetwork = name.endsWith("network.bin");
      requests += Number(isNetwork);
      return isNetwork && answer ? answer() : read(name);
    };
    const centre = page.getByRole("button", { name: "Drop in column 4" });
    await game.open("?moves=4");
    await untilKeptForOffline(page);
    await game.press("Study");
    await game.press("Analysis and review");
    await expect(centre).toHaveAccessibleDescription("loses in 20");
    expect(requests).toBe(0);

    await game.open("?columns=9&rows=8&moves=5");
    await game.press("Study");
    await game.press("Analysis and review");
    await expect(centre).toHaveAccessibleDescription(/^\d+% #\d$/);
    expect(requests).toBe(1);
  });
}

test("it fetches only the pieces of the book that a position needs", async ({
  game,
  page,
  host,
}) => {
  const pieces = () => host.sent.filter(({ name }) => name.includes("/book/"));
  await game.open();
  await untilKeptForOffline(page);
  await game.play("44444123");
  expect(pieces()).toEqual([]);

  await game.press("Study");
  await game.press("Hint");
  await expect.poll(() => pieces().length).toBeGreaterThan(0);
  const keptPieces = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).filter(({ url }) => url.includes("/book/")).length;
    });
  await expect.poll(async () => (await keptPieces()) === pieces().length).toBe(true);
  expect(pieces().length).toBeLessThanOrEqual(4);
});

for (const [fault, answer] of [
  ["never come", () => new Promise(() => {})],
  ["are damaged", () => Buffer.from("<html>Sign in to this network</html>")],
]) {
  test(`its scores are the same if pieces of the book ${fault}`, async ({ game, page, host }) => {
    const read = host.read;
    host.read = (name) => (name.includes("/book/") ? answer() : read(name));
    await game.open("?moves=44445555");
    await game.press("Study");
    await game.press("Analysis and review");
    const column = page.getByRole("button", { name: "Drop in column 3" });
    await expect(column).toHaveAccessibleDescription("wins in 2");
  });
}

test("it plays on while the importer is held up, and reads a paste once that has come", async ({
  game,
  host,
}) => {
  const read = host.read;
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  host.read = (name) => (name.includes("importer_bg") ? held.then(() => read(name)) : read(name));
  await game.open();
  await game.paste("4453");
  await expect(game.dialog.getByRole("alert")).toContainText("has not been downloaded yet");
  await game.press("Close");
  await game.play("1");

  letThrough();
  await game.paste("4453");
  await expect(game.discs).toHaveCount(4);
});

test("it can be installed", async ({ game, page, context }) => {
  await game.open();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  const errors = installabilityErrors.map(({ errorId }) => errorId);
  expect(errors.filter((error) => error !== "in-incognito")).toEqual([]);
  const manifest = await browser.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  for (const { src } of JSON.parse(manifest.data).icons) {
    expect((await page.request.get(new URL(src, manifest.url).href)).ok()).toBe(true);
  }
});

test("it is playable without its engine, and takes that when it comes", async ({ game, host }) => {
  const read = host.read;
  host.read = (name) => (/engine_bg|\.book/.test(name) ? Promise.reject() : read(name));
  await game.open();
  await game.play("445566");
  await game.press("Study");
  await game.press("Hint");
  await expect(game.dialog).toContainText("has not been downloaded");
  await game.press("Close");

  host.read = (name) => (name.endsWith(".book") ? new Promise(() => {}) : read(name));
  await game.press("Study");
  await game.press("Hint");
  await expect(game.message).toContainText("Look at the marked discs");
});

test("a new version takes over out of sight, and keeps the game", async ({ game, page, host }) => {
  await game.open();
  await untilKeptForOffline(page);
  await game.play("445");

  const read = host.read;
  const version = String(await read("index.html")).match(/v-[0-9a-f]+/)[0];
  host.read = async (name) => {
    const bytes = await read(name.replace("v-next", version));
    return name.includes("/") ? bytes : String(bytes).replaceAll(version, "v-next");
  };
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => (window.hasNewVersion = true);
  });
  await setHidden(false);
  await page.waitForFunction(() => window.hasNewVersion);
  await game.play("5");
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", new RegExp(version));

  await setHidden(true);
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /v-next/);
  await expect(game.discs).toHaveCount(4);
});
