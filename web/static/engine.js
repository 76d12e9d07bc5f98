// Runs whichever job is wanted, in the engine's worker.
//
// A static host can't allow shared memory, so nothing can tell a search to stop. One that is no
// longer wanted gets a moment to end, which keeps its table. After that its worker is replaced.

/** @import { FromEngine, ToEngine, ToSession } from "./messages.js" */
import { fetchBytes } from "./fetch-bytes.js";

const GRACE_MS = 150;

export class Engine {
  #send;
  /** @type {WebAssembly.Module | null} */
  #module = null;
  /** @type {Uint8Array | null} */
  #book = null;
  /** @type {Promise<void> | null} */
  #downloading = null;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {string | null} */
  #wanted = null;
  /** Whether the wanted job has yet to be given to a worker. */
  #isWaiting = false;
  /** @type {string | null} */
  #running = null;
  #wantedSince = 0;
  #graceTimer = 0;

  /** @param {(message: ToSession) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * Fetches what is still missing: the engine first, since it can work without its book.
   * @returns {Promise<void>}
   */
  download() {
    this.#downloading ??= this.#fetchMissing().finally(() => {
      this.#downloading = null;
    });
    return this.#downloading;
  }

  /**
   * Runs `job` in place of any other. If it is running already, it runs on.
   * @param {string | null} job
   * @returns {void}
   */
  run(job) {
    if (job === this.#wanted) {
      return;
    }
    this.#wanted = job;
    this.#wantedSince = performance.now();
    this.#isWaiting = job !== null;
    if (job) {
      void this.download();
    }
    if (this.#running) {
      this.#graceTimer ||= setTimeout(() => {
        this.#replaceWorker();
      }, GRACE_MS);
    }
    this.#startWaitingJob();
  }

  /** @returns {Promise<void>} */
  async #fetchMissing() {
    try {
      if (!this.#module) {
        this.#module = await WebAssembly.compile(await fetchBytes("wasm/engine_bg.wasm"));
        this.#replaceWorker();
      }
      if (!this.#book) {
        this.#book = new Uint8Array(await fetchBytes("opening.book"));
        // A search that began without the book ends sooner if it starts again.
        this.#replaceWorker();
      }
    } catch {
      if (!this.#module && this.#wanted) {
        this.#send({ failure: "missing", job: this.#wanted });
      }
    }
  }

  /** @returns {void} */
  #replaceWorker() {
    this.#worker?.terminate();
    this.#worker = null;
    this.#isWaiting ||= this.#running !== null && this.#running === this.#wanted;
    this.#endRun();
  }

  /** @returns {void} */
  #endRun() {
    clearTimeout(this.#graceTimer);
    this.#graceTimer = 0;
    this.#running = null;
    this.#startWaitingJob();
  }

  /** @returns {void} */
  #startWaitingJob() {
    if (!this.#module || !this.#wanted || !this.#isWaiting || this.#running) {
      return;
    }
    this.#isWaiting = false;
    this.#running = this.#wanted;
    this.#worker ??= this.#newWorker(this.#module);
    this.#worker.postMessage(/** @satisfies {ToEngine} */ ({ job: this.#wanted }));
  }

  /**
   * @param {WebAssembly.Module} module
   * @returns {Worker}
   */
  #newWorker(module) {
    const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    worker.postMessage(/** @satisfies {ToEngine} */ ({ module, book: this.#book }));
    worker.onmessage = (/** @type {MessageEvent<FromEngine>} */ { data }) => {
      const delay = this.#wantedSince + data.paceMs - performance.now();
      setTimeout(this.#send, delay, /** @satisfies {ToSession} */ ({ answer: data.answer }));
      if (data.isFinal) {
        this.#endRun();
      }
    };
    worker.onerror = (event) => {
      if (this.#running) {
        // A script that could not be fetched gives a bare event.
        const failure = event instanceof ErrorEvent ? "crashed" : "missing";
        this.#send({ failure, job: this.#running });
      }
      this.#running = null;
      this.#replaceWorker();
    };
    return worker;
  }
}
