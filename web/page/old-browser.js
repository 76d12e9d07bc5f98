// Says why the page can't start, in place of a broken one: the browser is too old, or the page was
// opened as a file. Any browser must be able to run this, so it is no module, and keeps to the
// JavaScript of 2009.

(function () {
  // Each came late to some browser: to Safari in 16.4, to Chrome in 111, and to Firefox in 115.
  var isNewEnough =
    "CompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "toSorted" in Array.prototype;
  var isFile = location.protocol === "file:";
  var notice = document.getElementById(isFile ? "needs-host" : "old-browser");
  if ((isFile || !isNewEnough) && notice) {
    notice.removeAttribute("hidden");
    document.body.textContent = "";
    document.body.appendChild(notice);
  }
})();
