// The link to the game on the board.

/** @import { ShareView } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { plainButton } from "../buttons.js";
import { html } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @param {ShareView} share
 * @param {Context} context
 * @returns {void}
 */
export function createShare(parent, share, context) {
  const { labels } = context;
  const url = new URL(share.query, context.pageAddress).href;
  const field = html("input", { type: "url", id: "link", readonly: "", value: url });
  field.onfocus = () => {
    field.select();
  };

  const buttons = html("div", { class: "button-row" });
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
  const copyMoves = plainButton(labels.copy_moves, () => {
    if (copy(share.moves, field)) {
      context.send({ File: "CopyMoves" });
    }
  });
  buttons.append(copyLink, copyMoves);

  const label = html("label", { for: field.id, class: "heading" }, labels.link);
  parent.append(html("p", {}, share.text), label, field, buttons);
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
