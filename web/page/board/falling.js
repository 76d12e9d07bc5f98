// Falling discs. They only show what has already happened, so no input waits for them.

/** @import { Cell, View } from "#protocol" */
import { animates } from "../game-state.js";
import { clickIn } from "../sound.js";

const BOUNCE_SECONDS = 0.14;
const BOUNCE_CELLS = 0.13;
/** Distance that grows with the square of time. */
const UNDER_GRAVITY = "cubic-bezier(0.333, 0, 0.667, 0.333)";
const AGAINST_GRAVITY = "cubic-bezier(0.333, 0.667, 0.667, 1)";

export class Falling {
  #dropsSeen = 0;

  /**
   * Lets the discs that are new in `view` fall and click.
   * @param {View} view
   * @param {(cell: Cell) => Element | null} discAt
   * @returns {number} The seconds until the last has landed.
   */
  follow(view, discAt) {
    const { board, has_sound } = view;
    // The count starts again with each connection.
    const count = Math.max(0, board.drops - this.#dropsSeen);
    this.#dropsSeen = board.drops;

    let longest = 0;
    for (const cell of board.played.slice(Math.max(0, board.played.length - count))) {
      const element = discAt(cell);
      const seconds = animates(view) && element ? fall(element, cell.row) : 0;
      if (has_sound) {
        clickIn(seconds);
      }
      longest = Math.max(longest, seconds);
    }
    return longest;
  }
}

/**
 * @param {Element} element
 * @param {number} row From the top.
 * @returns {number} The seconds until it lands.
 */
function fall(element, row) {
  const cells = row + 1.15;
  // Gravity is stronger on a tall board, to keep the wait short.
  const seconds = Math.min(0.125 * Math.sqrt(cells), 0.45);
  const total = seconds + BOUNCE_SECONDS;
  const topOfBounce = (seconds + BOUNCE_SECONDS / 2) / total;
  element.animate(
    [
      { transform: `translateY(${-100 * cells}%)`, easing: UNDER_GRAVITY },
      { transform: "none", offset: seconds / total, easing: AGAINST_GRAVITY },
      {
        transform: `translateY(${-100 * BOUNCE_CELLS}%)`,
        offset: topOfBounce,
        easing: UNDER_GRAVITY,
      },
      { transform: "none" },
    ],
    total * 1000,
  );
  return seconds;
}
