// The message that the browser will not keep games. It lets the game go on.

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
  const text = failure === "full" ? labels.storage_full : labels.storage_forbidden;
  const dismiss = plainButton(labels.dismiss, () => {
    banner.hidden = true;
  });
  banner.replaceChildren(html("span", {}, text), dismiss);
  banner.hidden = failure === null;
}
