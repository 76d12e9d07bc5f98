// What every field of a dialog is to the code that draws it.

/** @import { Field } from "#protocol" */

/**
 * What a field of this kind holds.
 * @template {Field["kind"]} Kind
 * @typedef {Extract<Field, { kind: Kind }>["content"]} Content
 */

/**
 * A field's elements, and what brings them up to date with a later view.
 * @template Data
 * @typedef {object} Widget
 * @property {HTMLElement[]} elements
 * @property {(content: Data) => void} [update]
 */

export {};
