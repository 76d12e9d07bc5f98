// Asking the browser to keep its storage. Unasked, Safari deletes that after a week with no visit,
// and any browser may when the disk is short of room.

/** @import { BrowserTask } from "#protocol" */
/** @import { Entries } from "./entries.js" */

/** Firefox puts the question to the player. The others decide by themselves. */
const ASKS_PLAYER = navigator.userAgent.includes("Firefox/");
/** A player is asked only once the history has so many games. */
const GAMES_BEFORE_QUESTION = 2;

let hasAsked = false;

/**
 * Asks, if `task` has just stored something that is worth keeping.
 * @param {BrowserTask} task
 * @param {Entries} shared
 * @returns {void}
 */
export function askToPersistAfter(task, shared) {
  const endsGame =
    ("StoreGames" in task && task.StoreGames.for_history.length > 0) ||
    ("StoreLink" in task && task.StoreLink.for_history !== null);
  // A page that came over plain HTTP has no way to ask.
  if (hasAsked || !navigator.storage) {
    return;
  }
  if (ASKS_PLAYER) {
    const isDue = endsGame && shared.list("history").length >= GAMES_BEFORE_QUESTION;
    if (isDue && shared.get("asked-to-persist") === null) {
      shared.set("asked-to-persist", "");
      ask();
    }
  } else if (endsGame || "StoreLink" in task || "StoreFile" in task || "StoreBackup" in task) {
    ask();
  }
}

/** @returns {void} */
function ask() {
  hasAsked = true;
  // If the answer is no, a backup is the way to keep things.
  navigator.storage.persist().catch(() => undefined);
}
