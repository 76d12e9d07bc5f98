// The dialog that is open over the game. Every dialog is a list of fields.

/** @import { DialogView, Field } from "#protocol" */
/** @import { Context } from "../context.js" */
import { drawViewButtons } from "../buttons.js";
import { byId, html, setAttributes, setText } from "../dom.js";
import { createFields } from "./fields.js";

/**
 * @param {Context} context
 * @returns {(view: DialogView | null) => void}
 */
export function createDialog(context) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const title = html("h2", { id: "dialog-title", tabindex: -1 });
  const body = html("div", { class: "dialog-body", tabindex: 0 });
  const warning = html("p", { class: "warning pinned", role: "alert" });
  const buttons = html("div", { class: "dialog-buttons" });
  const sheet = dialog.appendChild(html("div", { class: "sheet" }, title, body, buttons));
  // From the first touch it keeps its height, and scrolls if it gains a line. It would otherwise
  // grow upwards, and move its buttons from under the finger. Unfolding is meant to change it.
  sheet.onpointerdown = ({ target }) => {
    const isUnfolding = target instanceof Element && target.matches("summary");
    sheet.style.height = isUnfolding ? "" : `${sheet.getBoundingClientRect().height}px`;
  };
  listenForClosing(dialog, context);

  const banners = byId("banners");
  let drawnShape = "";
  /** Which form was open last, and how far it was scrolled, for when a question over it closes. */
  let lastForm = { serial: 0, scrollTop: 0 };
  /** @type {(fields: Field[]) => void} */
  let update = () => undefined;

  return (view) => {
    if (!view) {
      drawnShape = "";
      dialog.close();
      keepIn(byId("app"), banners);
      return;
    }
    keepIn(dialog, banners);
    dialog.toggleAttribute("data-has-changes", view.has_changes);
    // The elements are made once for each dialog, so that what is being typed in them stays. A form
    // goes by its kind, since a new session gives it another serial number.
    const shape = JSON.stringify([
      view.kind ?? view.serial,
      view.fields.map((field) => field.kind),
    ]);
    const isNew = shape !== drawnShape;
    drawnShape = shape;
    if (isNew) {
      // A message is spoken as its dialog opens, so each gets an opening of its own.
      const message = messageIn(view);
      if (message) {
        dialog.close();
      }
      setAttributes(dialog, { "aria-description": message });
      sheet.style.height = "";
      const fields = createFields(view.fields, context);
      body.replaceChildren(...fields.elements, warning);
      update = fields.update;
    }
    setText(title, view.title);
    if (!isNew) {
      update(view.fields);
    }
    setText(warning, view.warning ?? "");
    drawViewButtons(buttons, view.buttons, context);
    if (!dialog.open) {
      dialog.showModal();
    }
    if (isNew) {
      body.scrollTop = view.serial === lastForm.serial ? lastForm.scrollTop : 0;
      // The next lesson may be far down its menu.
      body.querySelector(".menu .is-suggested")?.scrollIntoView({ block: "nearest" });
      // Not a field, which would bring up a phone's keyboard.
      buttons.querySelector("button")?.focus();
    }
    body.onscroll = () => {
      lastForm = view.kind ? { serial: view.serial, scrollTop: body.scrollTop } : lastForm;
    };
  };
}

/**
 * An open dialog covers everything that is outside it, so the banners go with it.
 * @param {HTMLElement} parent
 * @param {HTMLElement} banners
 * @returns {void}
 */
function keepIn(parent, banners) {
  if (banners.parentElement !== parent) {
    parent.append(banners);
  }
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
    beganOnBackdrop = event.target === dialog && !dialog.hasAttribute("data-has-changes");
  });
  dialog.addEventListener("click", (event) => {
    if (beganOnBackdrop && event.target === dialog) {
      context.send({ Dialog: "Close" });
    }
  });
}

/**
 * The text of a question or a problem. A form has none.
 * @param {DialogView} view
 * @returns {string}
 */
function messageIn({ role, fields: [first] }) {
  return role !== "Form" && first?.kind === "Paragraph" ? first.content[0] : "";
}
