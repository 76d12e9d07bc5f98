// The click of a disc and the tune that ends a game, computed from a few ringing tones.

/** @import { Note } from "#protocol" */

/** @typedef {{ hertz: number, loudness: number, fadeSeconds: number }} Tone */

const CLICK_SECONDS = 0.1;
const CHIME_SECONDS = 0.38;
/** Hard plastic on plastic: a bright tick over a short hollow knock. */
const CLICK = [
  { hertz: 3900, loudness: 0.14, fadeSeconds: 0.003 },
  { hertz: 2250, loudness: 0.22, fadeSeconds: 0.006 },
  { hertz: 1130, loudness: 0.24, fadeSeconds: 0.01 },
  { hertz: 340, loudness: 0.2, fadeSeconds: 0.016 },
];

/** @type {{ audio: AudioContext, click: AudioBuffer } | null} */
let device = null;
let isAllowed = false;

/**
 * Opens the sound device, which is too slow to leave for the first tap.
 * @returns {void}
 */
export function prepareSound() {
  if (!device) {
    const audio = new AudioContext();
    device = { audio, click: ring(audio, CLICK, CLICK_SECONDS) };
  }
}

/**
 * Lets the device play. A browser allows that only during a tap or a key press.
 * @returns {void}
 */
export function allowSound() {
  prepareSound();
  isAllowed = true;
  if (device?.audio.state !== "running") {
    // Without a device the game is silent, and no worse.
    device?.audio.resume().catch(() => undefined);
  }
}

/**
 * @param {number} seconds
 * @returns {void}
 */
export function clickIn(seconds) {
  if (device) {
    playIn(seconds, device.click);
  }
}

/**
 * @param {number} seconds
 * @param {Note[]} notes
 * @returns {void}
 */
export function playTuneIn(seconds, notes) {
  for (const { hertz, start_ms } of notes) {
    const chime = [
      { hertz, loudness: 0.16, fadeSeconds: 0.08 },
      { hertz: 2 * hertz, loudness: 0.05, fadeSeconds: 0.04 },
    ];
    if (device) {
      playIn(seconds + start_ms / 1000, ring(device.audio, chime, CHIME_SECONDS));
    }
  }
}

/**
 * @param {number} seconds
 * @param {AudioBuffer} buffer
 * @returns {void}
 */
function playIn(seconds, buffer) {
  // Before any gesture the clock stands still, and the sounds would all come at the first.
  if (device && isAllowed) {
    const source = new AudioBufferSourceNode(device.audio, { buffer });
    source.connect(device.audio.destination);
    source.start(device.audio.currentTime + seconds);
  }
}

/**
 * @param {AudioContext} audio
 * @param {Tone[]} tones
 * @param {number} seconds
 * @returns {AudioBuffer}
 */
function ring({ sampleRate }, tones, seconds) {
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / sampleRate;
    let sum = 0;
    for (const { hertz, loudness, fadeSeconds } of tones) {
      sum += loudness * Math.exp(-time / fadeSeconds) * Math.sin(2 * Math.PI * hertz * time);
    }
    samples[index] = sum;
  }
  return buffer;
}
