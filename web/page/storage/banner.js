// What the page has to say of the browser's storage. Each message lets the game go on.

/** @import { StorageFailure } from "./entries.js" */
import { plainButton } from "../buttons.js";
import { byId, html } from "../dom.js";
import { labels } from "../labels.js";

/** @type {StorageFailure | null} */
let lastFailure = null;

/**
 * Of a run of failures, only the first is shown.
 * @param {StorageFailure | null} failure
 * @returns {void}
 */
export function showStorageFailure(failure) {
  if (failure === lastFailure) {
    return;
  }
  lastFailure = failure;
  const banner = byId("storage-failure");
  fill(banner, failure === "full" ? labels.storage_full : labels.storage_forbidden);
  banner.hidden = failure === null;
}

/** @returns {void} */
export function showBackupLoaded() {
  const banner = byId("backup-loaded");
  fill(banner, labels.backup_loaded);
  banner.hidden = false;
}

/**
 * @param {HTMLElement} banner
 * @param {string} text
 * @returns {void}
 */
function fill(banner, text) {
  const dismiss = plainButton(labels.dismiss, () => {
    banner.hidden = true;
  });
  banner.replaceChildren(html("span", {}, text), dismiss);
}
