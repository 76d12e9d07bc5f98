// The view's buttons.

/** @import { Button } from "#protocol" */
/** @import { Context } from "./context.js" */
import { icon } from "./art.js";
import { drawButtons, html, needsDrawing, setAttributes } from "./dom.js";

const SETTLING_MS = 350;

/**
 * A disabled button still sends its command, so that the session can say why it is refused.
 * @param {HTMLElement} parent
 * @param {readonly Button[]} buttons
 * @param {Context} context
 * @param {{ showsTips?: boolean }} [options] Whether each tip is written under its label.
 * @returns {void}
 */
export function drawViewButtons(parent, buttons, context, { showsTips = false } = {}) {
  drawButtons(parent, buttons, (element, button) => {
    element.onclick = () => {
      context.send(button.command);
    };
    if (!needsDrawing(element, button)) {
      return;
    }
    setAttributes(element, {
      class: button.is_suggested ? "is-suggested" : "",
      title: tooltip(button),
      "aria-disabled": String(!button.is_enabled),
      "data-command": JSON.stringify(button.command),
    });
    element.toggleAttribute("data-repeats", button.repeats);
    const label = html("span", {}, button.label);
    if (showsTips && button.tip) {
      // A screen reader has it from the title.
      label.append(html("small", { "aria-hidden": "true" }, button.tip));
    }
    element.replaceChildren(...(button.icon ? [icon(button.icon), label] : [label]));
  });
}

/**
 * @param {Button} button
 * @returns {string}
 */
function tooltip({ label, tip, key }) {
  return key ? `${tip || label} (${key})` : tip;
}

/**
 * A button of the page's own.
 * @param {string} label
 * @param {() => void} onPress
 * @returns {HTMLButtonElement}
 */
export function plainButton(label, onPress) {
  const button = html("button", { type: "button" }, label);
  button.onclick = onPress;
  return button;
}

/**
 * For buttons that have come up by themselves, perhaps just as a finger was on its way.
 * @param {HTMLElement} parent
 * @returns {void}
 */
export function ignoreTapsBriefly(parent) {
  parent.classList.add("is-settling");
  setTimeout(() => parent.classList.remove("is-settling"), SETTLING_MS);
}
