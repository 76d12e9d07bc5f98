// The page's side of the protocol: it starts a session on a host, sends it what the player does,
// draws its views, and runs its tasks.

/** @import { BrowserTask, Command, FromPage, Input, StoredFile, StoredText, ToPage, Update, View, Welcome } from "#protocol" */
/** @import { Context } from "./context.js" */
import { queryInAddress, showInAddress } from "./address.js";
import { labels } from "./labels.js";
import { OpenForm } from "./open-form.js";
import { EXTENSION as BACKUP_EXTENSION } from "./storage/backup-file.js";
import { Backups } from "./storage/backups.js";
import { showBackupLoaded, showStorageFailure } from "./storage/banner.js";
import { Entries } from "./storage/entries.js";
import { download, readBase64 } from "./storage/files.js";
import { askToPersistAfter } from "./storage/persistence.js";
import { Store } from "./storage/store.js";
import { wellFormed } from "./text.js";
import { Waiting } from "./waiting.js";

/** How many unfinished games a host is given, to find one that it can offer. */
const GAMES_TO_OFFER = 5;
/** A page that waits for a friend sends nothing, and would never learn that its host has gone. */
const REFRESH_MS = 10_000;
const LANGUAGE = new URLSearchParams(location.search).get("lang");

/**
 * What a host tells the page. After `lost` it may be `opened` again, with no memory.
 * @typedef {object} HostListener
 * @property {() => void} opened
 * @property {(message: ToPage) => void} received
 * @property {() => boolean} lost Says whether a clock runs on meanwhile.
 */

/**
 * The one interface to both hosts. It connects, and returns the way to send.
 * @typedef {(listener: HostListener) => (message: FromPage) => void} Connect
 */

