// The tournaments that this browser has made or joined, so that a closed tab loses none.

import { html } from "../page/dom.js";
import { Entries } from "../page/storage/entries.js";

const NAME = "tournaments";
const MOST = 20;
const entries = new Entries(() => localStorage);

/**
 * @param {string} query
 * @param {string} title
 * @returns {void}
 */
export function noteOwnTournament(query, title) {
  const listed = storedList();
  if (!listed.some(([other]) => other === query)) {
    entries.set(NAME, JSON.stringify([[query, title], ...listed].slice(0, MOST)));
    entries.flush();
  }
}

/**
 * @param {string} heading
 * @returns {HTMLElement[]} The heading and a link to each, the newest first, unless there is none.
 */
export function ownTournaments(heading) {
  const links = storedList().map(([query, title]) =>
    html("a", { class: "button", href: `./${query}` }, title),
  );
  return links.length > 0 ? [html("h2", {}, heading), ...links] : [];
}

/** @returns {[string, string][]} The query and the name of each. */
function storedList() {
  return JSON.parse(entries.get(NAME) ?? "[]");
}
