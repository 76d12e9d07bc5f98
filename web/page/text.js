// Text on its way to the host.

/**
 * `text` with each half of a surrogate pair that stands alone replaced, since the host's JSON
 * parser refuses those.
 * @param {string} text
 * @returns {string}
 */
export function wellFormed(text) {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
