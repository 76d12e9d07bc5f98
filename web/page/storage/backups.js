// Saving all that the browser keeps to one file, and adding such a file to what it keeps.
//
// Loading has two steps. The host combines the settings and the progress, which it alone can read.
// Then those are stored with the backup's games and seats, and the page starts again.

/** @import { BrowserFileError, BrowserTask, Input, Profile } from "#protocol" */
/** @import { Entries } from "./entries.js" */
import { wellFormed } from "../text.js";
import { EXTENSION, readBackup, writeBackup } from "./backup-file.js";
import { download } from "./files.js";
import { newId, withoutTime } from "./ids.js";
import { BACKED_UP_TO, backedUpTo, isReplaced } from "./replaced-games.js";

/** The names of the entries that a backup has. */
const SAVED =
  /^(id|token|(settings|progress)(\.kept-.*)?|(unfinished|history|replaced|links|seats|sources|revisions)\/.*)$/;
/** Any such number is exact in JavaScript. */
const REVISION = /^\d{1,15}$/;

export class Backups {
  #shared;
  #tab;
  #send;
  /**
   * The backup that the host is working on, and the profile that it was given with it.
   * @type {{ name: string, entries: Map<string, string>, here: Profile } | null}
   */
  #chosen = null;

  /**
   * @param {Entries} shared What every tab has.
   * @param {Entries} tab What only this one has.
   * @param {(input: Input) => void} send
   */
  constructor(shared, tab, send) {
    this.#shared = shared;
    this.#tab = tab;
    this.#send = send;
  }

