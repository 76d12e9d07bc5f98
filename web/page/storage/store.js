// Games, settings and progress in the browser. They are the host's texts: nothing here reads them.
//
// Every copy of a game is written under a new id, and a tab then removes only the copy that it
// wrote before. So two tabs never write over each other, and need no lock.

/** @import { BrowserTask, GamesTask, StoredFile, StoredText } from "#protocol" */
/** @import { Entries, StorageFailure } from "./entries.js" */
import { wellFormed } from "../text.js";
import { newId, newestOfEach, timesOf, withoutTime } from "./ids.js";
import { noteReplaced } from "./replaced-games.js";

/** The most characters of games that are sent to the host at once. */
const LONGEST_LIST = 1_000_000;

export class Store {
  #shared;
  #tab;

  /**
   * @param {Entries} shared What every tab has.
   * @param {Entries} tab What the browser keeps apart for this tab, through a reload.
   */
  constructor(shared, tab) {
    this.#shared = shared;
    this.#tab = tab;
    /** @type {ReturnType<Entries["pending"]>} */
    const unstored = JSON.parse(this.#tab.get("unstored") ?? "[]");
    for (const [name, text] of unstored) {
      this.#shared.set(name, text);
    }
  }

  /**
   * @param {StoredFile} name
   * @returns {string | null}
   */
  file(name) {
    return this.#shared.get(name);
  }

  /**
   * @param {StoredFile} name
   * @param {string} text
   * @param {boolean} keepsOld Whether to set the stored one aside, as it could not be read.
   * @returns {void}
   */
  setFile(name, text, keepsOld) {
    if (keepsOld) {
      this.#shared.set(`${name}.kept-${newId()}`, this.file(name));
    }
    this.#shared.set(name, text);
  }

  /** @returns {string | null} */
  checkpoint() {
    return this.#tab.get("checkpoint");
  }

  /**
   * @param {string | null} checkpoint
   * @returns {void}
   */
  setCheckpoint(checkpoint) {
    this.#tab.set("checkpoint", checkpoint);
  }

  /**
   * The secret that holds this browser's seats. It is stored before any is taken.
   * @returns {string}
   */
  token() {
    let token = this.#shared.get("token");
    if (token === null) {
      const bytes = [...crypto.getRandomValues(new Uint8Array(32))];
      token = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
      this.#shared.set("token", token);
      this.flush();
    }
    return token;
  }

  /**
   * The secret that holds the seat in a game, if that is not the browser's own.
   * @param {string} id
   * @returns {string | null}
   */
  seat(id) {
    return this.#text(`seats/${id}`) || null;
  }

  /**
   * @param {number} count
   * @returns {StoredText[]}
   */
  bookmarks(count) {
    return newestOfEach(this.#shared.list("links"))
      .slice(0, count)
      .map((id) => ({ id, text: this.#text(`links/${id}`), ...timesOf(id) }));
  }

  /**
   * @param {Extract<BrowserTask, { StoreLink: unknown }>["StoreLink"]} task
   * @returns {void}
   */
  updateLink({ id, for_history, bookmark, token }) {
    // The token may be a backup's, or another tab may have replaced it since this one started.
    if (token && token !== this.#shared.get("token")) {
      this.#shared.set(`seats/${id}`, token);
    }
    if (for_history) {
      const [round, game] = for_history;
      const name = `link-${id}-${round}`;
      if (!this.#shared.list("history").some((stored) => withoutTime(stored) === name)) {
        this.#shared.set(`history/${Date.now()}-${name}`, game);
      }
    }
    for (const old of this.#shared.list("links").filter((it) => withoutTime(it) === id)) {
      this.#shared.set(`links/${old}`, null);
    }
    this.#shared.set(`links/${Date.now()}-${id}`, bookmark);
  }

  /**
   * The newest games of these folders, but for the one on this tab's board.
   * @param {("unfinished" | "history")[]} folders
   * @param {number} count
   * @returns {StoredText[]}
   */
  list(folders, count) {
    const own = this.#tab.get("autosave");
    const games = [];
    let length = 0;
    for (const folder of folders) {
      for (const id of newestOfEach(this.#shared.list(folder))) {
        const text = this.#text(`${folder}/${id}`);
        if (games.length === count || !text || id === own || length + text.length > LONGEST_LIST) {
          continue;
        }
        length += text.length;
        games.push({ id, text, ...timesOf(id) });
      }
    }
    return games;
  }

  /**
   * @param {GamesTask} task
   * @returns {void}
   */
  updateGames({ for_history, from_history, in_progress, ended_offer }) {
    const previous = this.#tab.get("autosave");
    for (const game of for_history) {
      const id = newId();
      this.#shared.set(`history/${id}`, game);
      this.#tab.set("kept", JSON.stringify([id, game]));
    }
    for (const game of from_history) {
      const id = this.#newestCopy("history", game) ?? this.#newestCopy("unfinished", game);
      if (id) {
        this.#removeReplaced(id);
      }
    }
    const autosave = in_progress === null ? null : newId();
    if (autosave) {
      this.#shared.set(`unfinished/${autosave}`, in_progress);
    }
    this.#tab.set("autosave", autosave);

    if (previous) {
      this.#removeReplaced(previous);
    }
    if (ended_offer && "TakenUp" in ended_offer) {
      this.#removeReplaced(ended_offer.TakenUp);
    } else if (ended_offer) {
      const id = ended_offer.PassedOver;
      const text = this.#shared.get(`unfinished/${id}`);
      if (text) {
        this.#shared.set(`history/${id}`, text);
      }
      this.#shared.set(`unfinished/${id}`, null);
    }
  }

  /**
   * @param {string} id A listed game's. Two tabs may each have stored a copy of a game by link.
   * @returns {void}
   */
  deleteGame(id) {
    const twins = this.#shared.list("history").filter((it) => withoutTime(it) === withoutTime(id));
    for (const copy of [id, ...twins]) {
      this.#removeReplaced(copy);
    }
    // Its result stands, so it must not seem to have been taken back.
    if (this.#tab.get("kept")?.startsWith(`[${JSON.stringify(id)}`)) {
      this.#tab.set("kept", null);
    }
  }

  /**
   * Whether the stored copy of this tab's game is gone, as when another tab has gone on with it.
   * @returns {boolean}
   */
  isTakenUp() {
    const id = this.#tab.get("autosave");
    return id !== null && ["unfinished", "history"].every((it) => !this.#text(`${it}/${id}`));
  }

  /**
   * The last game that this tab put in the history, if it has just been found to be gone from
   * there. A duplicate of a tab starts with the same game, and may undo its end.
   * @returns {string | null}
   */
  takeGoneGame() {
    /** @type {[string, string] | null} */
    const kept = JSON.parse(this.#tab.get("kept") ?? "null");
    if (!kept || this.#shared.get(`history/${kept[0]}`) !== null) {
      return null;
    }
    this.#tab.set("kept", null);
    return this.#newestCopy("history", kept[1]) ? null : kept[1];
  }

  /**
   * Stores what has been set. What the shared storage refuses waits in the tab's own, which
   * has its own room, so that it outlasts a reload.
   * @returns {{ failure: StorageFailure | null, outlastsReload: boolean }}
   */
  flush() {
    const failure = this.#shared.flush();
    this.#tab.set("unstored", failure ? JSON.stringify(this.#shared.pending()) : null);
    const tabsFailure = this.#tab.flush();
    return { failure: failure ?? tabsFailure, outlastsReload: tabsFailure === null };
  }

  /**
   * @param {"unfinished" | "history"} folder
   * @param {string} game
   * @returns {string | undefined} The id of the newest copy of `game` there.
   */
  #newestCopy(folder, game) {
    const ids = this.#shared.list(folder).sort().reverse();
    return ids.find((id) => this.#shared.get(`${folder}/${id}`) === game);
  }

  /**
   * Removes a copy of a game that has gone on since, or is not wanted.
   * @param {string} id
   * @returns {void}
   */
  #removeReplaced(id) {
    this.#shared.set(`unfinished/${id}`, null);
    // Another tab may have taken it for a game that was left behind.
    this.#shared.set(`history/${id}`, null);
    noteReplaced(this.#shared, id);
  }

  /**
   * @param {string} name
   * @returns {string}
   */
  #text(name) {
    return wellFormed(this.#shared.get(name) ?? "");
  }
}
