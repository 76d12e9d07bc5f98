// The parts of forms.

/** @import { BoardSize, Labels, StepperLabels } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { plainButton } from "../buttons.js";
import { html } from "../dom.js";

/** Far past the session's limit, which it then names. */
const LONGEST_TYPED_NAME = 200;

let groupsMade = 0;

/**
 * @typedef {object} RadioGroup
 * @property {HTMLElement} element
 * @property {(index: number) => void} choose
 * @property {() => number} chosen
 */

/**
 * @param {string} legend
 * @param {string[]} titles
 * @param {(index: number) => void} onChoice
 * @returns {RadioGroup}
 */
export function radioGroup(legend, titles, onChoice) {
  const name = `group-${groupsMade++}`;
  const choices = html("div", { class: "choices" });
  const radios = titles.map((title, index) => {
    const radio = html("input", { type: "radio", name });
    radio.onchange = () => {
      onChoice(index);
    };
    choices.append(html("label", {}, radio, html("span", {}, title)));
    return radio;
  });
  return {
    element: html("fieldset", {}, html("legend", {}, legend), choices),
    choose(chosen) {
      for (const [index, radio] of radios.entries()) {
        radio.checked = index === chosen;
      }
    },
    chosen: () => radios.findIndex((radio) => radio.checked),
  };
}

/**
 * A field with its label beside it.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @returns {HTMLElement}
 */
export function labelled(label, input) {
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/**
 * @param {string} [value]
 * @param {string} [placeholder]
 * @returns {HTMLInputElement}
 */
export function nameField(value = "", placeholder = "") {
  const behaviour = {
    type: "text",
    maxlength: LONGEST_TYPED_NAME,
    dir: "auto",
    autocomplete: "off",
  };
  return html("input", { ...behaviour, value, placeholder });
}

/**
 * @param {HTMLInputElement} input
 * @param {Context} context
 * @returns {void}
 */
export function confirmOnEnter(input, context) {
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      // Or it would press the button that gets the focus back.
      event.preventDefault();
      context.send({ Dialog: "Confirm" });
    }
  };
}

/**
 * @typedef {object} BoardFields
 * @property {HTMLElement[]} elements
 * @property {HTMLInputElement[]} inputs
 * @property {(size: BoardSize) => void} fill
 * @property {() => BoardSize} size
 */

/**
 * @param {Labels} labels
 * @param {() => void} onStep
 * @returns {BoardFields}
 */
export function boardFields(labels, onStep) {
  const numberField = { type: "number", inputmode: "numeric", min: 1, max: labels.longest_side };
  const columns = html("input", numberField);
  const rows = html("input", numberField);
  const connect = html("input", numberField);
  return {
    elements: [
      stepper(labels.columns, columns, onStep),
      stepper(labels.rows, rows, onStep),
      stepper(labels.line_length, connect, onStep),
    ],
    inputs: [columns, rows, connect],
    fill(size) {
      fillNumber(columns, size.columns);
      fillNumber(rows, size.rows);
      fillNumber(connect, size.connect);
    },
    size: () => ({
      columns: wholeNumber(columns),
      rows: wholeNumber(rows),
      connect: wholeNumber(connect),
    }),
  };
}

/**
 * A number that can be typed or stepped.
 * @param {StepperLabels} labels
 * @param {HTMLInputElement} input
 * @param {() => void} onStep
 * @returns {HTMLElement}
 */
function stepper(labels, input, onStep) {
  /** @type {(sign: string, name: string, steps: number) => HTMLElement} */
  const stepButton = (sign, name, steps) => {
    const button = plainButton(sign, () => {
      input.stepUp(steps);
      onStep();
    });
    button.setAttribute("aria-label", name);
    return button;
  };
  input.setAttribute("aria-label", labels.name);
  const less = stepButton("−", labels.decrease, -1);
  const more = stepButton("+", labels.increase, 1);
  const controls = html("div", { class: "stepper" }, less, input, more);
  return html(
    "div",
    { class: "field" },
    html("span", { "aria-hidden": "true" }, labels.name),
    controls,
  );
}

/**
 * What is no whole number counts as 0, which the session refuses in words.
 * @param {HTMLInputElement} input
 * @returns {number}
 */
function wholeNumber(input) {
  return /^\d{1,9}$/.test(input.value) ? Number(input.value) : 0;
}

/**
 * @param {HTMLInputElement} input
 * @param {number} number
 * @returns {void}
 */
function fillNumber(input, number) {
  if (wholeNumber(input) !== number) {
    input.value = String(number);
  }
}
