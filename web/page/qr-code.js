// The QR code of a link, which the server draws.

import { html } from "./dom.js";

/**
 * The link is posted, since a private one must not be in an address that the server's proxy logs.
 * @param {string} url
 * @param {string} label
 * @returns {HTMLImageElement}
 */
export function qrCode(url, label) {
  const image = html("img", { class: "qr-code", alt: label });
  fetch("qr-code", { method: "POST", body: url })
    .then(async (answer) => {
      image.src = `data:image/svg+xml,${encodeURIComponent(await answer.text())}`;
    })
    // Without the code, the link can still be copied.
    .catch(() => undefined);
  return image;
}
