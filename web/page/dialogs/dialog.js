// The dialog that is open over the game.

/** @import { DialogBody, DialogView } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { drawViewButtons } from "../buttons.js";
import { byId, html, setAttributes, setText } from "../dom.js";
import { createFriend, createInvitation } from "./friend.js";
import { createGames } from "./games.js";
import { createPlayers } from "./players.js";
import { createProgress } from "./progress.js";
import { createSettings } from "./settings.js";
import { createGameLink, createShare } from "./share.js";
import { createMenu, helpParts } from "./simple.js";

/**
 * Each form is built once, when its dialog opens, so that what is typed in it stays.
 * @param {Context} context
 * @returns {(view: DialogView | null) => void}
 */
export function createDialog(context) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const title = html("h2", { id: "dialog-title", tabindex: -1 });
  const body = html("div", { class: "dialog-body", tabindex: 0 });
  const buttons = html("div", { class: "dialog-buttons" });
  dialog.append(html("div", { class: "sheet" }, title, body, buttons));
  listenForClosing(dialog, context);

  let openKind = "";
  /** @type {(content: DialogBody) => void} */
  let update = () => undefined;

  return (view) => {
    if (!view) {
      openKind = "";
      dialog.close();
      return;
    }
    // A message is spoken as its dialog opens, so each gets an opening of its own.
    const message = messageIn(view.body);
    const kind = JSON.stringify([Object.keys(view.body), view.title, message]);
    const isNew = kind !== openKind;
    openKind = kind;
    if (isNew) {
      if (message) {
        dialog.close();
      }
      setAttributes(dialog, { "aria-description": message });
      body.replaceChildren();
      update = createBody(body, view.body, context);
    }
    setText(title, view.title);
    update(view.body);
    drawViewButtons(buttons, view.buttons, context);
    if (!dialog.open) {
      dialog.showModal();
    }
    if (isNew) {
      body.scrollTop = 0;
      // The next lesson may be far down its menu.
      body.querySelector(".menu .is-suggested")?.scrollIntoView({ block: "nearest" });
      // Not a field, which would bring up a phone's keyboard.
      buttons.querySelector("button")?.focus();
    }
  };
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {Context} context
 * @returns {void}
 */
function listenForClosing(dialog, context) {
  dialog.addEventListener("cancel", (event) => {
    // A file chooser that is dismissed sends this event too.
    if (event.target === dialog) {
      event.preventDefault();
      context.send({ Dialog: "Close" });
    }
  });

  // A selection that is dragged out of a field also ends in a click on the backdrop.
  let beganOnBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    beganOnBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => {
    if (beganOnBackdrop && event.target === dialog) {
      context.send({ Dialog: "Close" });
    }
  });
}

/**
 * Fills `parent`, and returns what keeps it up to date.
 * @param {HTMLElement} parent
 * @param {DialogBody} first
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
function createBody(parent, first, context) {
  if ("Players" in first) {
    return createPlayers(parent, first.Players, context);
  }
  if ("Settings" in first) {
    return createSettings(parent, context);
  }
  if ("Games" in first) {
    return createGames(parent, context);
  }
  if ("Menu" in first) {
    return createMenu(parent, context);
  }
  if ("Progress" in first) {
    return createProgress(parent);
  }
  if ("Friend" in first) {
    return createFriend(parent, first.Friend, context);
  }
  if ("Invitation" in first) {
    return createInvitation(parent, first.Invitation, context);
  }
  if ("GameLink" in first) {
    createGameLink(parent, first.GameLink, context);
  } else if ("Share" in first) {
    createShare(parent, first.Share, context);
  } else if ("Help" in first) {
    parent.append(...helpParts(first.Help.paragraphs, first.Help.keys, context.labels));
  } else {
    parent.append(html("p", {}, messageIn(first)));
  }
  return () => undefined;
}

/**
 * The text of a dialog that has nothing else, or else nothing.
 * @param {DialogBody} body
 * @returns {string}
 */
function messageIn(body) {
  if ("Question" in body) {
    return body.Question.text;
  }
  return "Problem" in body ? body.Problem : "";
}
