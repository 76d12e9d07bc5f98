// The coach's words, its buttons, and the review of the game.

/** @import { ReviewView, View } from "#protocol" */
/** @import { Context } from "../context.js" */
import { drawViewButtons } from "../buttons.js";
import { byId, drawButtons, html, redraw, setAttributes, setText } from "../dom.js";
import { labels } from "../labels.js";
import { createGraph } from "./graph.js";

/**
 * @param {Context} context
 * @returns {(view: View) => void}
 */
export function createCoachPanel(context) {
  const panel = byId("coach");
  const heading = html("h2", { id: "coach-heading" });
  const text = html("p");
  const buttons = html("div", { class: "button-row" });
  const instructions = html("div", { class: "faint" });
  const review = html("div", { class: "review" });
  const advice = html("div", { class: "advice", "aria-live": "polite" }, heading, text);
  const reading = html("div", { class: "reading" }, advice, instructions, review);
  const drawReview = createReview(review, context, showWords);
  panel.append(reading, buttons);
  // It scrolls, so the keyboard must be able to reach it.
  reading.tabIndex = 0;
  buttons.addEventListener("click", showWords);

  /**
   * On a small screen, the words that answer a tap may have been scrolled away to reach it.
   * @returns {void}
   */
  function showWords() {
    advice.scrollIntoView({ block: "nearest" });
  }

  return ({ coach }) => {
    panel.hidden = !coach;
    if (!coach) {
      return;
    }
    setText(heading, coach.heading);
    setText(text, coach.text);
    drawViewButtons(buttons, coach.buttons, context);
    drawParagraphs(instructions, coach.instructions);
    review.hidden = !coach.review?.moves.length;
    if (coach.review) {
      drawReview(coach.review);
    }
  };
}

/**
 * @param {HTMLElement} parent
 * @param {Context} context
 * @param {() => void} onChoice Is called when a move has been chosen.
 * @returns {(review: ReviewView) => void}
 */
function createReview(parent, context, onChoice) {
  /** @type {(number: number) => void} */
  const goTo = (number) => {
    context.send({ Study: { GoTo: number } });
    onChoice();
  };
  const summary = parent.appendChild(html("div", { class: "summary" }));
  const drawGraph = createGraph(parent, goTo);
  const moves = html("div", { class: "moves", role: "group", "aria-label": labels.moves });
  parent.append(moves);

  return (review) => {
    drawParagraphs(summary, review.summary);
    drawGraph(review);
    drawButtons(moves, review.moves, (button, move) => {
      setText(button, move.label);
      setAttributes(button, {
        class: `is-${move.colour} ${move.is_instructive ? "is-instructive" : ""}`,
        title: move.description,
        "aria-label": move.description,
        "aria-current": String(move.is_current),
      });
      button.onclick = () => {
        goTo(move.number);
      };
    });
  };
}

/**
 * @param {HTMLElement} parent
 * @param {string[]} paragraphs
 * @returns {void}
 */
function drawParagraphs(parent, paragraphs) {
  redraw(parent, paragraphs, () => paragraphs.map((paragraph) => html("p", {}, paragraph)));
}
