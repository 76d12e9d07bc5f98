// The book past its opening, which is fetched a piece at a time as a game reaches it.

import { fetchBytes } from "./fetch-bytes.js";
import { EngineHost } from "./wasm/engine.js";

/** About what the search takes that a piece would save. */
const PATIENCE_MS = 300;
/** The wide piece is much larger, and saves hundreds of searches. */
const WIDE_PATIENCE_MS = 15_000;

export class BookPieces {
  #host;
  /**
   * Those that have come, or are on their way.
   * @type {Set<number>}
   */
  #asked = new Set();

  /** @param {EngineHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * Gives the engine the pieces that `job` could use. One that is late serves later jobs.
   * @param {string} job
   * @returns {Promise<void>}
   */
  async prepareFor(job) {
    const missing = [...EngineHost.piecesFor(job)].filter((piece) => !this.#asked.has(piece));
    if (missing.length > 0) {
      const arrival = Promise.all(missing.map((piece) => this.#fetch(piece)));
      const patience = missing.includes(EngineHost.widePiece())
        ? WIDE_PATIENCE_MS
        : missing.length * PATIENCE_MS;
      await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, patience))]);
    }
  }

  /**
   * @param {number} piece
   * @returns {Promise<void>}
   */
  async #fetch(piece) {
    this.#asked.add(piece);
    try {
      this.#host.addPiece(new Uint8Array(await fetchBytes(`book/${piece}.book`)));
    } catch {
      // The search is as exact without it.
      this.#asked.delete(piece);
    }
  }
}
