// Lets the browser's Back close a dialog, or leave a study, in place of leaving the page.
// Each of those is a layer, and has an entry of its own in the browser's history.

/** @import { Command, View } from "#protocol" */
/** @import { Context } from "./context.js" */
import { isPlaying } from "./game-state.js";

/**
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createBackButton(context) {
  /**
   * What closes each layer, from the lowest.
   * @type {Command[]}
   */
  let layers = [];
  let isGoingBack = false;

  /** @returns {void} */
  function matchHistoryToLayers() {
    if (isGoingBack) {
      return;
    }
    while (entries() < layers.length) {
      history.pushState(entries() + 1, "");
    }
    if (entries() > layers.length) {
      isGoingBack = true;
      history.go(layers.length - entries());
    }
  }

  addEventListener("popstate", () => {
    if (!isGoingBack) {
      for (const command of layers.splice(entries()).reverse()) {
        context.send(command);
      }
    }
    isGoingBack = false;
    matchHistoryToLayers();
  });

  return (view) => {
    // Until then, the view may still have the layer that Back has just closed.
    if (!context.isAnswered()) {
      return;
    }
    layers = [];
    if (!isPlaying(view)) {
      layers.push("BackToPlay");
    }
    if (view.dialog) {
      layers.push({ Dialog: "Close" });
    }
    matchHistoryToLayers();
  };
}

/** @returns {number} */
function entries() {
  /** @type {unknown} */
  const state = history.state;
  return typeof state === "number" ? state : 0;
}
