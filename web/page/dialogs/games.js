// Games by link, pasting a position, files, backups, and the history.

/** @import { DialogBody } from "#protocol" */
/** @import { Context } from "../visit.js" */
import { drawViewButtons, plainButton } from "../buttons.js";
import { html, setText } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @param {Context} context
 * @returns {(body: DialogBody) => void}
 */
export function createGames(parent, context) {
  const { labels } = context;
  const problem = html("p", { class: "warning pinned", role: "alert" });
  const placeholder = html("p", { class: "faint" });
  const history = html("div", { class: "history" });
  const byLink = html("div", { class: "history" });
  const byLinkPart = html(
    "div",
    { class: "history" },
    html("h3", {}, labels.games_by_link),
    byLink,
  );
  parent.append(
    byLinkPart,
    ...positionParts(context),
    html("h3", {}, labels.file),
    fileButtons(context),
    backupPart(context),
    html("h3", {}, labels.history),
    placeholder,
    history,
    problem,
  );

  return (body) => {
    if ("Games" in body) {
      setText(problem, body.Games.problem ?? "");
      setText(placeholder, body.Games.placeholder ?? "");
      byLinkPart.hidden = body.Games.by_link.length === 0;
      drawViewButtons(byLink, body.Games.by_link, context);
      drawViewButtons(history, body.Games.games, context);
    }
  };
}

/**
 * @param {Context} context
 * @returns {Node[]}
 */
function positionParts(context) {
  const { labels } = context;
  const field = html("textarea", {
    id: "position",
    rows: 2,
    placeholder: labels.position_example,
    autocapitalize: "off",
    spellcheck: "false",
  });
  const start = plainButton(labels.start_from_position, () => {
    context.paste(field.value);
  });
  const label = html("label", { for: field.id, class: "heading" }, labels.position);
  return [label, field, html("div", { class: "button-row" }, start)];
}

/**
 * @param {Context} context
 * @returns {HTMLElement}
 */
function fileButtons(context) {
  const { labels } = context;
  const save = plainButton(labels.save, () => {
    context.send({ File: { SaveOver: labels.usual_file_name } });
  });
  return html("div", { class: "button-row" }, save, ...fileChooser(labels.open, context.open));
}

/**
 * It is folded away, so that the history stays in sight.
 * @param {Context} context
 * @returns {HTMLElement}
 */
function backupPart({ labels, backups }) {
  const save = plainButton(labels.save_backup, () => void backups.save());
  const load = fileChooser(labels.load_backup, (file) => void backups.load(file));
  const part = html(
    "details",
    {},
    html("summary", {}, labels.backup),
    html("p", { class: "faint" }, labels.about_backup),
    html("div", { class: "button-row" }, save, ...load),
  );
  part.ontoggle = () => {
    part.scrollIntoView({ block: "nearest" });
  };
  return part;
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
