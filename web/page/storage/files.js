// Files that the player opens and saves.

/** Long enough for a browser that first asks where to save a file. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string | Blob} contents
 * @returns {void}
 */
export function download(name, contents) {
  const link = document.createElement("a");
  // As plain text, some browsers would add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/**
 * The bytes as Base64, or `null` if they can't be read.
 * @param {Blob} blob
 * @returns {Promise<string | null>}
 */
export function readBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => {
      const url = reader.result;
      resolve(typeof url === "string" ? (url.split(";base64,")[1] ?? "") : null);
    };
    reader.readAsDataURL(blob);
  });
}
