// Measures the static site in Chromium: its size, a tap, the solver beside the native one, hints
// and reviews.
//
//     cargo build --release && cargo site
//     CONNECT4=target/release/connect4 node web/benchmarks/page.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { browserOptions } from "../tests/support/browser.js";
import { PROGRAM, startServer, startStaticHost } from "../tests/support/hosts.js";

/** @import { Browser, Page } from "@playwright/test" */

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const OPENINGS = 12;
const GAMES = 20;
const REVIEWS = 60;

/**
 * @param {string} command
 * @returns {string}
 */
function native(command) {
  return String(execFileSync(PROGRAM, command.split(" "), { stdio: ["ignore", "pipe", "ignore"] }));
}

/**
 * @param {number[]} values
 * @param {number} digits
 * @returns {string}
 */
function spread(values, digits) {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(digits));
  return `least ${sorted[0]}, median ${sorted[sorted.length >> 1]}, most ${sorted.at(-1)}`;
}

/**
 * Whole games of perfect play against itself and against hard, from two random moves.
 * @returns {string[]}
 */
function wholeGames() {
  const matches = ["perfect perfect", "perfect hard"];
  return gamesOf(matches.map((match) => `${match} --games=${GAMES / 2} --openings=2`));
}

/**
 * @param {string[]} matches The arena's arguments for each.
 * @returns {string[]}
 */
function gamesOf(matches) {
  const folder = mkdtempSync(path.join(tmpdir(), "games-"));
  const games = matches.flatMap((match, index) => {
    const file = path.join(folder, String(index));
    native(`arena ${match} --seed=1 --out=${file}`);
    return readFileSync(file, "utf8").match(/^\d+/gm) ?? [];
  });
  rmSync(folder, { recursive: true });
  return games.sort();
}

/**
 * @param {Browser} browser
 * @returns {Promise<void>}
 */
async function measureSize(browser) {
  const host = await startStaticHost();
  const read = host.read;
  // What follows in the background is held back, so the move below is made without it.
  host.read = (name) =>
    /engine|\.book/.test(name) && !name.endsWith("engine.js") ? new Promise(() => {}) : read(name);
  const page = await browser.newPage(PHONE);
  await page.goto(host.url);
  await page.getByRole("button", { name: "Drop in column 4" }).tap();
  await page.getByText("Player 2's turn").waitFor();
  const bytes = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(
    `playable after ${Math.round(bytes / 1000)} KB in ${host.sent.length} files, with gzip`,
  );
  await page.close();
  await host.stop();
}

/**
 * From the finger's lift until the disc's fall is set going, and until the compositor has begun it.
 * @param {Browser} browser
 * @param {string} name
 * @param {string} url
 * @returns {Promise<void>}
 */
async function measureTaps(browser, name, url) {
  const page = await browser.newPage(PHONE);
  await page.goto(url, { waitUntil: "networkidle" });
  const boxes = [];
  for (const column of "123456712345672143657") {
    boxes.push(await page.getByRole("img", { name: `Column ${column}, row 3:` }).boundingBox());
  }
  // As someone would, it looks at the board for a moment first.
  await page.waitForTimeout(2000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.delays = { set: [], begun: [] };
    addEventListener("pointerup", (event) => (window.liftedAt = event.timeStamp));
    Element.prototype.animate = function (...values) {
      const animation = animate.apply(this, values);
      window.delays.set.push(performance.now() - window.liftedAt);
      animation.ready.then(() => window.delays.begun.push(performance.now() - window.liftedAt));
      return animation;
    };
  });
  for (const box of boxes) {
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(900);
  }
  const { set, begun } = await page.evaluate("delays");
  console.log(`a tap, ${name}, slowed 4 times, in ms: set going ${spread(set, 0)}`);
  console.log(`  begun ${spread(begun, 0)}`);
  await page.close();
}

/**
 * Runs a job for each position, on one new engine.
 * @param {Page} page
 * @param {"Analyse" | "Hint"} kind
 * @param {string[]} positions
 * @param {boolean} hasBook
 * @returns {Promise<{ seconds: number[], mebibytes: number }>}
 */
async function runJobs(page, kind, positions, hasBook) {
  // A new page has a new engine, with its own memory.
  await page.reload({ waitUntil: "networkidle" });
  return page.evaluate(
    async ([kind, positions, hasBook]) => {
      const folder = document.querySelector("script").src;
      const engine = await import(new URL("wasm/engine.js", folder));
      const { BookPieces } = await import(new URL("engine-worker-book.js", folder));
      const { memory } = await engine.default();
      const book = await (await fetch(new URL("opening.book", folder))).arrayBuffer();
      const host = new engine.EngineHost(hasBook ? new Uint8Array(book) : null);
      const pieces = new BookPieces(host);
      const seconds = [];
      for (const digits of positions) {
        const rules = { rows: 6, columns: 7, connect: 4 };
        const game = { rules, moves: [...digits].map((digit) => digit - 1) };
        const job = JSON.stringify({ id: 1, job: { [kind]: game } });
        const began = performance.now();
        if (hasBook) {
          await pieces.prepareFor(job);
        }
        host.run(job, () => {});
        seconds.push((performance.now() - began) / 1000);
      }
      return { seconds, mebibytes: memory.buffer.byteLength / 2 ** 20 };
    },
    [kind, positions, hasBook],
  );
}

