// Discs and marks, which index.html defines, and the icons of buttons.

/** @import { Colour, Icon } from "#protocol" */
import { svg } from "./dom.js";

/**
 * @param {string} symbol The id of a symbol in index.html.
 * @param {string} [className]
 * @returns {SVGSVGElement}
 */
export function picture(symbol, className = "") {
  return svg(
    "svg",
    { class: className, "aria-hidden": "true" },
    svg("use", { href: `#${symbol}` }),
  );
}

/**
 * @param {Colour} colour
 * @param {"last" | "winning"} [mark]
 * @returns {SVGSVGElement}
 */
export function disc(colour, mark) {
  const element = picture(`disc-${colour}`, `disc is-${colour}`);
  if (mark) {
    element.append(svg("use", { href: `#mark-${mark}`, class: `mark-${mark}` }));
  }
  return element;
}

/**
 * @param {Icon} path
 * @returns {SVGSVGElement}
 */
export function icon(path) {
  const attributes = { class: "icon", viewBox: "-12 -12 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: path }));
}
