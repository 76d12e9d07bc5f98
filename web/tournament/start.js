// A tournament's page: it draws the server's views, and sends what the reader does.

/** @import { FromTournamentPage, TournamentInput, TournamentUpdate, TournamentView } from "#protocol" */
import { byId, setText } from "../page/dom.js";
import { ignoreDoubleTaps } from "../page/double-taps.js";
import { Entries } from "../page/storage/entries.js";
import { Store } from "../page/storage/store.js";
import { timeLeft } from "../page/time-left.js";
import { connectToServer } from "../served/socket.js";
import { drawBlocks } from "./blocks.js";
import { noteOwnTournament } from "./own-tournaments.js";
import { previewOrder } from "./set-up.js";

/** A page that only waits would never learn that its server has gone. */
const TICK_MS = 10_000;
const COUNTDOWN_MS = 250;

const query = new URLSearchParams(location.search);
const isProjector = query.has("projector");
const panel = /** @type {HTMLDialogElement} */ (byId("panel"));

let isConnected = false;
let isLeaving = false;
let inputsSent = 0;
/** How many inputs must be answered before another button counts. */
let inputsAwaited = 0;
let inputsDone = 0;
let pageVersion = "";
/** @type {TournamentView | null} */
let view = null;
/** How far the server's time is ahead of this browser's. */
let serverLeadMs = 0;

/** @type {(message: FromTournamentPage) => void} */
const sendToServer = connectToServer("tournament-session", {
  opened() {
    isConnected = true;
    inputsSent = inputsAwaited = inputsDone = 0;
    sendToServer({
      Start: {
        query: location.search + location.hash,
        token: isProjector ? null : storedToken(),
        language: query.get("lang"),
        is_hidden: document.hidden,
      },
    });
    previewOrder(send);
  },
  received: takeUpdate,
  lost() {
    isConnected = false;
    return "reconnecting_tournament";
  },
});

/**
 * The browser's secret, unless it could not be stored for the next page.
 * @returns {string | null}
 */
function storedToken() {
  const store = new Store(new Entries(() => localStorage), new Entries(() => sessionStorage));
  const token = store.token();
  const { failure, outlastsReload } = store.flush();
  return failure && !outlastsReload ? null : token;
}

/**
 * A tap is dropped while the last one waits for its answer, so that nothing is done twice.
 * @param {TournamentInput} input
 * @returns {void}
 */
function send(input) {
  const isTap = typeof input === "string" || !("Preview" in input);
  if (isConnected && !isLeaving && !(isTap && inputsDone < inputsAwaited)) {
    inputsSent += 1;
    inputsAwaited = isTap ? inputsSent : inputsAwaited;
    sendToServer({ Input: input });
  }
}

/**
 * @param {TournamentUpdate} update
 * @returns {void}
 */
function takeUpdate(update) {
  if (isLeaving) {
    return;
  }
  pageVersion ||= update.page_version;
  inputsDone = update.inputs_done;
  serverLeadMs = update.now - Date.now();
  view = update.view ?? view;
  if (view?.own_query) {
    noteOwnTournament(view.own_query, view.title);
  }
  if (view?.go_to) {
    isLeaving = true;
    location.replace(`./${view.go_to}`);
  } else if (update.page_version !== pageVersion) {
    location.reload();
  } else if (view) {
    draw(view);
  }
}

/**
 * @param {TournamentView} view
 * @returns {void}
 */
function draw({ title, status, warning, blocks, side, panel: opened }) {
  document.title = title;
  setText(byId("title"), title);
  setText(byId("status"), status);
  drawCountdown();
  drawBlocks(byId("blocks"), blocks, send);
  drawBlocks(byId("side"), side, send);
  setText(byId("panel-title"), opened?.[0] ?? "");
  drawBlocks(byId("panel-blocks"), opened?.[1] ?? [], send);
  for (const [id, isInFront] of Object.entries({ warning: !opened, "panel-warning": !!opened })) {
    setText(byId(id), warning ?? "");
    byId(id).hidden = !(warning && isInFront);
  }
  if (opened && !panel.open) {
    panel.showModal();
  } else if (!opened) {
    panel.close();
  }
}

/** @returns {void} */
function drawCountdown() {
  const end = view?.countdown_to ?? null;
  const left = end === null ? "" : timeLeft(Math.max(0, end - serverLeadMs - Date.now()));
  setText(byId("countdown"), left);
}

/**
 * @param {FromTournamentPage} message
 * @returns {void}
 */
function tell(message) {
  if (isConnected) {
    sendToServer(message);
  }
}

document.body.classList.toggle("is-projector", isProjector);
ignoreDoubleTaps();
setInterval(drawCountdown, COUNTDOWN_MS);
setInterval(tell, TICK_MS, "Tick");
document.addEventListener("visibilitychange", () => {
  tell({ Hidden: document.hidden });
  tell("Tick");
});
panel.addEventListener("cancel", () => {
  send({ Open: null });
});
// A private link that is opened over this page changes only the part after the `#`.
addEventListener("hashchange", () => {
  location.reload();
});
addEventListener("pageshow", (event) => {
  if (event.persisted) {
    location.reload();
  }
});
