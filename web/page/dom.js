// Making elements, and keeping them up to date. Text is only ever set as text.

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Node} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  setAttributes(element, attributes);
  element.append(...children);
  return element;
}

/**
 * An element of index.html.
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Sets only those that differ, which spares the browser a layout.
 * @param {Element} element
 * @param {Attributes} attributes
 * @returns {void}
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Sets it only if it differs, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 * @returns {void}
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether `data` is not what `element` was last drawn from. It is taken to be drawn now.
 * @param {Element} element
 * @param {unknown} data
 * @returns {boolean}
 */
export function needsDrawing(element, data) {
  const key = JSON.stringify(data);
  const before = drawnFrom.get(element);
  drawnFrom.set(element, key);
  return key !== before;
}

/**
 * Replaces the children of `parent`, if `data` is not what they were made from.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => (Node | string)[]} makeChildren
 * @returns {void}
 */
export function redraw(parent, data, makeChildren) {
  if (needsDrawing(parent, data)) {
    parent.replaceChildren(...makeChildren());
  }
}

/**
 * Gives `parent` a button for each item. Those that it has are reused, so that neither the
 * focus nor a tap that has begun is lost.
 * @template Item
 * @param {HTMLElement} parent
 * @param {readonly Item[]} items
 * @param {(button: HTMLButtonElement, item: Item, index: number) => void} draw
 * @returns {void}
 */
export function drawButtons(parent, items, draw) {
  const buttons = [...parent.querySelectorAll("button")];
  for (const spare of buttons.slice(items.length)) {
    spare.remove();
  }
  for (const [index, item] of items.entries()) {
    draw(buttons[index] ?? parent.appendChild(html("button", { type: "button" })), item, index);
  }
}
