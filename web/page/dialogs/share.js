// Links to copy and share: to the position on the board, and to a game by link.

/** @import { GameLinkView, ShareView } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { plainButton } from "../buttons.js";
import { html } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @param {ShareView} share
 * @param {Context} context
 * @returns {void}
 */
export function createShare(parent, { text, query, moves }, context) {
  const { field, buttons } = linkParts(new URL(query, context.pageAddress).href, context);
  if (moves !== null) {
    const copyMoves = plainButton(context.labels.copy_moves, () => {
      if (copy(moves, field)) {
        context.send({ File: "CopyMoves" });
      }
    });
    buttons.append(copyMoves);
  }
  parent.append(html("p", {}, text), field, buttons);
}

/**
 * @param {HTMLElement} parent
 * @param {GameLinkView} link
 * @param {Context} context
 * @returns {void}
 */
export function createGameLink(parent, { text, url, warning }, context) {
  const { field, buttons } = linkParts(url, context);
  const source = `link.svg${new URL(url).search}`;
  const code = html("img", { class: "qr-code", src: source, alt: context.labels.qr_code });
  const problem = html("p", { class: "warning" }, warning ?? "");
  parent.append(html("p", {}, text), problem, field, buttons, code);
  if (new URL(url).origin !== location.origin) {
    parent.append(html("p", { class: "faint" }, context.labels.other_address));
  }
}

/**
 * @param {string} url
 * @param {Context} context
 * @returns {{ field: HTMLInputElement, buttons: HTMLElement }}
 */
function linkParts(url, context) {
  const { labels } = context;
  const field = html("input", { type: "url", readonly: "", value: url, "aria-label": labels.link });
  field.onfocus = () => {
    field.select();
  };

  const buttons = html("div", { class: "button-row link-buttons" });
  // Only phones and some desktops have a share sheet, and none of them over plain HTTP.
  if ("share" in navigator) {
    const send = plainButton(labels.send_link, () => {
      // It fails when the sheet is dismissed, which needs no message.
      navigator.share({ url }).catch(() => undefined);
    });
    buttons.append(send);
  }
  const copyLink = plainButton(labels.copy_link, () => {
    if (copy(url, field)) {
      context.send({ File: "CopyLink" });
    }
  });
  buttons.append(copyLink);
  return { field, buttons };
}

/**
 * Copies in the old way, which is the only one that a page has over plain HTTP.
 * @param {string} text
 * @param {HTMLInputElement} field Safari copies only while something is selected.
 * @returns {boolean} Whether it worked.
 */
function copy(text, field) {
  /** @type {(event: ClipboardEvent) => void} */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  field.select();
  document.addEventListener("copy", fill);
  const hasCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return hasCopied;
}
