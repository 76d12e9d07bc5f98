// Reading the view's state of the game.

/** @import { Colour, View } from "#protocol" */

/**
 * @param {View} view
 * @returns {Colour | null}
 */
export function moverIn({ status: { state } }) {
  return state !== "Tied" && "Playing" in state ? state.Playing : null;
}

/**
 * @param {View} view
 * @returns {Colour | null}
 */
export function winnerIn({ status: { state } }) {
  return state !== "Tied" && "Won" in state ? state.Won : null;
}
