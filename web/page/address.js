// Keeps the page's address true: a game by link stays in it, and any other link is opened once.

let wantedQuery = location.search;

/**
 * @param {string} query
 * @returns {void}
 */
export function showInAddress(query) {
  wantedQuery = query;
  if (location.search !== query) {
    history.replaceState(history.state, "", location.pathname + query);
  }
}

// The entry under a dialog's has the address from before that dialog.
addEventListener("popstate", () => {
  showInAddress(wantedQuery);
});
