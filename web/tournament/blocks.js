// Draws each kind of block. An element is kept from view to view, so that a change elsewhere takes
// away neither what is being typed nor a tap that has begun.

/** @import { Block, DuelView, Row, TournamentButton, TournamentInput } from "#protocol" */
import { drawButtons, html, needsDrawing, redraw, setAttributes } from "../page/dom.js";
import { qrCode } from "../page/qr-code.js";
import { smallBoard } from "../page/small-board.js";
import { wellFormed } from "../page/text.js";
import { nameBox } from "./name-box.js";
import { ownTournaments } from "./own-tournaments.js";
import { confirmOrder, setUpForm } from "./set-up.js";

/** @typedef {(input: TournamentInput) => void} Send */

/** A projector's table has another column for each so many rows. */
const ROWS_IN_COLUMN = 15;

/**
 * @param {HTMLElement} parent
 * @param {Block[]} blocks
 * @param {Send} send
 * @returns {void}
 */
export function drawBlocks(parent, blocks, send) {
  const spare = [...parent.children].filter((child) => child instanceof HTMLElement);
  const elements = blocks.map((block) => {
    const kind = Object.keys(block)[0] ?? "";
    const place = spare.findIndex((element) => element.className === kind);
    const element = (place < 0 ? null : spare.splice(place, 1)[0]) ?? html("div", { class: kind });
    if (needsDrawing(element, block)) {
      drawBlock(element, block, send);
    }
    return element;
  });
  for (const element of spare) {
    element.remove();
  }
  for (const [place, element] of elements.entries()) {
    if (parent.children[place] !== element) {
      parent.insertBefore(element, parent.children[place] ?? null);
    }
  }
}

/**
 * @param {HTMLElement} element
 * @param {Block} block
 * @param {Send} send
 * @returns {void}
 */
function drawBlock(element, block, send) {
  if ("Buttons" in block) {
    element.replaceChildren(...block.Buttons.map((button) => buttonOf(button, send)));
  } else if ("Rows" in block) {
    drawRows(element, block.Rows, send);
  } else if ("Heading" in block) {
    element.replaceChildren(html("h2", {}, block.Heading));
  } else if ("Paragraph" in block) {
    element.replaceChildren(html("p", { class: block.Paragraph[1] }, block.Paragraph[0]));
  } else if ("Code" in block) {
    const { url, label } = block.Code;
    element.replaceChildren(qrCode(url, label), html("p", { class: "link" }, url));
  } else if ("Name" in block) {
    element.replaceChildren(nameForm(block.Name, send));
  } else if ("Podium" in block) {
    element.replaceChildren(...block.Podium.map(lineOf));
  } else if ("Bracket" in block) {
    const longest = Math.max(...block.Bracket.map(([, duels]) => duels.length));
    element.style.setProperty("--rows", String(longest));
    element.style.setProperty("--columns", String(block.Bracket.length));
    element.replaceChildren(...block.Bracket.map(bracketColumn));
  } else if ("Boards" in block) {
    const boards = block.Boards.map(([names, board]) => {
      const caption = html("figcaption", {}, ...names.map((name) => html("span", {}, name)));
      return html("figure", {}, smallBoard(board), caption);
    });
    element.replaceChildren(...boards);
  } else if ("SetUp" in block) {
    element.replaceChildren(...setUpForm(block.SetUp, send));
  } else {
    element.replaceChildren(...ownTournaments(block.OwnTournaments));
  }
}

/**
 * @param {TournamentButton} button
 * @param {Send} send
 * @returns {HTMLElement}
 */
function buttonOf({ label, effect, is_suggested }, send) {
  const look = { class: is_suggested ? "button is-suggested" : "button" };
  if (effect === "Create" || "Send" in effect) {
    const button = html("button", { ...look, type: "button" }, label);
    button.onclick = () => (effect === "Create" ? confirmOrder(send) : send(effect.Send));
    return button;
  }
  if ("Download" in effect) {
    return html("a", { ...look, href: effect.Download[0], download: effect.Download[1] }, label);
  }
  const [href, target] = "Go" in effect ? [effect.Go, "_self"] : [effect.OpenTab, "_blank"];
  return html("a", { ...look, href, target }, label);
}

/**
 * @param {Extract<Block, { Name: unknown }>["Name"]} block
 * @param {Send} send
 * @returns {HTMLElement}
 */
function nameForm({ label, value, button, player }, send) {
  const box = nameBox(value);
  const submit = html("button", { class: player === null ? "is-suggested" : "" }, button);
  const form = html("form", {}, html("label", {}, label, box), submit);
  form.onsubmit = (event) => {
    event.preventDefault();
    const name = wellFormed(box.value);
    send(player === null ? { Join: name } : { Act: { action: "rename", player, name } });
  };
  return form;
}

/**
 * @param {HTMLElement} element
 * @param {Row[]} rows
 * @param {Send} send
 * @returns {void}
 */
function drawRows(element, rows, send) {
  const columns = Math.max(1, Math.ceil(rows.length / ROWS_IN_COLUMN));
  element.style.setProperty("--columns", String(columns));
  element.style.setProperty("--rows", String(Math.max(1, Math.ceil(rows.length / columns))));
  if (!rows[0]?.panel) {
    element.replaceChildren(...rows.map(lineOf));
    return;
  }
  drawButtons(element, rows, (button, row) => {
    setAttributes(button, { class: row.is_own ? "row is-own" : "row" });
    redraw(button, row, () => cellsOf(row));
    button.onclick = () => {
      send({ Open: row.panel });
    };
  });
}

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function lineOf(row) {
  return html("div", { class: row.is_own ? "row is-own" : "row" }, ...cellsOf(row));
}

/**
 * @param {Row} row
 * @returns {HTMLElement[]}
 */
function cellsOf({ number, name, note, points }) {
  const cells = Object.entries({ number, name, note, points });
  return cells.map(([kind, text]) => html("span", { class: kind }, text));
}

/**
 * @param {[string, DuelView[]]} column
 * @returns {HTMLElement}
 */
function bracketColumn([title, duels]) {
  const boxes = duels.map(({ rows, winner }) => {
    const lines = rows.map(lineOf);
    if (winner !== null) {
      lines[winner]?.classList.add("is-winner");
      lines[1 - winner]?.classList.add("is-loser");
    }
    return html("div", { class: "duel" }, ...lines);
  });
  return html("section", {}, html("h2", {}, title), html("div", {}, ...boxes));
}
