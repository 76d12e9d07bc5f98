// A board that is drawn as dots.

/** @import { Thumbnail } from "#protocol" */
import { svg } from "./dom.js";

/** The class of the dots for each letter of a thumbnail. */
const DOTS = { ".": "is-empty", b: "is-Black", r: "is-Red" };

/**
 * Each dot is a line of no length, with round ends.
 * @param {Thumbnail} thumbnail
 * @returns {SVGSVGElement}
 */
export function smallBoard({ rows }) {
  const paths = Object.entries(DOTS).map(([letter, className]) => {
    const dots = rows.flatMap((cells, row) =>
      [...cells].map((it, column) => (it === letter ? `M${column} ${row}h0` : "")),
    );
    return svg("path", { class: className, d: dots.join("") });
  });
  const viewBox = `-0.7 -0.7 ${(rows[0]?.length ?? 0) + 0.4} ${rows.length + 0.4}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...paths);
}
