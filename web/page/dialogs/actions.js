// The fields whose buttons need the browser: for files, the clipboard and the share sheet.

/** @import { Action, ActionButton } from "#protocol" */
/** @import { Context } from "../context.js" */
/** @import { Content, Widget } from "./widget.js" */
import { plainButton } from "../buttons.js";
import { html, redraw } from "../dom.js";
import { qrCode } from "../qr-code.js";

/**
 * @param {Content<"Actions">} _first
 * @param {Context} context
 * @returns {Widget<Content<"Actions">>}
 */
export function createActions(_first, context) {
  const row = html("div", { class: "button-row" });
  return {
    elements: [row],
    update(buttons) {
      redraw(row, buttons, () => buttonsFor(buttons, context));
    },
  };
}

/**
 * @param {Content<"Entry">} first
 * @param {Context} context
 * @returns {Widget<Content<"Entry">>}
 */
export function createEntry({ kind, label, placeholder, buttons }, context) {
  const behaviour = { rows: 2, autocapitalize: "off", spellcheck: "false" };
  const box = html("textarea", { ...behaviour, id: `entry-${kind}`, placeholder });
  return {
    elements: [
      html("label", { for: box.id, class: "heading" }, label),
      box,
      html("div", { class: "button-row" }, ...buttonsFor(buttons, context, box)),
    ],
  };
}

/**
 * @param {Content<"Link">} first
 * @param {Context} context
 * @returns {Widget<Content<"Link">>}
 */
export function createLink({ label, url, buttons, qr_label }, context) {
  const box = html("input", { type: "url", readonly: "", value: url, "aria-label": label });
  box.onfocus = () => {
    box.select();
  };
  const row = html("div", { class: "button-row link-buttons" });
  row.append(...buttonsFor(buttons, context, box));
  if (qr_label === null) {
    return { elements: [box, row] };
  }
  return { elements: [box, row, qrCode(url, qr_label)] };
}

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextBox */

/**
 * @param {ActionButton[]} buttons
 * @param {Context} context
 * @param {TextBox} [box] The entry or the link that they are under.
 * @returns {HTMLElement[]}
 */
export function buttonsFor(buttons, context, box) {
  return buttons.flatMap(({ label, action }) => {
    if (action === "ChooseFileToLoad") {
      return fileChooser(label, context.open);
    }
    if (action === "LoadBackup") {
      return fileChooser(label, (file) => void context.backups.load(file));
    }
    // Only phones and some desktops have a share sheet, and none of them over plain HTTP.
    if (typeof action === "object" && "Share" in action && !("share" in navigator)) {
      return [];
    }
    return plainButton(label, () => {
      perform(action, context, box);
    });
  });
}

/**
 * @param {Action} action
 * @param {Context} context
 * @param {TextBox} [box]
 * @returns {void}
 */
function perform(action, context, box) {
  if (typeof action === "string") {
    void context.backups.save();
  } else if ("Send" in action) {
    context.send(action.Send);
  } else if ("UseEntry" in action) {
    // A page has no paths, and a link to a game may be pasted too.
    context.paste(box?.value ?? "");
  } else if ("Share" in action) {
    // It fails when the sheet is dismissed, which needs no message.
    navigator.share({ url: action.Share }).catch(() => undefined);
  } else if (copy(action.Copy[0], box)) {
    context.send(action.Copy[1]);
  }
}

/**
 * A button, and the hidden field that it opens.
 * @param {string} label
 * @param {(file: File) => void} onChoice
 * @returns {HTMLElement[]}
 */
function fileChooser(label, onChoice) {
  const chooser = html("input", { type: "file", hidden: "" });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) {
      onChoice(file);
    }
    // Or choosing the same file again would be no change.
    chooser.value = "";
  };
  const button = plainButton(label, () => {
    chooser.click();
  });
  return [button, chooser];
}

/**
 * Copies in the old way, which is the only one that a page has over plain HTTP.
 * @param {string} text
 * @param {TextBox} [box] Safari copies only while something is selected.
 * @returns {boolean} Whether it worked.
 */
function copy(text, box) {
  /** @type {(event: ClipboardEvent) => void} */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  box?.select();
  document.addEventListener("copy", fill);
  const hasCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return hasCopied;
}
