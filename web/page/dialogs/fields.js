// The fields of a dialog: which widget draws each kind, and those that are only read.

/** @import { Field, Tone } from "#protocol" */
/** @import { Context } from "../context.js" */
/** @import { Content, Widget } from "./widget.js" */
import { drawViewButtons } from "../buttons.js";
import { html, redraw, setText } from "../dom.js";
import { createActions, createEntry, createLink } from "./actions.js";
import { createGames } from "./history.js";
import { createChoice, createNumber, createSwitch, createText } from "./inputs.js";

/** So many buttons must be a little lower to fit on a phone. */
const LONG_MENU = 10;

/** @type {Record<Tone, string>} */
const TONE_CLASSES = { Plain: "", Faint: "faint", Warning: "warning" };

/** @type {{ [Kind in Field["kind"]]: (first: Content<Kind>, context: Context) => Widget<Content<Kind>> }} */
const CREATORS = {
  Heading: createHeading,
  Paragraph: createParagraph,
  Text: createText,
  Number: createNumber,
  Switch: createSwitch,
  Choice: createChoice,
  List: createList,
  Games: createGames,
  Table: createTable,
  Entry: createEntry,
  Actions: createActions,
  Link: createLink,
  Fold: createFold,
};

/**
 * `update` must be given fields of the same kinds, in the same order.
 * @param {Field[]} first
 * @param {Context} context
 * @returns {Required<Widget<Field[]>>}
 */
export function createFields(first, context) {
  const widgets = first.map(({ kind, content }) => {
    const create = /** @type {(first: unknown, context: Context) => Widget<unknown>} */ (
      CREATORS[kind]
    );
    return create(content, context);
  });
  /** @type {(fields: Field[]) => void} */
  const update = (fields) => {
    for (const [index, field] of fields.entries()) {
      widgets[index]?.update?.(field.content);
    }
  };
  update(first);
  return { elements: widgets.flatMap((widget) => widget.elements), update };
}

/** @returns {Widget<Content<"Heading">>} */
function createHeading() {
  // It may be a player's name, in any script.
  const text = html("bdi");
  const heading = html("h3", {}, text);
  return {
    elements: [heading],
    update(content) {
      heading.hidden = !content;
      setText(text, content);
    },
  };
}

/**
 * @param {Content<"Paragraph">} first
 * @returns {Widget<Content<"Paragraph">>}
 */
function createParagraph([, tone]) {
  const paragraph = html("p", { class: TONE_CLASSES[tone], "aria-live": "polite" });
  return {
    elements: [paragraph],
    update([text]) {
      setText(paragraph, text);
    },
  };
}

/**
 * @param {Content<"List">} first
 * @param {Context} context
 * @returns {Widget<Content<"List">>}
 */
function createList({ is_menu }, context) {
  const list = html("div", { class: is_menu ? "menu" : "list" });
  return {
    elements: [list],
    update({ buttons }) {
      // The menu that has icons is too long for its tips to fit on a phone.
      const showsTips = is_menu && buttons.every((button) => !button.icon);
      list.classList.toggle("is-long", buttons.length >= LONG_MENU);
      drawViewButtons(list, buttons, context, { showsTips });
    },
  };
}

/**
 * @param {Content<"Table">} first
 * @returns {Widget<Content<"Table">>}
 */
function createTable({ keys_heading }) {
  const table = html("dl", { class: keys_heading ? "keys" : "table" });
  const heading = keys_heading ? [html("h3", { class: "keys-heading" }, keys_heading)] : [];
  /** @type {(row: [string, string]) => HTMLElement} */
  const rowOf = ([left, right]) => html("div", {}, html("dt", {}, left), html("dd", {}, right));
  return {
    elements: [...heading, table],
    update({ rows }) {
      redraw(table, rows, () => rows.map(rowOf));
    },
  };
}

/**
 * @param {Content<"Fold">} first
 * @param {Context} context
 * @returns {Widget<Content<"Fold">>}
 */
function createFold(first, context) {
  const summary = html("summary");
  const inner = createFields(first.fields, context);
  const fold = html("details", {}, summary, ...inner.elements);
  fold.open = first.is_open;
  fold.ontoggle = () => {
    fold.scrollIntoView({ block: "nearest" });
  };
  return {
    elements: [fold],
    update(content) {
      setText(summary, content.summary);
      inner.update(content.fields);
    },
  };
}
