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
 * The style chooses the text that fits.
 * @param {ColumnLabel} label
 * @returns {HTMLElement}
 */
function tile({ lines, short_lines, outcome, is_best }) {
  return html(
    "div",
    { class: is_best ? "is-best" : "", "data-outcome": outcome ?? "" },
    html("span", { class: "long-label" }, lines.join("\n").trim()),
    html("span", { class: "short-label" }, short_lines.join("\n").trim()),
  );
}
