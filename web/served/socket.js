// The server as a host: a WebSocket that connects again by itself.

import { byId, setText } from "../page/dom.js";
import { labels } from "../page/labels.js";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 3000;
/** A break that is shorter, as when a phone wakes, is not worth a message. */
const QUIET_BREAK_MS = 250;
/** A phone that changes network leaves its socket open, and deaf. */
const LONGEST_SILENCE_MS = 8000;
/** The server takes a long message in pieces, so that it can count what each page costs it. */
const PIECE_BYTES = 32 * 1024;
/**
 * What to say for each code with which the server closes a socket.
 * @type {Record<number, keyof typeof labels>}
 */
const REASONS = { 1007: "not_understood", 1009: "long_message", 1013: "server_full" };

/**
 * Connects to the socket at `path`, and returns the way to send. After `lost`, which chooses what to
 * say meanwhile, the listener may be `opened` again.
 * @template Received
 * @param {string} path
 * @param {{ opened: () => void, received: (message: Received) => void, lost: () => keyof typeof labels }} listener
 * @returns {(message: string | object) => void}
 */
export function connectToServer(path, listener) {
  const banner = byId("reconnecting");
  /** @type {WebSocket | null} */
  let socket = null;
  let isAsking = false;
  let retryMs = FIRST_RETRY_MS;
  let retryTimer = 0;
  let silenceTimer = 0;
  let bannerTimer = 0;

  /**
   * Firefox holds a new socket back after one has failed, by up to a minute if many have. It does
   * not do that to a plain request, so those find out when the server is back.
   * @returns {Promise<void>}
   */
  async function openIfServerAnswers() {
    clearTimeout(retryTimer);
    isAsking = true;
    const isBack = await serverAnswers();
    isAsking = false;
    if (isBack) {
      open();
    } else {
      retryLater();
    }
  }

  /** @returns {void} */
  function retryLater() {
    retryTimer = setTimeout(openIfServerAnswers, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  /**
   * @param {boolean} isShown
   * @returns {void}
   */
  function showBreak(isShown) {
    banner.hidden = !isShown;
    document.body.classList.toggle("is-disconnected", isShown);
  }

  /** @returns {void} */
  function open() {
    const address = new URL(path, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    socket = new WebSocket(address);
    expectAnswer();
    socket.onopen = listener.opened;
    socket.onmessage = (/** @type {MessageEvent<string>} */ event) => {
      noteAnswer();
      listener.received(/** @type {Received} */ (JSON.parse(event.data)));
    };
    socket.onclose = (event) => {
      startAgain(event.code);
    };
  }

  /** @returns {void} */
  function expectAnswer() {
    silenceTimer ||= setTimeout(startAgain, LONGEST_SILENCE_MS, 0);
  }

  /** @returns {void} */
  function noteAnswer() {
    clearTimeout(silenceTimer);
    clearTimeout(bannerTimer);
    silenceTimer = 0;
    bannerTimer = 0;
    retryMs = FIRST_RETRY_MS;
    showBreak(false);
  }

  /**
   * @param {number} code The code with which the server closed the socket, or 0.
   * @returns {void}
   */
  function startAgain(code) {
    if (socket) {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
      socket.close();
      socket = null;
    }
    clearTimeout(silenceTimer);
    silenceTimer = 0;
    const usualReason = listener.lost();
    setText(banner, labels[REASONS[code] ?? usualReason]);
    bannerTimer ||= setTimeout(showBreak, QUIET_BREAK_MS, true);
    retryLater();
  }

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !socket && !isAsking) {
      void openIfServerAnswers();
    }
  });
  open();

  return (message) => {
    const json = JSON.stringify(message);
    const bytes = new TextEncoder().encode(json);
    if (bytes.length < PIECE_BYTES) {
      socket?.send(json);
    } else {
      // The last piece is not full, even if it must be empty.
      for (let start = 0; start <= bytes.length; start += PIECE_BYTES) {
        socket?.send(bytes.subarray(start, start + PIECE_BYTES));
      }
    }
    if (typeof message === "string" ? message === "Tick" : "Input" in message) {
      expectAnswer();
    }
  };
}

/**
 * Whether the server gives out the page. A proxy in front of one that is down answers with an error.
 * @returns {Promise<boolean>}
 */
async function serverAnswers() {
  const signal = AbortSignal.timeout(LONGEST_SILENCE_MS);
  try {
    return (await fetch("./", { method: "HEAD", cache: "no-store", signal })).ok;
  } catch {
    return false;
  }
}
