// Starts the page that `connect4 serve` gives out.

/** @import { View } from "#protocol" */
/** @import { Context } from "../page/context.js" */
/** @import { Connect } from "../page/visit.js" */
import { createScreen } from "../page/screen.js";
import { Visit } from "../page/visit.js";
import { connectToServer } from "./socket.js";

/** The end of a game in a tournament is shown for this long. */
const BACK_TO_TOURNAMENT_MS = 4000;

/** @type {Connect} */
const connect = (listener) =>
  connectToServer("session", {
    ...listener,
    lost: () => (listener.lost() ? "reconnecting_timed" : "reconnecting"),
  });

/**
 * The screen, which takes a player back to their tournament once their game is over.
 * @param {Context} context
 * @returns {(view: View) => void}
 */
function createReturningScreen(context) {
  const draw = createScreen(context);
  let timer = 0;
  return (view) => {
    draw(view);
    if (view.online?.is_done_in_tournament) {
      // If the connection is down just then, it is tried again.
      timer ||= setInterval(context.send, BACK_TO_TOURNAMENT_MS, { Link: "OpenTournament" });
    } else {
      clearInterval(timer);
      timer = 0;
    }
  };
}

new Visit(connect, createReturningScreen, { hasSeats: true });
