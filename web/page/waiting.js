// Shows that the host is slow to answer, and keeps the taps of an impatient player from piling up.

/** @import { Command } from "#protocol" */
import { byId, setText } from "./dom.js";
import { labels } from "./labels.js";
import { editsIn } from "./open-form.js";

/** An answer that takes longer than this is late. */
const PATIENCE_MS = 250;

export class Waiting {
  #timer = 0;
  #isLate = false;
  /**
   * The commands that have no answer yet, as JSON.
   * @type {Set<string>}
   */
  #unanswered = new Set();

  /**
   * @param {boolean} isWaiting Whether the host has yet to answer an input.
   * @returns {void}
   */
  follow(isWaiting) {
    byId("app").dataset.waiting = String(isWaiting);
    if (isWaiting) {
      this.#timer ||= setTimeout(() => this.#showLate(true), PATIENCE_MS);
      return;
    }
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#unanswered.clear();
    this.#showLate(false);
  }

  /**
   * Whether `command` may be sent now. While an answer is late, the screen is out of date. A tap on
   * its board, or on the same button again, would act later on a board that nobody has seen.
   * @param {Command} command
   * @returns {boolean}
   */
  admits(command) {
    const json = JSON.stringify(command);
    const isOnBoard = typeof command === "object" && "Board" in command;
    if (this.#isLate && !editsIn(command) && (isOnBoard || this.#unanswered.has(json))) {
      return false;
    }
    this.#unanswered.add(json);
    return true;
  }

  /**
   * @param {boolean} isLate
   * @returns {void}
   */
  #showLate(isLate) {
    this.#isLate = isLate;
    setText(byId("waiting"), isLate ? labels.waiting : "");
  }
}
