// Keeping a backup from bringing back an old copy of a game.
//
// A game gets a new id whenever it is stored, so nothing else links a backup's copy to the game as
// it is now. When a copy that a backup may have is replaced, its id stays as `replaced/ID`.

/** @import { Entries } from "./entries.js" */

/** The entry with the time in the id of the newest game that has been in a backup. */
export const BACKED_UP_TO = "backed-up-to";

/**
 * @param {Entries} shared
 * @param {string} id The copy of a game that is being removed.
 * @returns {void}
 */
export function noteReplaced(shared, id) {
  if (Number.parseInt(id, 10) <= Number(shared.get(BACKED_UP_TO))) {
    shared.set(`replaced/${id}`, "");
  }
}

/**
 * The text of `BACKED_UP_TO` once `backup` has been saved or loaded.
 * @param {Entries} shared
 * @param {Map<string, string>} backup
 * @returns {string}
 */
export function backedUpTo(shared, backup) {
  let newest = Number(shared.get(BACKED_UP_TO));
  for (const name of backup.keys()) {
    newest = Math.max(newest, Number.parseInt(gameIdIn(name) ?? "", 10) || 0);
  }
  return String(newest);
}

/**
 * Whether `name` is that of a copy of a game that has been replaced, as `entries` know.
 * @param {string} name
 * @param {Map<string, string>} entries
 * @returns {boolean}
 */
export function isReplaced(name, entries) {
  const id = gameIdIn(name);
  return id !== undefined && entries.has(`replaced/${id}`);
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function gameIdIn(name) {
  return /^(?:history|unfinished)\/(.*)$/.exec(name)?.[1];
}
