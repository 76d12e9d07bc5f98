// The games of the history, each with a small board.

/** @import { GameRow } from "#protocol" */
/** @import { Context } from "../context.js" */
/** @import { Content, Widget } from "./widget.js" */
import { html, redraw } from "../dom.js";
import { smallBoard } from "../small-board.js";
import { buttonsFor } from "./actions.js";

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
