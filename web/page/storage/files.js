// Files that the player opens and saves.

/**
 * @param {string} name
 * @param {string} text
 * @returns {void}
 */
export function download(name, text) {
  const link = document.createElement("a");
  // As plain text, some browsers would add ".txt" to the name.
  link.href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  link.download = name;
  link.click();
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
