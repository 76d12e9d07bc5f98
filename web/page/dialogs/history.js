// The games of the history, each with a small board.

/** @import { GameRow, Thumbnail } from "#protocol" */
/** @import { Context } from "../context.js" */
/** @import { Content, Widget } from "./widget.js" */
import { html, redraw, svg } from "../dom.js";
import { buttonsFor } from "./actions.js";

/** The class of the dots for each letter of a thumbnail. */
const DOTS = { ".": "is-empty", b: "is-Black", r: "is-Red" };

/**
 * @param {Content<"Games">} _first
 * @param {Context} context
 * @returns {Widget<Content<"Games">>}
 */
export function createGames(_first, context) {
  const list = html("div", { class: "games" });
  return {
    elements: [list],
    update(rows) {
      redraw(list, rows, () => rows.map((row) => rowOf(row, context)));
    },
  };
}

/**
 * @param {GameRow} row
 * @param {Context} context
 * @returns {HTMLElement}
 */
function rowOf({ thumbnail, lines, command, buttons }, context) {
  const words = html("span", {}, ...lines.map((line) => html("span", {}, line)));
  const open = html("button", { type: "button" }, smallBoard(thumbnail), words);
  open.onclick = () => {
    context.send(command);
  };
  const others = html("div", {}, ...buttonsFor(buttons, context));
  return html("div", { role: "group", "aria-label": lines.join(", ") }, open, others);
}

/**
 * Each dot is a line of no length, with round ends.
 * @param {Thumbnail} thumbnail
 * @returns {SVGSVGElement}
 */
function smallBoard({ rows }) {
  const paths = Object.entries(DOTS).map(([letter, className]) => {
    const dots = rows.flatMap((cells, row) =>
      [...cells].map((it, column) => (it === letter ? `M${column} ${row}h0` : "")),
    );
    return svg("path", { class: className, d: dots.join("") });
  });
  const viewBox = `-0.7 -0.7 ${(rows[0]?.length ?? 0) + 0.4} ${rows.length + 0.4}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...paths);
}
