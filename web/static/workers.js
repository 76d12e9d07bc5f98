// WebAssembly as a host. The session has one worker and the engine another, so that a tap
// never waits for a search.

/** @import { ToPage } from "#protocol" */
/** @import { Connect } from "../page/visit.js" */
/** @import { FromSession, ToSession } from "./messages.js" */
import { byId, setText } from "../page/dom.js";
import { labels } from "../page/labels.js";
import { Engine } from "./engine.js";

/** @type {(download: Promise<void>) => void} */
let awaitDownload;

/**
 * Settles once the engine and its book have arrived, or have failed to.
 * @type {Promise<void>}
 */
export const whenDownloaded = new Promise((resolve) => {
  awaitDownload = resolve;
});

/** @type {Connect} */
export const connectToWorkers = (listener) => {
  /** @type {Worker} */
  let worker;
  /** @type {(message: ToSession) => void} */
  const send = (message) => {
    worker.postMessage(message);
  };
  const engine = new Engine(send);

  /** @returns {void} */
  function start() {
    let hasAnswered = false;
    worker = new Worker(new URL("session-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<FromSession>} */ { data }) => {
      if (data === "ready") {
        listener.opened();
        return;
      }
      for (const message of data.forPage) {
        listener.received(/** @type {ToPage} */ (JSON.parse(message)));
      }
      if (!hasAnswered) {
        hasAnswered = true;
        awaitDownload(engine.download());
      }
      engine.run(data.job);
    };
    worker.onerror = () => {
      worker.terminate();
      engine.run(null);
      listener.lost();
      if (hasAnswered) {
        start();
      } else {
        setText(byId("cannot-start"), labels.cannot_start);
        byId("cannot-start").hidden = false;
      }
    };
  }

  start();
  return (message) => {
    const input = typeof message !== "string" && "Input" in message ? message.Input : null;
    const needsImporter = input instanceof Object && ("Paste" in input || "Open" in input);
    send({ fromPage: JSON.stringify(message), needsImporter });
  };
};
