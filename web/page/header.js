// The tab's title, the status at the top, and the message under it.

/** @import { View } from "#protocol" */
import { disc } from "./art.js";
import { byId, html, redraw, setAttributes, setText } from "./dom.js";
import { moverIn, winnerIn } from "./game-state.js";

/** The characters of the status that fit across a phone. */
const LONGEST_LINE = 22;

/**
 * @param {View} view
 * @returns {void}
 */
export function drawHeader(view) {
  const { text, state } = view.status;
  const mood = view.finale?.mood;
  redraw(byId("status"), [view.status, mood], () => {
    const words = html("span", { class: text.length > LONGEST_LINE ? "is-long" : "" }, text);
    const colour = moverIn(view) ?? winnerIn(view);
    if (colour) {
      return [disc(colour, mood === "Win" ? "winning" : undefined), words];
    }
    return state === "Tied" ? [disc("Black"), words, disc("Red")] : [words];
  });

  if (document.title !== view.title) {
    document.title = view.title;
  }
  const { message } = view;
  setText(byId("message"), message?.text ?? "");
  setAttributes(byId("message"), { "data-kind": message?.kind ?? "" });
  setText(byId("opponents-move"), view.opponents_move ?? "");
}
