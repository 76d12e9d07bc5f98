// Keeps the page's address true: a game by link stays in it, and any other link is opened once.

let wantedQuery = queryInAddress();
/** The pass that the page was loaded with. Earlier entries of its history still have it. */
const firstHash = location.hash;

/**
 * The address from its `?`, with any pass after a `#`.
 * @returns {string}
 */
export function queryInAddress() {
  return location.search + location.hash;
}

/**
 * @param {string} query
 * @returns {void}
 */
export function showInAddress(query) {
  wantedQuery = query;
  if (queryInAddress() !== query) {
    history.replaceState(history.state, "", location.pathname + query);
  }
}

// The entry under a dialog's has the address from before that dialog.
addEventListener("popstate", () => {
  // To open a seat's link over the same game's page changes only the part after the `#`.
  if (location.hash && location.hash !== firstHash) {
    location.reload();
  } else {
    showInAddress(wantedQuery);
  }
});
