// What the page has to say of the browser's storage. Each message lets the game go on.

/** @import { Labels } from "#protocol" */
/** @import { StorageFailure } from "./entries.js" */
import { plainButton } from "../buttons.js";
import { byId, html } from "../dom.js";

/** @type {StorageFailure | null} */
let lastFailure = null;

/**
 * Of a run of failures, only the first is shown.
 * @param {StorageFailure | null} failure
 * @param {Labels} labels
 * @returns {void}
 */
export function showStorageFailure(failure, labels) {
  if (failure === lastFailure) {
    return;
  }
  lastFailure = failure;
  const banner = byId("storage-failure");
  fill(banner, failure === "full" ? labels.storage_full : labels.storage_forbidden, labels);
  banner.hidden = failure === null;
}

/**
 * @param {Labels} labels
 * @returns {void}
 */
export function showBackupLoaded(labels) {
  const banner = byId("backup-loaded");
  fill(banner, labels.backup_loaded, labels);
  banner.hidden = false;
}

/**
 * @param {HTMLElement} banner
 * @param {string} text
 * @param {Labels} labels
 * @returns {void}
 */
function fill(banner, text, labels) {
  const dismiss = plainButton(labels.dismiss, () => {
    banner.hidden = true;
  });
  banner.replaceChildren(html("span", {}, text), dismiss);
}
