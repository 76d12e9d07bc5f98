// The form that sets a tournament up. The page holds what is chosen, so a lost connection loses none of it.

/** @import { NewTournament, SetUpChoice, SetUpForm } from "#protocol" */
/** @import { Send } from "./blocks.js" */
import { html } from "../page/dom.js";
import { wellFormed } from "../page/text.js";
import { nameBox } from "./name-box.js";

/** @type {readonly ["columns", "rows", "connect"]} */
const NUMBERS = ["columns", "rows", "connect"];
/** The server refuses a number past 64, but could not even read one past this. */
const LARGEST_NUMBER = 9999;

/** @type {NewTournament | null} */
let order = null;

/**
 * Asks the server what to expect of the tournament, as the form now has it.
 * @param {Send} send
 * @returns {void}
 */
export function previewOrder(send) {
  if (order) {
    send({ Preview: order });
  }
}

/**
 * @param {Send} send
 * @returns {void}
 */
export function confirmOrder(send) {
  if (order) {
    send({ Create: order });
  }
}

/**
 * @param {SetUpForm} form
 * @param {Send} send
 * @returns {HTMLElement[]}
 */
export function setUpForm(form, send) {
  const chosen = (order = { ...form.order });
  const name = nameBox(chosen.name);
  name.oninput = () => {
    chosen.name = wellFormed(name.value);
  };
  const numbers = NUMBERS.map((field, index) => {
    const box = html("input", { type: "number", min: 1, max: 64, value: chosen[field] ?? "" });
    box.oninput = () => {
      chosen[field] = Math.min(Math.max(0, Math.trunc(Number(box.value))), LARGEST_NUMBER);
    };
    return html("label", {}, form.numbers[index] ?? "", box);
  });
  const board = html("details", {}, html("summary", {}, form.board), html("div", {}, ...numbers));
  const choices = form.choices.map((choice) => choiceOf(choice, chosen));
  const element = html("form", {}, html("label", {}, form.name, name), ...choices, board);
  const follow = () => {
    element.dataset["format"] = chosen.format;
    previewOrder(send);
  };
  element.onchange = follow;
  element.onsubmit = (event) => {
    event.preventDefault();
  };
  follow();
  return [element];
}

/**
 * @param {SetUpChoice} choice
 * @param {NewTournament} chosen
 * @returns {HTMLElement}
 */
function choiceOf({ label, field, options }, chosen) {
  const buttons = options.map(([text, value]) => {
    const radio = html("input", { type: "radio", name: field });
    radio.checked = sameValue(value, chosen[field]);
    radio.onchange = () => Object.assign(chosen, { [field]: value });
    return html("label", {}, radio, text);
  });
  const legend = html("legend", {}, label);
  return html("fieldset", { name: field }, legend, html("div", {}, ...buttons));
}

/**
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean} Whether they are equal, in whatever order their fields are.
 */
function sameValue(one, other) {
  const fields = Object.keys(one ?? {});
  return JSON.stringify(one, fields) === JSON.stringify(other, fields);
}
