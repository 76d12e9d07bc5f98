// What the coach draws on the board: marks in cells, and lines through them.

/** @import { Colour, Mark, Stroke } from "#protocol" */
import { picture } from "../art.js";
import { svg } from "../dom.js";

/** The classes that tell the style what a cell holds, each with a selector for that. */
const CONTENTS = {
  "has-middle": ".disc, .threat, .mark-Step, .mark-Dot, .mark-Star",
  "has-threat": ".threat",
  "has-two-threats": ".threat + .threat",
  "has-step": ".mark-Step",
};

/**
 * Lets the style move marks that share a cell out of each other's way.
 * @param {Element} cell
 * @returns {void}
 */
export function noteContents(cell) {
  for (const [className, selector] of Object.entries(CONTENTS)) {
    cell.classList.toggle(className, cell.querySelector(selector) !== null);
  }
}

/**
 * @param {Mark} mark
 * @returns {SVGSVGElement}
 */
export function markPicture(mark) {
  if (typeof mark === "string") {
    return picture(`mark-${mark}`, `mark-${mark}`);
  }
  if ("Threat" in mark) {
    return picture(`disc-${mark.Threat}`, `threat is-${mark.Threat}`);
  }
  return "Aim" in mark ? paleDisc(mark.Aim) : numberedDisc(...mark.Step);
}

/**
 * @param {Colour} colour
 * @returns {SVGSVGElement}
 */
export function paleDisc(colour) {
  return picture("mark-Step", `mark-Step is-${colour}`);
}

/**
 * @param {number} number
 * @param {Colour} colour
 * @returns {SVGSVGElement}
 */
function numberedDisc(number, colour) {
  const element = paleDisc(colour);
  element.append(svg("text", { x: "50%", y: "50%" }, new Text(String(number))));
  return element;
}

/**
 * Lines that are measured in cells. Every dark edge comes first, so that crossing lines merge.
 * @param {Stroke[]} strokes
 * @returns {SVGElement[]}
 */
export function strokeLines(strokes) {
  return ["stroke-edge", "stroke"].flatMap((className) =>
    strokes.map(({ from, to }) =>
      svg("line", {
        class: className,
        pathLength: 1,
        x1: from.column + 0.5,
        y1: from.row + 0.5,
        x2: to.column + 0.5,
        y2: to.row + 0.5,
      }),
    ),
  );
}