/**
 * @param {Page} page
 * @param {string[]} games
 * @returns {Promise<void>}
 */
async function measureSolver(page, games) {
  const shares = [];
  const totals = { native: 0, browser: 0 };
  let mostMemory = 0;
  for (const opening of [...new Set(games.map((game) => game.slice(0, 5)))].slice(0, OPENINGS)) {
    const began = performance.now();
    native(`analyze ${opening} --no-book --threads 1 --memory 32`);
    const nativeSeconds = (performance.now() - began) / 1000;
    const { seconds, mebibytes } = await runJobs(page, "Analyse", [opening], false);
    shares.push(nativeSeconds / seconds[0]);
    totals.native += nativeSeconds;
    totals.browser += seconds[0];
    mostMemory = Math.max(mostMemory, mebibytes);
  }
  const total = (totals.native / totals.browser).toFixed(2);
  console.log(`the solver's share of native speed: ${total} in all; ${spread(shares, 2)}`);
  console.log(
    `  ${totals.browser.toFixed(1)} s for ${shares.length} openings, in ${mostMemory} MiB`,
  );
}

/**
 * @param {Page} page
 * @param {string[]} games
 * @returns {Promise<void>}
 */
async function measureHints(page, games) {
  const waits = [];
  let mostMemory = 0;
  for (const game of games) {
    const positions = [...game].map((_, discs) => game.slice(0, discs));
    const { seconds, mebibytes } = await runJobs(page, "Hint", positions, true);
    waits.push(...seconds);
    mostMemory = Math.max(mostMemory, mebibytes);
  }
  console.log(`${waits.length} hints, in seconds: ${spread(waits, 3)}; in ${mostMemory} MiB`);
}

/**
 * The seconds that a new engine takes over a game's verdicts and reasons.
 * @param {Page} page
 * @param {string} digits
 * @returns {Promise<number>}
 */
async function review(page, digits) {
  await page.reload({ waitUntil: "networkidle" });
  return page.evaluate(async (digits) => {
    const folder = document.querySelector("script").src;
    const engine = await import(new URL("wasm/engine.js", folder));
    const { BookPieces } = await import(new URL("engine-worker-book.js", folder));
    await engine.default();
    const book = await (await fetch(new URL("opening.book", folder))).arrayBuffer();
    const host = new engine.EngineHost(new Uint8Array(book));
    const pieces = new BookPieces(host);
    const run = async (/** @type {object} */ job) => {
      const json = JSON.stringify({ id: 1, job });
      let last = "";
      await pieces.prepareFor(json);
      host.run(json, (/** @type {string} */ answer) => (last = answer));
      return JSON.parse(last)[1];
    };
    const moves = [...digits].map((digit) => digit - 1);
    const began = performance.now();
    const judgements = [];
    for (const [discs, column] of [...moves.entries()].reverse()) {
      const before = { rules: { rows: 6, columns: 7, connect: 4 }, moves: moves.slice(0, discs) };
      const [, analysis] = (await run({ Analyse: before })).Analysis;
      judgements.push((await run({ Judge: { before, column, analysis } })).Judgement);
    }
    for (const judgement of judgements.filter((it) => it.awaits_reason)) {
      await run({ Explain: judgement });
    }
    return (performance.now() - began) / 1000;
  }, digits);
}

/**
 * @param {Page} page
 * @returns {Promise<void>}
 */
async function measureReviews(page) {
  const matches = ["easy medium", "medium medium", "medium hard"];
  const waits = [];
  for (const game of gamesOf(matches.map((match) => `${match} --games=${REVIEWS / 3}`))) {
    waits.push(await review(page, game));
  }
  console.log(`${waits.length} whole reviews, in seconds: ${spread(waits, 2)}`);
}

const browser = await chromium.launch(browserOptions);
const site = await startStaticHost();
const server = await startServer();
try {
  await measureSize(browser);
  await measureTaps(browser, "static", site.url);
  await measureTaps(browser, "served", server.url);
  const games = wholeGames();
  const page = await browser.newPage();
  await page.goto(site.url, { waitUntil: "networkidle" });
  await measureSolver(page, games);
  await measureHints(page, games);
  await measureReviews(page);
} finally {
  await Promise.all([browser.close(), site.stop(), server.stop()]);
}
