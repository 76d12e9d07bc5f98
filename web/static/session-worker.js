// The worker that runs the session.

/** @import { FromSession, ToSession } from "./messages.js" */
import { loadImporter } from "./importer.js";
import initialise, { SessionHost } from "./wasm/session.js";

/** @type {(message: FromSession) => void} */
const send = (message) => {
  postMessage(message);
};

try {
  await initialise();
} catch (error) {
  // A promise that fails is no error of the worker's, and the page would never hear of it.
  reportError(error);
  throw error;
}

const host = new SessionHost(Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));

/** Messages are taken in order, also while one of them waits for the importer. */
let lastTurn = Promise.resolve();
onmessage = (/** @type {MessageEvent<ToSession>} */ { data }) => {
  lastTurn = lastTurn.then(() => take(data)).catch(reportError);
};
send("ready");

/**
 * @param {ToSession} data
 * @returns {Promise<void>}
 */
async function take(data) {
  if ("fromPage" in data) {
    if (data.needsImporter) {
      await loadImporter();
    }
    host.receive(data.fromPage, performance.now());
  } else if ("answer" in data) {
    host.accept(data.answer);
  } else {
    host.fail(data.job, data.failure === "missing");
  }
  send({ forPage: host.take_messages(), job: host.wanted_job() ?? null });
}
