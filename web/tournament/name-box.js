// A box for the name of a player or of a tournament.

import { html } from "../page/dom.js";

const LONGEST_NAME = 32;

/**
 * @param {string} value
 * @returns {HTMLInputElement}
 */
export function nameBox(value) {
  const behaviour = { autocomplete: "off", autocapitalize: "words", spellcheck: "false" };
  return html("input", { ...behaviour, type: "text", maxlength: LONGEST_NAME, dir: "auto", value });
}
