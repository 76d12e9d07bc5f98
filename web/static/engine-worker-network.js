// The network that estimates large boards, which is fetched when a job first needs it.

import { fetchBytes } from "./fetch-bytes.js";
import { EngineHost } from "./wasm/engine.js";

/** After this long the job goes ahead by a rule of thumb, and the network serves later ones. */
const PATIENCE_MS = 5000;
/** A fetch that has failed is not tried again sooner than this. */
const RETRY_MS = 10_000;

export class Network {
  #host;
  /** @type {Promise<unknown> | null} */
  #wait = null;

  /** @param {EngineHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Gives the engine the network, if `job` needs it.
   * @param {string} job
   * @returns {Promise<void>}
   */
  async prepareFor(job) {
    if (EngineHost.needsNetwork(job)) {
      this.#wait ??= Promise.race([
        this.#fetch(),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
      ]);
      await this.#wait;
    }
  }

  /** @returns {Promise<void>} */
  async #fetch() {
    const file = await fetchBytes("book/network.bin").catch(() => null);
    if (!file || !this.#host.addNetwork(new Uint8Array(file))) {
      setTimeout(() => {
        this.#wait = null;
      }, RETRY_MS);
    }
  }
}
