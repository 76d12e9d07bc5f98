// Reading the view's state of the game.

/** @import { Colour, View } from "#protocol" */

const systemReducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Whether anything may move on the screen.
 * @param {View} view
 * @returns {boolean}
 */
export function animates(view) {
  return !view.reduces_motion && !systemReducesMotion.matches;
}

/**
 * @param {View} view
 * @returns {Colour | null}
 */
export function moverIn({ status: { state } }) {
  return typeof state === "object" && "Playing" in state ? state.Playing : null;
}

/**
 * @param {View} view
 * @returns {Colour | null}
 */
export function winnerIn({ status: { state } }) {
  return typeof state === "object" && "Won" in state ? state.Won : null;
}

/**
 * Whether the board shows a game as it is played, here or by link.
 * @param {View} view
 * @returns {boolean}
 */
export function isPlaying({ mode }) {
  return mode === "Play" || mode === "Online";
}
