// The click of a disc, computed from a few ringing tones.

const SECONDS = 0.1;
/** Hard plastic on plastic: a bright tick over a short hollow knock. */
const TONES = [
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
    device = { audio, click: makeClick(audio) };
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
  // Before any gesture the clock stands still, and the clicks would all come at the first.
  if (!device || !isAllowed) {
    return;
  }
  const { audio, click } = device;
  const source = new AudioBufferSourceNode(audio, { buffer: click });
  source.connect(audio.destination);
  source.start(audio.currentTime + seconds);
}

/**
 * @param {AudioContext} audio
 * @returns {AudioBuffer}
 */
function makeClick({ sampleRate }) {
  const click = new AudioBuffer({ length: Math.ceil(SECONDS * sampleRate), sampleRate });
  const samples = click.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    const time = index / sampleRate;
    let sum = 0;
    for (const { hertz, loudness, fadeSeconds } of TONES) {
      sum += loudness * Math.exp(-time / fadeSeconds) * Math.sin(2 * Math.PI * hertz * time);
    }
    samples[index] = sum;
  }
  return click;
}
