// Keys, copying, pasting and dropped files, while no dialog is open.

/** @import { Key, View } from "#protocol" */
/** @import { Context } from "./context.js" */

/** @type {Record<string, Key>} */
const NAMED_KEYS = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
  Enter: "Enter",
  Backspace: "Backspace",
  Escape: "Escape",
  F1: "F1",
};

/** With the focus on the coach's panel, these scroll it. */
const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

/**
 * @param {Context} context
 * @param {() => View | null} mainView The view, unless a dialog is over it.
 * @param {() => void} onBoardKey Hears each key that acts on the board's cursor.
 * @returns {void}
 */
export function listenToKeyboard(context, mainView, onBoardKey) {
  document.addEventListener("keydown", (event) => {
    const view = mainView();
    const key = keyOf(event);
    if (!view || !key || belongsToFocus(event)) {
      return;
    }
    const binding = view.keys.find((it) => JSON.stringify(it.key) === JSON.stringify(key));
    if (binding) {
      event.preventDefault();
      const { command } = binding;
      if (typeof command === "object" && ("Column" in command || "Edit" in command)) {
        onBoardKey();
      }
    }
    // The session looks the key up itself, since this view may be a command behind.
    if (binding ?? !context.isAnswered()) {
      context.press(key, event.repeat);
    }
  });

  document.addEventListener("copy", (event) => {
    const moves = mainView()?.board.moves;
    if (moves && getSelection()?.isCollapsed) {
      event.clipboardData?.setData("text/plain", moves);
      event.preventDefault();
      context.send({ File: "CopyMoves" });
    }
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (mainView() && text) {
      context.paste(text);
    }
  });

  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
    }
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      context.open(file);
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {Key | undefined}
 */
function keyOf(event) {
  const hasCtrl = event.ctrlKey || event.metaKey;
  if (event.altKey) {
    return undefined;
  }
  if (event.key.length > 1) {
    return hasCtrl ? undefined : NAMED_KEYS[event.key];
  }
  const letter = event.key.toLowerCase();
  if (letter.length !== 1) {
    return undefined;
  }
  if (!hasCtrl) {
    return { Char: letter };
  }
  return event.shiftKey ? { CtrlShift: letter } : { Ctrl: letter };
}

/**
 * Whether the element that has the focus has its own use for the key.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToFocus({ key, target }) {
  // The button at the cursor stands for the board, where the session says what Enter does.
  if (target instanceof HTMLButtonElement && !target.matches('.drop-buttons [tabindex="0"]')) {
    return key === "Enter" || key === " ";
  }
  return (
    target instanceof Element &&
    target.matches(".coach:focus-visible") &&
    SCROLLING_KEYS.includes(key)
  );
}
