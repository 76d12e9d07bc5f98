// Everyone's results, lessons and mistakes.

/** @import { DialogBody, ProgressSection } from "#protocol" */
import { html, redraw } from "../dom.js";

/**
 * @param {HTMLElement} parent
 * @returns {(body: DialogBody) => void}
 */
export function createProgress(parent) {
  const progress = parent.appendChild(html("div", { class: "progress" }));
  return (body) => {
    const sections = "Progress" in body ? body.Progress : [];
    redraw(progress, sections, () => sections.map(sectionElement));
  };
}

/**
 * @param {ProgressSection} section
 * @returns {HTMLElement}
 */
function sectionElement({ heading, rows, remarks }) {
  const element = html("section", {}, html("h3", {}, html("bdi", {}, heading)));
  if (rows.length > 0) {
    element.append(html("dl", {}, ...rows.map(rowElement)));
  }
  element.append(...remarks.map((remark) => html("p", { class: "faint" }, remark)));
  return element;
}

/**
 * @param {[string, string]} row
 * @returns {HTMLElement}
 */
function rowElement([subject, count]) {
  return html("div", {}, html("dt", {}, subject), html("dd", {}, count));
}
