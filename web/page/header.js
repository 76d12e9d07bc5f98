// The status at the top, and the message under it.

/** @import { View } from "#protocol" */
import { disc } from "./art.js";
import { byId, html, redraw, setAttributes, setText } from "./dom.js";
import { moverIn, winnerIn } from "./game-state.js";

/**
 * @param {View} view
 * @returns {void}
 */
export function drawHeader(view) {
  redraw(byId("status"), view.status, () => [...discFor(view), html("span", {}, view.status.text)]);

  const { message } = view;
  setText(byId("message"), message?.text ?? "");
  setAttributes(byId("message"), { "data-kind": message?.kind ?? "" });
  setText(byId("computers-move"), view.computers_move ?? "");
}

/**
 * @param {View} view
 * @returns {SVGSVGElement[]}
 */
function discFor(view) {
  const colour = moverIn(view) ?? winnerIn(view);
  return colour ? [disc(colour, winnerIn(view) ? "winning" : undefined)] : [];
}
