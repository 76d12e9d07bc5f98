// The worker that runs the engine's jobs, one at a time.

/** @import { FromEngine, ToEngine } from "./messages.js" */
import { EngineHost, initSync } from "./wasm/engine.js";

/** @type {EngineHost | undefined} */
let host;

/** @type {(answer: string, isFinal: boolean, paceMs: number) => void} */
const send = (answer, isFinal, paceMs) => {
  postMessage(/** @satisfies {FromEngine} */ ({ answer, isFinal, paceMs }));
};

onmessage = (/** @type {MessageEvent<ToEngine>} */ { data }) => {
  if ("job" in data) {
    host?.run(data.job, send);
  } else {
    initSync({ module: data.module });
    host = new EngineHost(data.book);
  }
};
