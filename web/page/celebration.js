// The moment after a game has ended. Like a falling disc, it only shows what has happened.

/** @import { View } from "#protocol" */
import { disc, picture } from "./art.js";
import { byId } from "./dom.js";
import { animates, winnerIn } from "./game-state.js";
import { playTuneIn } from "./sound.js";

const CONFETTI = 36;
/** The golden angle, which spreads any number of pieces evenly. */
const SPREAD = 2.4;

/** @returns {(view: View, landingSeconds: number) => void} */
export function createCelebration() {
  const confetti = byId("confetti");
  let endingsSeen = 0;

  return (view, landingSeconds) => {
    // The count starts again with each connection.
    const isNew = view.endings > endingsSeen;
    endingsSeen = view.endings;
    if (!view.finale) {
      confetti.replaceChildren();
    }
    if (!view.finale || !isNew) {
      return;
    }
    if (view.has_sound) {
      playTuneIn(landingSeconds, view.finale.notes);
    }
    if (!animates(view)) {
      return;
    }
    const timing = { delay: landingSeconds * 1000, duration: 550, easing: "ease-out" };
    const winner = winnerIn(view);
    if (!winner) {
      // Neither side could tip it.
      const rocking = { rotate: ["0deg", "1.5deg", "-1.5deg", "0.7deg", "0deg"] };
      document.querySelector(".frame")?.animate(rocking, timing);
      return;
    }
    document.querySelector(".tally b")?.animate({ scale: [1, 1.7, 1] }, timing);
    for (let piece = 0; view.finale.mood === "Win" && piece < CONFETTI; piece++) {
      const element = piece % 3 === 0 ? picture("mark-Star") : disc(winner);
      throwUp(confetti.appendChild(element), piece, timing.delay);
    }
  };
}

/**
 * @param {Element} element
 * @param {number} piece Its number among the confetti.
 * @param {number} delay
 * @returns {void}
 */
function throwUp(element, piece, delay) {
  const reach = 20 + 35 * Math.sqrt(piece / CONFETTI);
  const [x, y] = [reach * Math.cos(SPREAD * piece), reach * Math.sin(SPREAD * piece) - 15];
  const flight = element.animate(
    [
      { opacity: 1, translate: "0 0", scale: 0.3, easing: "ease-out" },
      { opacity: 1, translate: `${x}vmin ${y}vmin`, scale: 1, offset: 0.45, easing: "ease-in" },
      { opacity: 0, translate: `${1.2 * x}vmin ${y + 35}vmin`, rotate: `${piece * 20}deg` },
    ],
    { delay, duration: 1300 },
  );
  flight.onfinish = () => {
    element.remove();
  };
}
