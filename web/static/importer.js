// The importer, which reads positions that are pasted or opened. It is a large part of the game's
// code and few visits need it, so it is a module of its own that is fetched on first use.

import initialise, { read } from "./wasm/importer.js";

/** Every later tap waits behind the paste, so a download that stalls must not be awaited for long. */
const LONGEST_WAIT_MS = 4000;

let isLoaded = false;
/** @type {Promise<void> | null} */
let download = null;

/**
 * Never fails. If the importer has not come, the session says so, and the player can try again.
 * @returns {Promise<void>}
 */
export async function loadImporter() {
  download ??= initialise().then(
    () => {
      isLoaded = true;
    },
    () => {
      download = null;
    },
  );
  await Promise.race([download, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

/**
 * The session's WebAssembly calls this.
 * @param {Uint8Array} bytes
 * @param {string} hints
 * @returns {string | undefined}
 */
export function readPosition(bytes, hints) {
  return isLoaded ? read(bytes, hints) : undefined;
}
