// The whole screen: each part draws its piece of the view.

/** @import { View } from "#protocol" */
/** @import { Context } from "./context.js" */
import { createBackButton } from "./back-button.js";
import { Board } from "./board/board.js";
import { createCelebration } from "./celebration.js";
import { createCoachPanel } from "./coach/panel.js";
import { createDialog } from "./dialogs/dialog.js";
import { byId, setAttributes, setText } from "./dom.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { createFooter } from "./footer.js";
import { winnerIn } from "./game-state.js";
import { drawHeader } from "./header.js";
import { listenToKeyboard } from "./keyboard.js";
import { labels } from "./labels.js";
import { allowSound, prepareSound } from "./sound.js";
import { createToolbar } from "./toolbar.js";

/**
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createScreen(context) {
  const app = byId("app");
  setText(byId("title"), labels.title);
  ignoreDoubleTaps();
  const board = new Board(context);
  const celebrate = createCelebration();
  const drawFooter = createFooter(context);
  const drawCoachPanel = createCoachPanel(context);
  const drawToolbar = createToolbar(context);
  const drawDialog = createDialog(context);
  const followWithBackButton = createBackButton(context);

  /** @type {View | null} */
  let current = null;
  const mainView = () => (current?.dialog ? null : current);
  listenToKeyboard(context, mainView, () => {
    board.takeKeyboard();
  });
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => {
      if (current?.has_sound) {
        allowSound();
      }
    });
  }

  return (view) => {
    if (view.has_sound && !current?.has_sound) {
      // After the frame that shows the board.
      requestAnimationFrame(() => setTimeout(prepareSound));
    }
    const hasNewMode = current !== null && current.mode !== view.mode;
    const focused = document.activeElement;
    current = view;
    setAttributes(document.documentElement, {
      "data-theme": view.theme,
      "data-discs": view.discs,
      "data-reduces-motion": String(view.reduces_motion),
      "data-text": view.text_percent,
    });
    setAttributes(app, {
      "data-mood": view.finale?.mood ?? "",
      "data-winner": winnerIn(view) ?? "",
    });
    app.classList.remove("is-loading");
    app.classList.toggle("has-coach", view.coach !== null);
    app.style.setProperty("--columns", String(view.board.rules.columns));
    app.style.setProperty("--rows", String(view.board.rules.rows));

    drawHeader(view);
    const landingSeconds = board.draw(view);
    drawFooter(view);
    celebrate(view, landingSeconds);
    drawCoachPanel(view);
    drawToolbar(view);
    drawDialog(view.dialog);
    followWithBackButton(view);
    // The button that had the focus may be gone, or stand for something else now.
    if (!view.dialog && (hasNewMode || focused?.isConnected === false)) {
      board.takeFocus();
    }
  };
}
