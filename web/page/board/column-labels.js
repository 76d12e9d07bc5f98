// What the coach writes over each column. A screen reader has it as the state of the button there.

/** @import { BoardView, ColumnLabel } from "#protocol" */
import { html, redraw } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @param {BoardView} board
 * @returns {void}
 */
export function drawColumnLabels(parent, board) {
  const labels = board.columns.flatMap((column) => column.label ?? []);
  redraw(parent, labels, () => labels.map(tile));
}

/**
 * @param {ColumnLabel} label
 * @returns {HTMLElement}
 */
function tile({ lines, outcome, is_best }) {
  const attributes = { class: is_best ? "is-best" : "", "data-outcome": outcome ?? "" };
  return html("div", attributes, lines.join("\n").trim());
}
