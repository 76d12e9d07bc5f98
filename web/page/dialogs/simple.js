// The help, and menus.

/** @import { DialogBody, KeyHelp, Labels } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { drawViewButtons } from "../buttons.js";
import { html } from "../dom.js";

/** So many buttons must be a little lower to fit on a phone. */
const LONG_MENU = 10;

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
  const heading = html("h3", { class: "keys-heading" }, labels.keys);
  return [...paragraphs.map((text) => html("p", {}, text)), heading, list];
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
    menu.classList.toggle("is-long", buttons.length >= LONG_MENU);
    drawViewButtons(menu, buttons, context, { showsTips });
  };
}
