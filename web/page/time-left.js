// The text of a clock that the page counts down.

/**
 * As the view writes it: "2:58" or "1:00:00".
 * @param {number} milliseconds
 * @returns {string}
 */
export function timeLeft(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = new Date(seconds * 1000).toISOString().slice(14, 19);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, "");
}
