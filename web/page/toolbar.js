// The buttons at the foot of the page.

/** @import { View } from "#protocol" */
/** @import { Context } from "./context.js" */
import { drawViewButtons } from "./buttons.js";
import { byId, html } from "./dom.js";

/**
 * On a wide screen, the style shows the menu's buttons in place of the one that opens it.
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createToolbar(context) {
  const main = html("div", { class: "toolbar-main" });
  const menu = html("div", { class: "toolbar-menu" });
  byId("toolbar").append(main, menu);

  return (view) => {
    drawViewButtons(main, view.toolbar, context);
    drawViewButtons(menu, view.menu, context);
  };
}
