// The parts of forms.

import { plainButton } from "../buttons.js";
import { html } from "../dom.js";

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
 * A number that can be typed or stepped.
 * @param {import("#protocol").StepperLabels} labels
 * @param {HTMLInputElement} input
 * @param {() => void} onStep
 * @returns {HTMLElement}
 */
export function stepper(labels, input, onStep) {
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
