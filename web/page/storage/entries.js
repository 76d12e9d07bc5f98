// Texts in the browser's storage. What it refuses is kept in memory, and tried again.

const PREFIX = "connect4/";

/** @typedef {"full" | "forbidden"} StorageFailure */

export class Entries {
  #storage;
  /**
   * The changes that have yet to be made. `null` removes an entry.
   * @type {Map<string, string | null>}
   */
  #pending = new Map();

  /** @param {() => Storage} storage It throws where storage is forbidden. */
  constructor(storage) {
    this.#storage = storage;
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  get(name) {
    const pending = this.#pending.get(name);
    if (pending !== undefined) {
      return pending;
    }
    try {
      return this.#storage().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * The name of every entry.
   * @returns {string[]}
   */
  names() {
    const names = new Set([...this.#storedNames(), ...this.#pending.keys()]);
    return [...names].filter((name) => this.#pending.get(name) !== null);
  }

  /**
   * The names in `folder`, without it.
   * @param {string} folder
   * @returns {string[]}
   */
  list(folder) {
    return this.names()
      .filter((name) => name.startsWith(`${folder}/`))
      .map((name) => name.slice(folder.length + 1));
  }

  /**
   * Notes a change, which `flush` makes.
   * @param {string} name
   * @param {string | null} text
   * @returns {void}
   */
  set(name, text) {
    this.#pending.set(name, text);
  }

  /**
   * The changes that have yet to be made.
   * @returns {[string, string | null][]}
   */
  pending() {
    return [...this.#pending];
  }

  /**
   * Makes the changes, and stops at the first that fails. Removals come last, so a game's old
   * copy stays until its new one is stored.
   * @returns {StorageFailure | null}
   */
  flush() {
    try {
      for (const [name, text] of this.#pending) {
        if (text !== null) {
          this.#storage().setItem(PREFIX + name, text);
          this.#pending.delete(name);
        }
      }
      for (const name of this.#pending.keys()) {
        this.#storage().removeItem(PREFIX + name);
        this.#pending.delete(name);
      }
      return null;
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return isFull ? "full" : "forbidden";
    }
  }

  /**
   * Stores all of `texts` now or, if the browser refuses any, none of them.
   * @param {Map<string, string | null>} texts By name. `null` removes an entry.
   * @returns {boolean} Whether they are stored.
   */
  storeAll(texts) {
    if (this.flush()) {
      return false;
    }
    const before = [...texts.keys()].map((name) => ({ name, text: this.get(name) }));
    this.#pending = new Map(texts);
    if (!this.flush()) {
      return true;
    }
    // Undone from the last, the storage is never fuller than it has just been.
    const stored = before.filter(({ name }) => !this.#pending.has(name));
    this.#pending.clear();
    for (const { name, text } of stored.reverse()) {
      this.set(name, text);
      this.flush();
    }
    return false;
  }

  /** @returns {string[]} */
  #storedNames() {
    try {
      const keys = Object.keys(this.#storage());
      return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}
