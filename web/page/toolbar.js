// The buttons at the foot of the page.

/** @import { View } from "#protocol" */
/** @import { Context } from "./context.js" */
import { drawViewButtons, ignoreSecondTap } from "./buttons.js";
import { byId, html } from "./dom.js";
import { isPlaying } from "./game-state.js";

/**
 * On a wide screen, the style shows the menu's buttons in place of the one that opens it.
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createToolbar(context) {
  const main = html("div", { class: "toolbar-main" });
  const menu = html("div", { class: "toolbar-menu" });
  const toolbar = byId("toolbar");
  toolbar.append(main, menu);

  let lastPlace = "Play";
  return (view) => {
    const place = view.dialog ? "dialog" : view.mode;
    if (place !== lastPlace && place !== "dialog" && isPlaying(view)) {
      // New game or Leave is now where Leave or Close was, and a double tap must not press it.
      ignoreSecondTap(toolbar);
    }
    lastPlace = place;
    drawViewButtons(main, view.toolbar, context);
    drawViewButtons(menu, view.menu, context);
  };
}
