// What the workers send and receive. Jobs and answers are JSON that only WebAssembly reads.

/**
 * @typedef {{ fromPage: string, needsImporter: boolean }
 *   | { answer: string }
 *   | { failure: "crashed" | "missing", job: string }} ToSession
 */

/** @typedef {"ready" | { forPage: string[], job: string | null }} FromSession */

/** @typedef {{ module: WebAssembly.Module, book: Uint8Array | null } | { job: string }} ToEngine */

/**
 * @typedef {object} FromEngine
 * @property {string} answer
 * @property {boolean} isFinal
 * @property {number} paceMs The least time from the job's start until the answer is shown.
 */

export {};
