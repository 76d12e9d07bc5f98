// Keeps the open form through a break in the connection, after which the host has forgotten it.

/** @import { Command, DialogKind, DialogView, FieldId, Input, Value } from "#protocol" */

export class OpenForm {
  /** @type {DialogKind | null} */
  #kind = null;
  /** @type {Map<FieldId, Value>} */
  #edits = new Map();

  /**
   * @param {DialogView | null} dialog The one that is on the screen now.
   * @returns {void}
   */
  follow(dialog) {
    const kind = dialog?.kind ?? null;
    if (kind !== this.#kind) {
      this.#kind = kind;
      this.#edits.clear();
    }
  }

  /**
   * Notes any changes to fields in `command`, whether or not it reaches the host.
   * @param {Command} command
   * @returns {void}
   */
  note(command) {
    for (const [id, value] of editsIn(command) ?? []) {
      this.#edits.set(id, value);
    }
  }

  /** @returns {Input} What gives a new session the form as it is now. */
  restoring() {
    return { Restore: { form: this.#kind, edits: [...this.#edits] } };
  }
}

/**
 * @param {Command} command
 * @returns {[FieldId, Value][] | null} The changes to fields that it makes, if that is what it does.
 */
export function editsIn(command) {
  const dialog = typeof command === "object" && "Dialog" in command ? command.Dialog : "";
  return typeof dialog === "object" && "Edit" in dialog ? dialog.Edit : null;
}
