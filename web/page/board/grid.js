// The cells, the face that discs fall behind, and the numbers on the base.

/** @import { BoardView, Cell, CellView } from "#protocol" */
import { disc, picture } from "../art.js";
import { html, needsDrawing, redraw, setAttributes, svg } from "../dom.js";
import { markPicture, noteContents, paleDisc, strokeLines } from "./marks.js";

/** A hole's radius, as a share of its cell's side. */
const HOLE = 0.41;
/** How far the face reaches past the cells, to cover a disc on its way in. */
const RIM = 0.13;

export class Grid {
  element = html("div", { class: "frame" });
  #label;
  #overlay;
  #strokes = svg("svg", { class: "strokes", "aria-hidden": "true" });
  #dashedStrokes = svg("svg", { class: "strokes is-dashed", "aria-hidden": "true" });
  #shownDrop = html("div", { class: "shown-drop", "aria-hidden": "true" });
  #winningLines = svg("svg", { class: "strokes winning-lines", "aria-hidden": "true" });
  /**
   * By column, and then from the top.
   * @type {HTMLElement[][]}
   */
  #cells = [];
  /** @type {WeakMap<Element, Cell>} */
  #places = new WeakMap();

  /**
   * @param {string} label What a screen reader calls it.
   * @param {Element} overlay Something to lay over the cells.
   */
  constructor(label, overlay) {
    this.#label = label;
    this.#overlay = overlay;
  }

  /**
   * @param {BoardView} board
   * @returns {void}
   */
  draw(board) {
    redraw(this.element, board.rules, () => this.#build(board));
    redraw(this.#strokes, board.strokes, () => strokeLines(board.strokes));
    redraw(this.#dashedStrokes, board.dashed_strokes, () => strokeLines(board.dashed_strokes));
    redraw(this.#winningLines, board.winning_lines, () => strokeLines(board.winning_lines));
    redraw(this.#shownDrop, board.shown_drop, () => shownDrop(board));
    for (const [column, { cells }] of board.columns.entries()) {
      for (const [row, cell] of cells.entries()) {
        const element = this.#cells[column]?.[row];
        if (element && needsDrawing(element, cell)) {
          drawCell(element, cell);
        }
      }
    }
  }

  /**
   * @param {Cell} cell
   * @returns {Element | null}
   */
  discAt({ column, row }) {
    return this.#cells[column]?.[row]?.querySelector(".played") ?? null;
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Cell | undefined}
   */
  cellOf(target) {
    return target instanceof Element ? this.#places.get(target) : undefined;
  }

  /**
   * @param {BoardView} board
   * @returns {Node[]}
   */
  #build(board) {
    const { rows, columns } = board.rules;
    const table = html("div", { class: "cells", role: "table", "aria-label": this.#label });
    this.#cells = board.columns.map(() => []);
    for (let row = 0; row < rows; row++) {
      const rowElement = table.appendChild(html("div", { role: "row" }));
      for (const [column, cells] of this.#cells.entries()) {
        const cell = html("div", { class: "cell", role: "img" });
        rowElement.append(html("div", { role: "cell" }, cell));
        cells.push(cell);
        this.#places.set(cell, { column, row });
      }
    }
    const numbers = board.columns.map(({ number }) => html("span", {}, String(number)));
    const base = html("div", { class: "base", "aria-hidden": "true" }, ...numbers);
    for (const lines of [this.#strokes, this.#dashedStrokes, this.#winningLines]) {
      setAttributes(lines, { viewBox: `0 0 ${columns} ${rows}` });
    }
    const layers = [
      this.#winningLines,
      this.#dashedStrokes,
      this.#strokes,
      this.#shownDrop,
      table,
      this.#overlay,
      face(rows, columns),
    ];
    return [html("div", { class: "slots" }, ...layers), base];
  }
}

/**
 * A pale disc, which the style lets fall to its cell again and again.
 * @param {BoardView} board
 * @returns {SVGSVGElement[]}
 */
function shownDrop({ shown_drop }) {
  if (!shown_drop) {
    return [];
  }
  const [{ column, row }, colour] = shown_drop;
  const element = paleDisc(colour);
  element.style.setProperty("--column", String(column));
  element.style.setProperty("--row", String(row));
  return [element];
}

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {SVGSVGElement}
 */
function face(rows, columns) {
  let holes = "";
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const halfCircle = `a${HOLE} ${HOLE} 0 0 0`;
      holes += `M${column + 0.5 - HOLE} ${row + 0.5}`;
      holes += `${halfCircle} ${2 * HOLE} 0${halfCircle} ${-2 * HOLE} 0`;
    }
  }
  // Its top corners are cut, to stay within the round ones of the frame.
  const sheet = `M0 0L${RIM} ${-RIM}H${columns - RIM}L${columns} 0V${rows}H0Z`;
  const attributes = { class: "face", viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: sheet + holes }));
}

/**
 * @param {HTMLElement} element
 * @param {CellView} cell
 * @returns {void}
 */
function drawCell(element, cell) {
  setAttributes(element, { "aria-label": cell.description });
  element.classList.toggle("is-last", cell.is_last);
  element.classList.toggle("is-winning", cell.is_winning);

  // A disc that stays is not drawn again, so that nothing cuts its fall short.
  const [discLayer, markLayer] = layersOf(element);
  redraw(discLayer, cell.disc, () => (cell.disc ? [disc(cell.disc, "last")] : []));
  redraw(markLayer, [cell.marks, cell.is_winning, cell.disc], () => {
    const marks = cell.marks.map(markPicture);
    if (cell.is_winning) {
      marks.unshift(picture("mark-winning", `winning-ring is-${cell.disc}`));
    }
    return marks;
  });
  noteContents(element);
}

/**
 * The layer behind the face, and the one in front of it.
 * @param {HTMLElement} cell
 * @returns {[Element, Element]}
 */
function layersOf(cell) {
  return [
    cell.children[0] ?? cell.appendChild(html("div", { class: "played" })),
    cell.children[1] ?? cell.appendChild(html("div", { class: "marks" })),
  ];
}
