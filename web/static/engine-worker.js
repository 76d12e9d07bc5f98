// The worker that runs the engine's jobs, one at a time.

/** @import { FromEngine, ToEngine } from "./messages.js" */
import { BookPieces } from "./engine-worker-book.js";
import { Network } from "./engine-worker-network.js";
import { EngineHost, initSync } from "./wasm/engine.js";

/** @type {EngineHost | undefined} */
let host;
/** @type {BookPieces | undefined} */
let pieces;
/** @type {Network | undefined} */
let network;

/** @type {(answer: string, isFinal: boolean, paceMs: number) => void} */
const send = (answer, isFinal, paceMs) => {
  postMessage(/** @satisfies {FromEngine} */ ({ answer, isFinal, paceMs }));
};

/**
 * @param {string} job
 * @returns {Promise<void>}
 */
async function run(job) {
  await pieces?.prepareFor(job);
  await network?.prepareFor(job);
  host?.run(job, send);
}

onmessage = (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  if ("job" in data) {
    // Reported, so that the page hears of a crash as it would outside a promise.
    run(data.job).catch(reportError);
  } else {
    initSync({ module: data.module });
    host = new EngineHost(data.book);
    pieces = new BookPieces(host);
    network = new Network(host);
  }
};
