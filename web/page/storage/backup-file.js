// The file of a backup: the entries of the browser's storage as JSON, compressed with gzip. That
// has a checksum, so damage to any byte shows.

/** @import { BrowserFileError } from "#protocol" */

export const EXTENSION = ".c4backup";
const FORMAT = "connect4 backup";
const VERSION = 1;
const GZIP_START = [0x1f, 0x8b];
/** Of the JSON. A browser's storage takes about 5 MB. */
const MOST_BYTES = 32 * 1024 * 1024;

/**
 * @param {Map<string, string>} entries
 * @returns {Promise<Blob>}
 */
export function writeBackup(entries) {
  const fields = { format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) };
  const json = new Blob([JSON.stringify(fields, null, 2)]);
  return new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/**
 * The entries of a backup, or why it has none.
 * @param {Blob} file
 * @returns {Promise<Map<string, string> | BrowserFileError>}
 */
export async function readBackup(file) {
  if (file.size > MOST_BYTES) {
    return "TooLarge";
  }
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) {
    return "Unreadable";
  }
  if (!new Uint8Array(bytes.slice(0, 2)).every((byte, index) => byte === GZIP_START[index])) {
    return "Foreign";
  }
  try {
    const json = await decompress(bytes);
    return json ? entriesIn(await json.text()) : "TooLarge";
  } catch {
    return "Damaged";
  }
}

/**
 * What `bytes` hold, unless that is past the limit. It throws if they are damaged.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<Blob | null>}
 */
async function decompress(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const reader = stream.getReader();
  const pieces = [];
  let size = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      return null;
    }
    pieces.push(piece.value);
  }
  return new Blob(pieces);
}

/**
 * @param {string} json
 * @returns {Map<string, string> | BrowserFileError}
 */
function entriesIn(json) {
  /** @type {{ format?: unknown, version?: unknown, entries?: unknown } | null} */
  let fields;
  try {
    fields = JSON.parse(json);
  } catch {
    return json ? "Foreign" : "Damaged";
  }
  if (fields?.format !== FORMAT) {
    return "Foreign";
  }
  if (typeof fields.version === "number" && fields.version > VERSION) {
    return "Newer";
  }
  const entries = new Map(Object.entries(fields.entries ?? {}));
  const areTexts = [...entries.values()].every((text) => typeof text === "string");
  return fields.version === VERSION && areTexts && entries.has("id") ? entries : "Damaged";
}
