// Tells someone whose browser is too old for the page, in place of a broken one. Any browser must
// be able to run this, so it is no module, and keeps to the JavaScript of 2009.

(function () {
  // Each came late to some browser: to Safari in 16.4, to Chrome in 111, and to Firefox in 115.
  var isNewEnough =
    "CompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") &&
    "toSorted" in Array.prototype;
  var notice = document.getElementById("old-browser");
  if (!isNewEnough && notice) {
    notice.removeAttribute("hidden");
    document.body.textContent = "";
    document.body.appendChild(notice);
  }
})();
