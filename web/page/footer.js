// Under the board while playing: the tally, and what the players may want next.

/** @import { Colour, Tally, View } from "#protocol" */
/** @import { Context } from "./context.js" */
import { disc } from "./art.js";
import { drawViewButtons, ignoreTapsBriefly } from "./buttons.js";
import { byId, html, needsDrawing, redraw, setAttributes } from "./dom.js";
import { PlayerStates } from "./player-states.js";

/**
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createFooter(context) {
  const footer = byId("footer");
  const tallyElement = html("div", { class: "tally", role: "img" });
  const nextSteps = html("div", { class: "next-steps" });
  const states = new PlayerStates();
  // It lies over the tally, which a screen reader reads as one picture.
  const names = html("div", { class: "names-button" });
  footer.append(names, tallyElement, states.element, nextSteps);

  return (view) => {
    const tally = view.tally;
    footer.hidden = view.coach !== null;
    tallyElement.hidden = !tally;
    drawViewButtons(names, tally?.button ? [tally.button] : [], context);
    states.draw(tally?.states ?? null);
    if (tally) {
      setAttributes(tallyElement, { "aria-label": tally.description });
      redraw(tallyElement, [tally, view.players], () => tallyParts(view, tally));
    }
    // An offer from the other player may come just as a finger does.
    if (needsDrawing(nextSteps, view.next_steps) && view.online) {
      ignoreTapsBriefly(nextSteps);
    }
    drawViewButtons(nextSteps, view.next_steps, context);
  };
}

/**
 * @param {View} view
 * @param {Tally} tally
 * @returns {Node[]}
 */
function tallyParts(view, { colours: [left, right], score }) {
  /** @type {(colour: Colour) => HTMLElement} */
  const name = (colour) => html("bdi", {}, view.players[colour === "Black" ? 0 : 1].name);
  return [name(left), disc(left), html("b", {}, score), disc(right), name(right)];
}
