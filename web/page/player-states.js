// Under each name: that player's clock and, in a game by link, whether they are there.

/** @import { ClockView, PlayerState } from "#protocol" */
import { html, setAttributes, setText } from "./dom.js";
import { timeLeft } from "./time-left.js";

const LOW_MS = 20_000;

export class PlayerStates {
  /** The tally's own label says all of this to a screen reader. */
  element = html("div", { class: "player-states", "aria-hidden": "true" });
  #seats = [this.#addSeat(), this.#addSeat()];
  #timer = 0;

  /**
   * @param {PlayerState[] | null} states
   * @returns {void}
   */
  draw(states) {
    clearTimeout(this.#timer);
    this.element.hidden = !states;
    for (const [index, { presence, clock }] of this.#seats.entries()) {
      const state = states?.[index];
      setText(presence, state?.presence ?? "");
      presence.classList.toggle("is-present", state?.is_present ?? false);
      presence.classList.toggle("has-no-clock", !state?.clock);
      clock.hidden = !state?.clock;
      if (state?.clock) {
        // The date goes on while a phone sleeps, and the page's own timer may not.
        this.#drawClock(clock, state.clock, Date.now());
      }
    }
  }

  /**
   * Counts a running clock down, for show. Each view sets it right again.
   * @param {HTMLElement} element
   * @param {ClockView} clock
   * @param {number} receivedAt
   * @returns {void}
   */
  #drawClock(element, clock, receivedAt) {
    const passed = clock.is_running ? Math.max(0, Date.now() - receivedAt) : 0;
    const left = Math.max(0, clock.milliseconds - passed);
    setText(element, clock.is_running ? timeLeft(left) : clock.text);
    setAttributes(element, {
      "data-running": String(clock.is_running),
      "data-low": String(left < LOW_MS),
    });
    if (clock.is_running && left > 0) {
      this.#timer = setTimeout(
        () => {
          this.#drawClock(element, clock, receivedAt);
        },
        (left % 1000) + 1,
      );
    }
  }

  /** @returns {{ presence: HTMLElement, clock: HTMLElement }} */
  #addSeat() {
    const presence = html("span", { class: "presence" });
    const clock = html("span", { class: "clock" });
    this.element.append(html("div", {}, presence, clock));
    return { presence, clock };
  }
}
