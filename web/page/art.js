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

const RING = "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const SPEAKER = "M-9-3h4l5-4v14l-5-4h-4z";

/**
 * Lines on a grid from -10 to 10.
 * @type {Record<Icon, string>}
 */
const ICON_PATHS = {
  Plus: `${RING}M-4.5 0h9M0-4.5v9`,
  Undo: "M-8-3.5H2.5a5.5 5.5 0 0 1 0 11H-3M-3.5-8-8-3.5-3.5 1",
  Redo: "M8-3.5H-2.5a5.5 5.5 0 0 0 0 11H3M3.5-8 8-3.5 3.5 1",
  Swap: "M-8-4.5H8M4-8.5l4 4-4 4M8 4.5H-8M-4 8.5l-4-4 4-4",
  Bulb: "M-3 5.5-4 1.9a6.3 6.3 0 1 1 8 0L3 5.5zM-2.2 8.7h4.4",
  Cross: "M-6.5-6.5l13 13M-6.5 6.5l13-13",
  People:
    "M-6.6-4a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0M-9.5 8.5a6.5 6.5 0 0 1 13 0" +
    "M3.5-7.6a3.6 3.6 0 0 1 0 7.2M5.1 2.2A6.5 6.5 0 0 1 10 8.5",
  Pause: "M-3.5-7V7M3.5-7V7",
  Play: "M-5-7.5 7 0-5 7.5z",
  Sound: `${SPEAKER}M3.2-3.2a4.5 4.5 0 0 1 0 6.4M5.4-6.5a8.5 8.5 0 0 1 0 13`,
  Muted: `${SPEAKER}M3.5-3l6 6M3.5 3l6-6`,
  Sliders: "M-9-6H9M-9 0H9M-9 6H9M-3.5-8.5v5M4-2.5v5M-1.5 3.5v5",
  Question: `${RING}M-2.8-2.3A2.8 2.8 0 1 1 1.6 0L0 1v1.3M0 5v.3`,
  Folder: "M-9-7h6l2 2.5H9V7H-9zM-9-1.5H9",
  Jigsaw: "M-8-4h4.5a2.7 2.7 0 1 1 3 0H4v4.5a2.7 2.7 0 1 1 0 3V8H-8z",
  Tick: "M-8 .5-2.5 6 8-6",
  Bin: "M-8-5H8M-3-5v-3h6v3M-6-5l1 13.5H5L6-5",
  Mirror: "M3-6 9 6H3zM-3-6-9 6h6zM0-9V9",
  Share: "M0 3V-9M-4-5l4-4 4 4M-4-1h-3v9.5H7V-1H4",
  Link: "M-.5-5 1.8-7.4a3.9 3.9 0 0 1 5.6 5.6L5 .5M.5 5-1.8 7.4a3.9 3.9 0 0 1-5.6-5.6L-5-.5M-3 3 3-3",
  Equals: `${RING}M-4.5-2.3h9M-4.5 2.3h9`,
  Flag: "M-6.5 9V-8H8L4.5-3.5 8 1H-6.5",
  Menu: "M-8-6H8M-8 0H8M-8 6H8",
};

/**
 * @param {Icon} name
 * @returns {SVGSVGElement}
 */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "-12 -12 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICON_PATHS[name] }));
}
