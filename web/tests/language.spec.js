import { expect, test } from "./support/fixtures.js";

/** The Latin words that the page shows, or tells a screen reader. A single letter is a key. */
function latinWords(page) {
  return page.evaluate(() => {
    const texts = [document.title, document.body.innerText];
    for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
      const elements = [...document.querySelectorAll(`[${name}]`)];
      texts.push(...elements.map((element) => element.getAttribute(name)));
    }
    // "4xox" is keys too.
    return texts
      .join(" ")
      .replaceAll("4xox", "")
      .match(/[a-z]{2,}/gi);
  });
}

// The made-up language has no Latin letters, so a word in them has not come from the catalogue.
test("no English shows in a made-up language @desktop", async ({ game, page }) => {
  await game.open("?lang=en-XA&moves=445536");
  const press = async (key) => {
    await page.keyboard.press(key);
    await game.settle();
    expect(await latinWords(page), key).toBeNull();
  };
  for (const key of ["F1", "o", "s", "g", "i", "l", "x", "k"]) {
    await press(key);
    await expect(game.dialog).toContainText("д");
    await press("Escape");
  }
  for (const key of ["h", "9", "2", "a", "ArrowUp", "Escape", "e", "Escape", "z"]) {
    await press(key);
  }
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press("m");
  await expect(page.locator("#storage-failure")).toContainText("д");
});
