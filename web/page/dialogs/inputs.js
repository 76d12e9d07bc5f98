// The fields whose values the session holds. Each sends it every change.
//
// A view that does not yet follow the last change would undo what is being typed, so a field takes
// its value from a view only when the host has answered everything.

/** @import { FieldId, Value } from "#protocol" */
/** @import { Context } from "../context.js" */
/** @import { Content, Widget } from "./widget.js" */
import { plainButton } from "../buttons.js";
import { html, setAttributes, setText } from "../dom.js";
import { wellFormed } from "../text.js";

/** Far past the session's limit for a name, which it then names. */
const LONGEST_TEXT = 200;
/** More options than this take several rows. */
const OPTIONS_IN_ROW = 4;

/**
 * @param {Content<"Text">} first
 * @param {Context} context
 * @returns {Widget<Content<"Text">>}
 */
export function createText({ id, label, value, placeholder }, context) {
  const behaviour = { type: "text", maxlength: LONGEST_TEXT, dir: "auto", autocomplete: "off" };
  const input = html("input", { ...behaviour, value, placeholder });
  sendChanges(input, id, () => ({ Text: wellFormed(input.value) }), context);
  return {
    elements: [labelled(label, input)],
    update({ value }) {
      if (context.isAnswered() && input.value !== value) {
        input.value = value;
      }
    },
  };
}

/**
 * @param {Content<"Number">} first
 * @param {Context} context
 * @returns {Widget<Content<"Number">>}
 */
export function createNumber({ id, label, value, range: [min, max], step_labels }, context) {
  const behaviour = { type: "number", inputmode: "numeric", min, max };
  const input = html("input", { ...behaviour, value, "aria-label": label });
  // What is no whole number counts as 0, which the session refuses in words.
  const typed = () => (/^\d{1,9}$/.test(input.value) ? Number(input.value) : 0);
  const send = sendChanges(input, id, () => ({ Number: typed() }), context);

  /** @type {(sign: string, name: string, steps: number) => HTMLElement} */
  const stepButton = (sign, name, steps) => {
    const button = plainButton(sign, () => {
      input.stepUp(steps);
      send();
    });
    setAttributes(button, { "aria-label": name, "data-repeats": "" });
    return button;
  };
  const less = stepButton("−", step_labels[0], -1);
  const more = stepButton("+", step_labels[1], 1);
  const stepper = html("div", { class: "stepper" }, less, input, more);
  const name = html("span", { "aria-hidden": "true" }, label);
  return {
    elements: [html("div", { class: "field" }, name, stepper)],
    update({ value }) {
      if (context.isAnswered() && typed() !== value) {
        input.value = String(value);
      }
    },
  };
}

/**
 * @param {Content<"Switch">} first
 * @param {Context} context
 * @returns {Widget<Content<"Switch">>}
 */
export function createSwitch({ id, label, is_on }, context) {
  const input = html("input", { type: "checkbox" });
  input.checked = is_on;
  sendChanges(input, id, () => ({ Switch: input.checked }), context);
  return {
    elements: [labelled(label, input)],
    update({ is_on }) {
      if (context.isAnswered()) {
        input.checked = is_on;
      }
    },
  };
}

/**
 * @param {Content<"Choice">} first
 * @param {Context} context
 * @returns {Widget<Content<"Choice">>}
 */
export function createChoice({ id, label, options, chosen }, context) {
  const tiles = html("div", { class: "choices" });
  tiles.classList.toggle("is-long", options.length > OPTIONS_IN_ROW);
  const titles = options.map(() => html("span"));
  const radios = titles.map((title, index) => {
    const radio = html("input", { type: "radio", name: id });
    radio.checked = index === chosen;
    radio.onchange = () => {
      context.send({ Dialog: { Edit: [[id, { Choice: index }]] } });
    };
    tiles.append(html("label", {}, radio, title));
    return radio;
  });
  const note = html("p", { class: "faint", "aria-live": "polite" });
  return {
    elements: [html("fieldset", {}, html("legend", {}, label), tiles, note)],
    update({ options, chosen, tips }) {
      for (const [index, title] of titles.entries()) {
        setText(title, options[index] ?? "");
      }
      setText(note, tips[chosen] ?? "");
      const radio = radios[chosen];
      if (context.isAnswered() && radio) {
        radio.checked = true;
      }
    },
  };
}

/**
 * A field with its label beside it.
 * @param {string} label
 * @param {HTMLInputElement} input
 * @returns {HTMLElement}
 */
function labelled(label, input) {
  return html("label", { class: "field" }, html("span", {}, label), input);
}

/**
 * Makes `input` send each change, and confirm the dialog on Enter.
 * @param {HTMLInputElement} input
 * @param {FieldId} id
 * @param {() => Value} value
 * @param {Context} context
 * @returns {() => void} Sends the value now.
 */
function sendChanges(input, id, value, context) {
  const send = () => {
    context.send({ Dialog: { Edit: [[id, value()]] } });
  };
  input.oninput = send;
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      // Or it would press the button that gets the focus back.
      event.preventDefault();
      context.send({ Dialog: "Confirm" });
    }
  };
  return send;
}
