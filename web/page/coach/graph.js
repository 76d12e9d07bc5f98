// The graph of who was winning after each move.

/** @import { ReviewView, ReviewedMove } from "#protocol" */
import { html, redraw, setAttributes, svg } from "../dom.js";

/** The longest bar, as a percentage of the graph's height. The rest is for the legend. */
const LONGEST_BAR = 32;

/**
 * @param {HTMLElement} parent
 * @param {(number: number) => void} goTo Hears the number of a move that is tapped.
 * @returns {(review: ReviewView) => void}
 */
export function createGraph(parent, goTo) {
  const graph = parent.appendChild(html("div", { class: "graph", role: "img" }));

  return ({ moves, graph_legend, graph_description }) => {
    setAttributes(graph, { "aria-label": graph_description });
    redraw(graph, [moves, graph_legend], () => {
      const width = 100 / moves.length;
      const axis = svg("line", { x1: 0, x2: "100%", y1: "50%", y2: "50%" });
      const shapes = moves.flatMap((move, index) => shapesOf(move, index * width, width));
      const legend = graph_legend.map((text) => html("span", {}, text));
      return [svg("svg", {}, axis, ...shapes), ...legend];
    });
    graph.onclick = ({ clientX }) => {
      const { left, width } = graph.getBoundingClientRect();
      const move = moves[Math.floor(((clientX - left) / width) * moves.length)];
      if (move) {
        goTo(move.number);
      }
    };
  };
}

/**
 * An estimate is hollow, and a mistake has a dot.
 * @param {ReviewedMove} move
 * @param {number} left As a percentage, like `width`.
 * @param {number} width
 * @returns {SVGElement[]}
 */
function shapesOf({ bar, is_current, is_mistake }, left, width) {
  const shapes = [];
  if (is_current) {
    shapes.push(
      svg("rect", { class: "current", x: `${left}%`, width: `${width}%`, height: "100%" }),
    );
  }
  if (bar) {
    const height = Math.abs(bar.height) * LONGEST_BAR;
    const colour = bar.height > 0 ? "Black" : "Red";
    const attributes = {
      class: `bar is-${colour} ${bar.is_estimate ? "is-estimate" : ""}`,
      x: `${left + width * 0.15}%`,
      y: `${bar.height > 0 ? 50 - height : 50}%`,
      width: `${width * 0.7}%`,
      height: `${height}%`,
    };
    shapes.push(svg("rect", attributes));
  }
  if (is_mistake) {
    shapes.push(svg("circle", { cx: `${left + width / 2}%`, cy: "50%", r: 3.6 }));
  }
  return shapes;
}