  /** @returns {Promise<void>} */
  async save() {
    const { id, revision } = profileIn(this.#entries());
    // With the time in it, it rises even after the storage has been put back to an earlier state.
    this.#shared.set(`revisions/${id}`, String(Math.max(revision + 1, Date.now())));
    const entries = this.#entries();
    this.#shared.set(BACKED_UP_TO, backedUpTo(this.#shared, entries));
    this.#shared.flush();
    // Sweden writes a date as ISO 8601 does.
    const today = new Date().toLocaleDateString("sv");
    download(`connect4-${today}${EXTENSION}`, await writeBackup(entries));
  }

  /**
   * @param {File} file
   * @returns {Promise<void>}
   */
  async load(file) {
    const name = wellFormed(file.name);
    const entries = await readBackup(file);
    if (typeof entries === "string") {
      this.#refuse(name, entries);
    } else if ([...entries].every(isWellFormed)) {
      this.#askHost(name, entries);
    } else {
      this.#refuse(name, "Damaged");
    }
  }

  /**
   * @param {Extract<BrowserTask, { StoreBackup: unknown }>["StoreBackup"]} task
   * @returns {boolean} Whether it is stored, and the page should start again.
   */
  finishLoading({ profile, unreadable }) {
    const chosen = this.#chosen;
    this.#chosen = null;
    if (!chosen) {
      return false;
    }
    const here = this.#entries();
    if (JSON.stringify(profileIn(here)) !== JSON.stringify(chosen.here)) {
      // A game has ended meanwhile, or another tab has changed a setting.
      this.#askHost(chosen.name, chosen.entries);
      return false;
    }

    /** @type {Map<string, string | null>} */
    const texts = lackingEntries(here, chosen.entries);
    for (const name of [...here.keys()].filter((name) => isReplaced(name, chosen.entries))) {
      texts.set(name, null);
    }
    for (const name of unreadable) {
      texts.set(`${name}.kept-${newId()}`, here.get(name) ?? "");
    }
    for (const { name, revision, results } of profile.sources) {
      texts.set(`sources/${name}`, results).set(`revisions/${name}`, String(revision));
    }
    texts.set("id", profile.id).set(BACKED_UP_TO, backedUpTo(this.#shared, chosen.entries));
    texts.set("progress", profile.progress ?? "").set("settings", profile.settings ?? "");
    if (!this.#shared.storeAll(texts)) {
      this.#refuse(chosen.name, "NoRoom");
      return false;
    }
    this.#tab.set("backup-loaded", "");
    return true;
  }

  /**
   * Whether the page has just started again with a backup. It says so once.
   * @returns {boolean}
   */
  takeNewsOfLoading() {
    const wasLoaded = this.#tab.get("backup-loaded") !== null;
    this.#tab.set("backup-loaded", null);
    return wasLoaded;
  }

  /**
   * Notes where a result comes from. That matters only once a backup has been saved or loaded.
   * @param {string} source
   * @param {string} text
   * @returns {void}
   */
  noteSource(source, text) {
    if (this.#shared.get("id") !== null) {
      this.#shared.set(`sources/${source}`, text);
    }
  }

  /**
   * For when the progress starts from nothing. Its results then count as a new browser's.
   * @returns {void}
   */
  forgetSources() {
    for (const source of this.#shared.list("sources")) {
      this.#shared.set(`sources/${source}`, null);
    }
    this.#shared.set("id", null);
  }

  /**
   * What a backup made now would hold.
   * @returns {Map<string, string>}
   */
  #entries() {
    if (this.#shared.get("id") === null) {
      this.#shared.set("id", newId());
      this.#shared.flush();
    }
    const names = this.#shared.names().filter((name) => SAVED.test(name));
    return new Map(names.sort().map((name) => [name, this.#shared.get(name) ?? ""]));
  }

  /**
   * @param {string} name
   * @param {Map<string, string>} entries
   * @returns {void}
   */
  #askHost(name, entries) {
    const here = profileIn(this.#entries());
    this.#chosen = { name, entries, here };
    this.#send({ LoadBackup: { name, here, backup: profileIn(entries) } });
  }

  /**
   * @param {string} name
   * @param {BrowserFileError} fault
   * @returns {void}
   */
  #refuse(name, fault) {
    this.#send({ BadBackup: { name, fault } });
  }
}

/**
 * @param {[string, string]} entry Its name and its text.
 * @returns {boolean}
 */
function isWellFormed([name, text]) {
  return SAVED.test(name) && (!name.startsWith("revisions/") || REVISION.test(text));
}

/**
 * @param {Map<string, string>} entries
 * @returns {Profile}
 */
function profileIn(entries) {
  const texts = new Map([...entries].map(([name, text]) => [wellFormed(name), wellFormed(text)]));
  /** @type {(source: string) => number} */
  const revisionOf = (source) => Number(texts.get(`revisions/${source}`)) || 0;
  const id = texts.get("id") ?? "";
  return {
    id,
    revision: revisionOf(id),
    settings: texts.get("settings") ?? null,
    progress: texts.get("progress") ?? null,
    sources: inFolder(texts, "sources").map(([name, results]) => ({
      name,
      revision: revisionOf(name),
      results,
    })),
  };
}

/**
 * The games, bookmarks, seats, files set aside and ids of replaced games that `backup` has and
 * `here` lacks.
 * @param {Map<string, string>} here
 * @param {Map<string, string>} backup
 * @returns {Map<string, string>}
 */
function lackingEntries(here, backup) {
  /** @type {(entries: Map<string, string>, folder: string) => string[]} */
  const namesIn = (entries, folder) => inFolder(entries, folder).map(([id]) => withoutTime(id));
  // An unfinished game keeps its name when it goes to the history.
  const games = new Set([...namesIn(here, "history"), ...namesIn(here, "unfinished")]);
  const links = new Set(namesIn(here, "links"));
  const lacking = new Map(
    [...backup].filter(([name]) => /^(\w+\.kept-|replaced\/)/.test(name) && !here.has(name)),
  );
  for (const folder of ["history", "unfinished", "links"]) {
    for (const [id, text] of inFolder(backup, folder)) {
      const name = `${folder}/${id}`;
      if (!(folder === "links" ? links : games).has(withoutTime(id)) && !isReplaced(name, here)) {
        lacking.set(name, text);
      }
    }
  }

  // A browser has one seat in a game, so one that it has already stays.
  for (const id of [...namesIn(backup, "links"), ...inFolder(backup, "seats").map(([id]) => id)]) {
    const token = backup.get(`seats/${id}`) ?? backup.get("token");
    if (token && token !== here.get("token") && !links.has(id) && !here.has(`seats/${id}`)) {
      lacking.set(`seats/${id}`, token);
    }
  }
  return lacking;
}

/**
 * The entries in `folder`, each by its name without that.
 * @param {Map<string, string>} entries
 * @param {string} folder
 * @returns {[string, string][]}
 */
function inFolder(entries, folder) {
  return [...entries]
    .filter(([name]) => name.startsWith(`${folder}/`))
    .map(([name, text]) => [name.slice(folder.length + 1), text]);
}
