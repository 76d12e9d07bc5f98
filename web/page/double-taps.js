// Ignores the second tap of a double tap. It would drop the other player's disc, or press whatever
// the first tap has just put under the finger. Keys, and taps on other places, are never held up.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

/**
 * An element with `data-repeats`, such as Undo, takes every tap.
 * @returns {void}
 */
export function ignoreDoubleTaps() {
  /** @type {{ event: PointerEvent, repeater: Element | null } | null} */
  let last = null;
  let isIgnored = false;
  let hasNewTarget = false;

  addEventListener(
    "pointerdown",
    (event) => {
      const repeater =
        event.target instanceof Element ? event.target.closest("[data-repeats]") : null;
      const isRepeat = repeater !== null && repeater === last?.repeater;
      isIgnored = last !== null && isDoubleTap(last.event, event) && !isRepeat;
      hasNewTarget = event.target !== last?.event.target;
      // A tap that is ignored starts no run of repeats on whatever it hit.
      last = { event, repeater: isIgnored ? null : repeater };
    },
    { capture: true },
  );
  addEventListener(
    "mousedown",
    (event) => {
      // A box of text that has just appeared must not take the focus, and bring up a keyboard.
      if (isIgnored && hasNewTarget) {
        event.preventDefault();
      }
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      // A click that a key or a script makes has no count.
      if (isIgnored && event.detail > 0) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}

/**
 * @param {PointerEvent} first
 * @param {PointerEvent} second
 * @returns {boolean}
 */
function isDoubleTap(first, second) {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
}
