// The words that the page says by itself. They come with its HTML, and a host's take their place.

/** @import { Labels } from "#protocol" */
import { byId } from "./dom.js";

export const labels = /** @type {Labels} */ (JSON.parse(byId("labels").textContent));
