// The help, and menus.

/** @import { DialogBody, KeyHelp, Labels } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { drawViewButtons } from "../buttons.js";
import { html } from "../dom.js";

/**
 * @param {string[]} paragraphs
 * @param {KeyHelp[]} keys
 * @param {Labels} labels
 * @returns {Node[]}
 */
export function helpParts(paragraphs, keys, labels) {
  const list = html("dl", { class: "keys" });
  for (const key of keys) {
    list.append(html("dt", {}, key.keys), html("dd", {}, key.meaning));
  }
  return [...paragraphs.map((text) => html("p", {}, text)), html("h3", {}, labels.keys), list];
}

/**
 * @param {HTMLElement} parent
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createMenu(parent, context) {
  const menu = parent.appendChild(html("div", { class: "menu" }));
  return (body) => {
    const buttons = "Menu" in body ? body.Menu : [];
    // The menu that has icons is too long for its tips to fit on a phone.
    const showsTips = buttons.every((button) => !button.icon);
    drawViewButtons(menu, buttons, context, { showsTips });
  };
}
