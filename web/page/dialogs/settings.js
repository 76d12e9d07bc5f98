// The settings form. The session holds the draft, and says what is wrong with it.

/** @import { DialogBody, Settings } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { drawViewButtons } from "../buttons.js";
import { html, setText } from "../dom.js";
import { wellFormed } from "../text.js";
import { boardFields, confirmOnEnter, labelled, nameField, radioGroup } from "./fields.js";

/**
 * @param {HTMLElement} parent
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createSettings(parent, context) {
  const { labels } = context;
  const name1 = nameField();
  const name2 = nameField();
  const board = boardFields(labels, sendDraft);
  const sound = html("input", { type: "checkbox" });
  const reducedMotion = html("input", { type: "checkbox" });
  const discs = radioGroup(
    labels.discs,
    labels.disc_sets.map(([, title]) => title),
    sendDraft,
  );
  const theme = radioGroup(
    labels.theme,
    labels.themes.map(([, title]) => title),
    sendDraft,
  );
  const classicBoard = html("div", { class: "button-row" });
  const problem = html("p", { class: "warning pinned", role: "alert" });
  const remark = html("p", { class: "faint", "aria-live": "polite" });

  parent.append(
    labelled(labels.names[0], name1),
    labelled(labels.names[1], name2),
    ...board.elements,
    classicBoard,
    remark,
    discs.element,
    theme.element,
    labelled(labels.sound, sound),
    labelled(labels.reduced_motion, reducedMotion),
    problem,
  );
  for (const input of [name1, name2, ...board.inputs, sound, reducedMotion]) {
    input.oninput = sendDraft;
    confirmOnEnter(input, context);
  }

  /** @type {Settings | null} */
  let draft = null;

  /** @returns {void} */
  function sendDraft() {
    if (!draft) {
      return;
    }
    const edited = {
      ...draft,
      name1: wellFormed(name1.value),
      name2: wellFormed(name2.value),
      board: board.size(),
      discs: labels.disc_sets[discs.chosen()]?.[0] ?? draft.discs,
      theme: labels.themes[theme.chosen()]?.[0] ?? draft.theme,
      sound: sound.checked,
      reduced_motion: reducedMotion.checked,
    };
    context.send({ Dialog: { EditSettings: edited } });
  }

  /**
   * @param {Settings} settings
   * @returns {void}
   */
  function fill(settings) {
    fillText(name1, settings.name1);
    fillText(name2, settings.name2);
    board.fill(settings.board);
    discs.choose(labels.disc_sets.findIndex(([set]) => set === settings.discs));
    theme.choose(labels.themes.findIndex(([name]) => name === settings.theme));
    sound.checked = settings.sound;
    reducedMotion.checked = settings.reduced_motion;
  }

  return (body) => {
    if (!("Settings" in body)) {
      return;
    }
    const form = body.Settings;
    // A draft that lacks the latest edits would undo what is being typed.
    if (!draft || context.isAnswered()) {
      fill(form.draft);
    }
    draft = form.draft;
    drawViewButtons(classicBoard, form.classic_board ? [form.classic_board] : [], context);
    setText(problem, form.problem ?? "");
    setText(remark, form.remark ?? "");
  };
}

/**
 * @param {HTMLInputElement} input
 * @param {string} text
 * @returns {void}
 */
function fillText(input, text) {
  if (input.value !== text) {
    input.value = text;
  }
}
