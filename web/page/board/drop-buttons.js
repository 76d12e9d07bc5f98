// The buttons over the columns. Together they are one stop for the Tab key.

/** @import { View } from "#protocol" */
/** @import { Context } from "../context.js" */
import { drawButtons, html, setAttributes } from "../dom.js";
import { moverIn } from "../game-state.js";

export class DropButtons {
  element = html("div", { class: "drop-buttons" });
  #context;
  #cursor = 0;

  /** @param {Context} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * @param {View} view
   * @returns {void}
   */
  draw(view) {
    const { board } = view;
    const mover = moverIn(view);
    const hadFocus = this.element.contains(document.activeElement);
    const hasCursorMoved = board.cursor !== this.#cursor;
    this.#cursor = board.cursor;

    drawButtons(this.element, board.columns, (button, column, index) => {
      const showsDisc = column.landing_row !== null && !column.label;
      setAttributes(button, {
        "aria-label": column.button_name,
        "aria-description": column.button_state,
        "aria-disabled": String(!column.can_drop),
        "data-disc": showsDisc ? (mover ?? "") : "",
        tabindex: index === board.cursor ? 0 : -1,
      });
      button.onclick = () => {
        this.#context.send({ Board: { Drop: index } });
      };
    });
    if (hadFocus && hasCursorMoved) {
      this.focusCursor();
    }
  }

  /**
   * @param {FocusOptions} [options]
   * @returns {void}
   */
  focusCursor(options) {
    this.#buttons()[this.#cursor]?.focus(options);
  }

  /**
   * @param {number | null} column
   * @returns {void}
   */
  highlight(column) {
    for (const [index, button] of this.#buttons().entries()) {
      button.classList.toggle("is-aimed-at", index === column);
    }
  }

  /**
   * @param {EventTarget | null} target
   * @returns {number | null}
   */
  columnOf(target) {
    const index = this.#buttons().findIndex((button) => button === target);
    return index < 0 ? null : index;
  }

  /** @returns {HTMLButtonElement[]} */
  #buttons() {
    return [...this.element.querySelectorAll("button")];
  }
}
