// The page uses nothing that a browser from the middle of 2023 lacks, and tells older ones so.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { newFeaturesInScripts, newFeaturesInStyle } from "./support/features.js";
import { expect, test } from "./support/fixtures.js";

const WEB = path.resolve(import.meta.dirname, "..");
const FILES = ["page", "served", "static", "tournament"].flatMap((folder) =>
  readdirSync(path.join(WEB, folder), { recursive: true }).map((it) => path.join(WEB, folder, it)),
);
const LIB = ["lib.esnext.d.ts", "lib.dom.d.ts"];
const WORKER_LIB = ["lib.esnext.d.ts", "lib.webworker.d.ts"];

/** What some of those browsers lack, and the page works without. */
const OPTIONAL = [
  // Without these, a long history is only slower to open.
  "content-visibility",
  "content-visibility: auto",
  "contain-intrinsic-size",

  // Each is for only some systems, or has a prefixed twin or a fallback beside it.
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "::-webkit-inner-spin-button",
  "font-family: ui-monospace",
  "forced-color-adjust",
  "forced-color-adjust: none",
  "mask-image",
  "text-size-adjust",
  "user-select",
  // A phone has no pointer.
  "cursor: default",
  "cursor: pointer",
  "resize",
  "resize: vertical",
  // Its button is shown only where it works.
  "Navigator.share",
];

test("the styles use nothing newer", () => {
  const styles = FILES.filter((file) => file.endsWith(".css")).map((it) =>
    readFileSync(it, "utf8"),
  );
  const found = styles.flatMap(newFeaturesInStyle);
  expect(found.filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test("the scripts use nothing newer", () => {
  const scripts = FILES.filter((file) => file.endsWith(".js"));
  const isWorker = (file) => path.basename(file).includes("-worker");
  const found = [
    ...newFeaturesInScripts(
      scripts.filter((it) => !isWorker(it)),
      LIB,
    ),
    ...newFeaturesInScripts(scripts.filter(isWorker), WORKER_LIB),
  ];
  expect(found.filter((name) => !OPTIONAL.includes(name))).toEqual([]);
});

test("newer features are found", () => {
  const style = `@starting-style { a:has(b) { --c: light-dark(red, blue); top: round(1lh, 1px) } }
    a { field-sizing: content; grid-template-rows: subgrid; b { top: 0 } }`;
  expect(newFeaturesInStyle(style)).toEqual([
    ...["@starting-style", ":has", "light-dark()", "round()", "lh"],
    ...["field-sizing", "field-sizing: content", "grid-template-rows: subgrid", "nesting"],
  ]);

  const file = test.info().outputPath("new.js");
  const script = `"".toWellFormed(); Promise.withResolvers(); URL.canParse(""); requestIdleCallback(f);
    const { userActivation } = navigator; document.createElement("p").showPopover();`;
  writeFileSync(file, script);
  expect(newFeaturesInScripts([file], LIB)).toEqual([
    ...["String.toWellFormed", "Promise.withResolvers", "URL.canParse", "requestIdleCallback"],
    ...["Navigator.userActivation", "HTMLElement.showPopover"],
  ]);
});

test("an older browser is told so, in place of the game", async ({ page, host }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto(host.url);
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
  await expect(page.getByRole("main")).toHaveCount(0);
});

test("the static site says that it needs a host, if it is opened as a file", async ({ page }) => {
  await page.goto(new URL("../../target/site/index.html", import.meta.url).href);
  await expect(page.getByRole("alert")).toContainText("Copy the whole folder to a web host");
});