export class Visit {
  #send;
  #createScreen;
  #shared = new Entries(() => localStorage);
  #tab = new Entries(() => sessionStorage);
  #store = new Store(this.#shared, this.#tab);
  #backups = new Backups(this.#shared, this.#tab, (input) => {
    this.#sendInput(input);
  });
  /** @type {{ welcome: Welcome, draw: (view: View) => void } | null} */
  #screen = null;
  /** @type {View | null} */
  #view = null;
  #waiting = new Waiting();
  #form = new OpenForm();
  #wakeTimer = 0;
  #isConnected = false;
  #outlastsReload = true;
  /** @type {Input | null} */
  #waitingFile = null;
  #inputsSent = 0;
  #inputsDone = 0;
  /** The views before this many inputs lack the open form, or the seat of a player by link. */
  #inputsBeforeDrawing = 0;
  #hasSeats;
  /** The newest unfinished game that the host knows of. Another tab may play on in it. */
  #offeredId = "";
  /**
   * The stored files as the host knows them. Another tab may change them.
   * @type {Record<StoredFile, string | null>}
   */
  #knownFiles = { settings: null, progress: null };

  /**
   * @param {Connect} connect
   * @param {(context: Context) => (view: View) => void} createScreen
   * @param {{ hasSeats: boolean }} host Whether it has games by link, and so needs the token.
   */
  constructor(connect, createScreen, { hasSeats }) {
    this.#hasSeats = hasSeats;
    this.#createScreen = createScreen;
    this.#send = connect({
      opened: () => {
        this.#start();
      },
      received: (message) => {
        this.#receive(message);
      },
      lost: () => this.#loseHost(),
    });
    addEventListener("pageshow", (event) => {
      // The browser has brought this page back from memory, and the tab may have played on since.
      if (event.persisted && this.#outlastsReload) {
        location.reload();
      }
    });
    addEventListener("storage", () => {
      // A game can end with no input here, and its result must not undo another tab's.
      if (this.#isConnected) {
        this.#sendChangedFiles();
        this.#send("StorageChanged");
        this.#sayIfTakenUp();
      }
    });
    const refresh = () => {
      if (this.#view?.online ?? (hasSeats && this.#view?.message?.kind === "Offer")) {
        this.#sendInput("Refresh");
      }
    };
    setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    addEventListener("online", refresh);
  }

  /**
   * Whether a reload now would bring back all that is on the screen.
   * @returns {boolean}
   */
  canReload() {
    return this.#outlastsReload && this.#view?.mode === "Play" && !this.#view.dialog;
  }

  /** @returns {void} */
  #start() {
    this.#isConnected = true;
    this.#inputsSent = 0;
    this.#inputsDone = 0;
    this.#inputsBeforeDrawing = 0;
    this.#knownFiles = this.#storedFiles();
    this.#send({
      Start: {
        ...this.#knownFiles,
        unfinished: this.#listUnfinished(),
        checkpoint: this.#store.checkpoint(),
        address: location.origin + location.pathname,
        language: LANGUAGE,
        // A position's link is opened once, not again after each break in the connection.
        query: this.#view ? (this.#view.online?.query ?? "") : queryInAddress(),
        token: this.#hasSeats ? this.#store.token() : null,
      },
    });
    // A link puts another game on the board.
    if (!queryInAddress()) {
      this.#sayIfTakenUp();
    }
    if (this.#view) {
      this.#sendInput(this.#form.restoring());
      this.#inputsBeforeDrawing = this.#inputsSent;
    }
    if (this.#waitingFile) {
      this.#sendInput(this.#waitingFile);
      this.#waitingFile = null;
    }
  }

  /** @returns {boolean} Whether a clock runs on, as one by link does. */
  #loseHost() {
    this.#isConnected = false;
    clearTimeout(this.#wakeTimer);
    const view = this.#view;
    if (!view) {
      return false;
    }
    const clocks = view.tally?.states?.flatMap((state) => state.clock ?? []) ?? [];
    const running = clocks.find((clock) => clock.is_running);
    // The next session will have the clock at this desk paused, and no question open.
    if (running && !view.online) {
      running.is_running = false;
      this.#draw(view);
    } else if (view.dialog?.kind === null) {
      this.#draw({ ...view, dialog: null });
    }
    return running?.is_running ?? false;
  }

  /**
   * @param {View} view
   * @returns {void}
   */
  #draw(view) {
    this.#view = view;
    this.#form.follow(view.dialog);
    this.#screen?.draw(view);
  }

  /**
   * @param {Command} command
   * @returns {void}
   */
  #sendCommand(command) {
    this.#form.note(command);
    const isClosing =
      typeof command === "object" && "Dialog" in command && command.Dialog === "Close";
    if (isClosing && !this.#isConnected && this.#view) {
      this.#draw({ ...this.#view, dialog: null });
    } else if (this.#waiting.admits(command)) {
      this.#sendInput({ Command: command });
    }
  }

  /**
   * @param {ToPage} message
   * @returns {void}
   */
  #receive(message) {
    if ("Welcome" in message) {
      const welcome = message.Welcome;
      Object.assign(labels, welcome.labels);
      this.#screen ??= { welcome, draw: this.#createScreen(this.#context(welcome)) };
      if (this.#backups.takeNewsOfLoading()) {
        showBackupLoaded();
      }
      if (welcome.page_version !== this.#screen.welcome.page_version && this.#outlastsReload) {
        location.reload();
      }
    } else {
      this.#takeUpdate(message.Update);
    }
  }

  /**
   * @param {Update} update
   * @returns {void}
   */
  #takeUpdate({ view, tasks, checkpoint, inputs_done, wake_after_ms }) {
    if (!this.#screen) {
      return;
    }
    this.#store.setCheckpoint(checkpoint);
    for (const task of tasks) {
      this.#run(task);
      askToPersistAfter(task, this.#shared);
    }
    const { failure, outlastsReload } = this.#store.flush();
    this.#outlastsReload = outlastsReload;
    showStorageFailure(failure);
    clearTimeout(this.#wakeTimer);
    if (wake_after_ms !== null) {
      this.#wakeTimer = setTimeout(() => this.#send("Tick"), wake_after_ms);
    }
    // A link by message is opened only once the host has the stored games.
    const awaitsGames = !this.#view && tasks.some((task) => "ListGames" in task);
    if (inputs_done < this.#inputsBeforeDrawing || awaitsGames) {
      return;
    }
    // A position's link stays only if a reload would have nothing better to bring back.
    const wasByLink = Boolean(this.#view?.online);
    const otherQuery = this.#outlastsReload || wasByLink ? "" : location.search;
    showInAddress(view.online?.query ?? otherQuery);

    this.#inputsDone = inputs_done;
    this.#draw(view);
    this.#showWaiting();
  }

  /**
   * @param {BrowserTask} task
   * @returns {void}
   */
  #run(task) {
    if ("StoreGames" in task) {
      this.#store.updateGames(task.StoreGames);
    } else if ("DeleteGame" in task) {
      this.#store.deleteGame(task.DeleteGame);
    } else if ("StoreFile" in task) {
      const { name, text, keeps_old } = task.StoreFile;
      this.#store.setFile(name, text, keeps_old);
      this.#knownFiles[name] = text;
      if (keeps_old && name === "progress") {
        this.#backups.forgetSources();
      }
    } else if ("StoreLink" in task) {
      this.#store.updateLink(task.StoreLink);
    } else if ("StoreSource" in task) {
      this.#backups.noteSource(...task.StoreSource);
    } else if ("StoreBackup" in task) {
      if (this.#backups.finishLoading(task.StoreBackup)) {
        this.#startAgain(task.StoreBackup.keeps_game);
      }
    } else if ("ListBookmarks" in task) {
      this.#send({ Bookmarks: this.#store.bookmarks(task.ListBookmarks) });
    } else if ("FindSeat" in task) {
      const token = this.#store.seat(task.FindSeat);
      if (token !== null) {
        this.#sendInput({ Seat: { id: task.FindSeat, token } });
        this.#inputsBeforeDrawing = this.#inputsSent;
      }
    } else if ("ListGames" in task) {
      this.#send({ Games: this.#store.list(["unfinished", "history"], task.ListGames) });
    } else if ("OpenPage" in task) {
      location.replace(task.OpenPage);
    } else {
      download(task.Download.name, task.Download.text);
    }
  }

  /**
   * @param {boolean} keepsGame
   * @returns {void}
   */
  #startAgain(keepsGame) {
    if (!keepsGame) {
      this.#store.setCheckpoint(null);
    }
    this.#store.flush();
    location.reload();
  }

  /**
   * @param {Input} input
   * @returns {void}
   */
  #sendInput(input) {
    if (!this.#isConnected) {
      // A phone may drop the connection while its file chooser is in front.
      if (
        typeof input === "object" &&
        ("Open" in input || "LoadBackup" in input || "BadBackup" in input)
      ) {
        this.#waitingFile = input;
      }
      return;
    }
    this.#sendChangedFiles();
    if (this.#view?.online) {
      this.#send({ Drawn: this.#view.board.drops });
    }
    this.#inputsSent += 1;
    this.#send({ Input: input });
    this.#showWaiting();
  }

  /** @returns {StoredText[]} */
  #listUnfinished() {
    const games = this.#store.list(["unfinished"], GAMES_TO_OFFER);
    this.#offeredId = games[0]?.id ?? "";
    return games;
  }

  /** @returns {Record<StoredFile, string | null>} */
  #storedFiles() {
    return { settings: this.#store.file("settings"), progress: this.#store.file("progress") };
  }

  /** @returns {void} */
  #sendChangedFiles() {
    const files = this.#storedFiles();
    if (files.settings !== this.#knownFiles.settings) {
      this.#send({ Settings: files.settings });
    }
    if (files.progress !== this.#knownFiles.progress) {
      this.#send({ Progress: files.progress });
    }
    this.#knownFiles = files;
    if (this.#offeredId && this.#shared.get(`unfinished/${this.#offeredId}`) === null) {
      this.#send({ Unfinished: this.#listUnfinished() });
    }
    const goneGame = this.#store.takeGoneGame();
    if (goneGame !== null) {
      this.#send({ TakenBack: goneGame });
    }
  }

  /** @returns {void} */
  #sayIfTakenUp() {
    if (this.#store.isTakenUp()) {
      this.#send("TakenUp");
    }
  }

  /** @returns {void} */
  #showWaiting() {
    this.#waiting.follow(this.#inputsDone !== this.#inputsSent);
  }

  /**
   * @param {Welcome} welcome
   * @returns {Context}
   */
  #context({ most_text_bytes }) {
    // One byte past the limit is enough for the session to refuse the text.
    /** @type {(blob: Blob) => Promise<string | null>} */
    const read = (blob) => readBase64(blob.slice(0, most_text_bytes + 1));
    return {
      send: (command) => {
        this.#sendCommand(command);
      },
      press: (key, isRepeat) => {
        this.#sendInput({ Key: { key, is_repeat: isRepeat } });
      },
      paste: (text) => {
        void read(new Blob([text])).then((contents) => {
          this.#sendInput({ Paste: contents ?? "" });
        });
      },
      open: (file) => {
        if (file.name.endsWith(BACKUP_EXTENSION)) {
          void this.#backups.load(file);
          return;
        }
        void read(file).then((contents) => {
          this.#sendInput({ Open: { name: wellFormed(file.name), contents } });
        });
      },
      backups: this.#backups,
      isAnswered: () => this.#isConnected && this.#inputsDone === this.#inputsSent,
    };
  }
}
