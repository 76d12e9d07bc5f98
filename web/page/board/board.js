// The board as a whole: its parts put together, and what a pointer does on it.

/** @import { BoardView, Cell, Command, View } from "#protocol" */
/** @import { Context } from "../context.js" */
import { disc } from "../art.js";
import { byId, html, redraw } from "../dom.js";
import { labels } from "../labels.js";
import { moverIn } from "../game-state.js";
import { drawColumnLabels } from "./column-labels.js";
import { DropButtons } from "./drop-buttons.js";
import { Falling } from "./falling.js";
import { Grid } from "./grid.js";

export class Board {
  #context;
  #element;
  #grid;
  #dropButtons;
  #labels = html("div", { class: "column-labels", "aria-hidden": "true" });
  #falling = new Falling();
  /** Kept here, because to ask the browser would force a layout during a tap. */
  #overflows = false;
  /** Where a disc would land or, while setting up, the cell that the keys act on. */
  #pointer = html("div", { class: "aim" });
  /** @type {View | null} */
  #view = null;
  /** @type {number | "cursor" | null} */
  #aimedAt = null;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
    this.#grid = new Grid(labels.board, this.#pointer);
    this.#dropButtons = new DropButtons(context);
    const top = html("div", { class: "board-top" }, this.#labels, this.#dropButtons.element);
    this.#element = html("div", { class: "board" }, top, this.#grid.element);
    byId("stage").append(this.#element);
    this.#listenToPointer();
    this.#watchSize();
  }

  /**
   * @param {View} view
   * @returns {number} The seconds until its last disc has landed.
   */
  draw(view) {
    const before = this.#view?.board;
    this.#view = view;
    // While setting up, each tap on a cell gives it the next colour.
    this.#element.toggleAttribute("data-repeats", view.mode === "Edit");
    this.#grid.draw(view.board);
    this.#dropButtons.draw(view);
    drawColumnLabels(this.#labels, view.board);
    const landing = this.#falling.follow(view, (cell) => this.#grid.discAt(cell));
    const isWon = view.board.columns.some(({ cells }) => cells.some((cell) => cell.is_winning));
    if (isWon && !this.#element.classList.contains("is-won")) {
      // The style holds a win back until its last disc has landed.
      this.#element.style.setProperty("--landing", `${landing}s`);
    }
    this.#element.classList.toggle("is-won", isWon);
    this.#drawAim();
    if (this.#overflows && before?.moves !== view.board.moves) {
      this.#scrollToPlay(view.board);
    }
    return landing;
  }

  /**
   * Shows the cursor, and gives its button the focus.
   * @returns {void}
   */
  takeKeyboard() {
    this.#aimAt("cursor");
    this.#dropButtons.focusCursor();
  }

  /**
   * Gives the cursor's button the focus, and leaves a large board where it is scrolled to.
   * @returns {void}
   */
  takeFocus() {
    this.#dropButtons.focusCursor({ preventScroll: true });
  }

  /** @returns {void} */
  #watchSize() {
    const stage = byId("stage");
    const observer = new ResizeObserver(() => {
      this.#overflows =
        stage.scrollHeight > stage.clientHeight || stage.scrollWidth > stage.clientWidth;
      this.#element.classList.toggle("is-scrolled", this.#overflows);
      if (this.#overflows && this.#view) {
        this.#scrollToPlay(this.#view.board);
      }
      markHiddenSides();
    });
    observer.observe(stage);
    stage.onscroll = markHiddenSides;
    observer.observe(this.#element);
  }

  /**
   * On a board too large for the screen, brings the last disc or else the bottom into sight.
   * @param {BoardView} board
   * @returns {void}
   */
  #scrollToPlay({ played, cursor, rules }) {
    const cell = played.at(-1) ?? { column: cursor, row: rules.rows - 1 };
    this.#grid.discAt(cell)?.parentElement?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @returns {void} */
  #listenToPointer() {
    const board = this.#element;
    board.addEventListener("click", (event) => {
      const cell = this.#grid.cellOf(event.target);
      if (cell) {
        this.#context.send(this.#commandForTap(cell));
      }
    });
    board.addEventListener("contextmenu", (event) => {
      const cell = this.#grid.cellOf(event.target);
      if (cell && this.#view?.mode === "Edit") {
        event.preventDefault();
        this.#context.send({ Edit: { Toggle: [cell, "Red"] } });
      }
    });
    board.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse") {
        const column = this.#grid.cellOf(event.target)?.column;
        this.#aimAt(column ?? this.#dropButtons.columnOf(event.target));
      }
    });
    board.addEventListener("pointerleave", () => {
      this.#aimAt(null);
    });
  }

  /**
   * @param {Cell} cell
   * @returns {Command}
   */
  #commandForTap(cell) {
    if (this.#view?.mode === "Edit") {
      return { Edit: { Cycle: cell } };
    }
    return { Board: { Drop: cell.column } };
  }

  /**
   * @param {number | "cursor" | null} column
   * @returns {void}
   */
  #aimAt(column) {
    this.#aimedAt = column;
    this.#drawAim();
  }

  /** @returns {void} */
  #drawAim() {
    if (!this.#view) {
      return;
    }
    const { board } = this.#view;
    const isEditing = board.cursor_row !== null;
    const index = this.#aimedAt === "cursor" ? board.cursor : this.#aimedAt;
    const column = index === null ? undefined : board.columns[index];
    const mover = moverIn(this.#view);

    this.#dropButtons.highlight(column?.can_drop ? index : null);
    this.#pointer.hidden = isEditing ? this.#aimedAt !== "cursor" : !column?.can_drop;
    this.#pointer.classList.toggle("is-ring", isEditing);
    this.#pointer.style.setProperty("--column", String(index));
    this.#pointer.style.setProperty("--row", String(board.cursor_row ?? column?.landing_row));
    redraw(this.#pointer, [mover, isEditing], () => (mover && !isEditing ? [disc(mover)] : []));
  }
}

/**
 * Lets the style fade each side of a wide board that has more columns to scroll to.
 * @returns {void}
 */
function markHiddenSides() {
  const stage = byId("stage");
  stage.classList.toggle("hides-left", stage.scrollLeft > 1);
  stage.classList.toggle(
    "hides-right",
    stage.scrollLeft + stage.clientWidth < stage.scrollWidth - 1,
  );
}
