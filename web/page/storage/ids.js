// The ids of stored games and bookmarks. Each is a time in milliseconds, a dash, and a name.

let lastTime = 0;

/**
 * The time, so that ids sort by age, and a name that no other tab or browser will choose.
 * @returns {string}
 */
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${Math.random().toString(36).slice(2, 10)}`;
}

/**
 * @param {string} id
 * @returns {string}
 */
export function withoutTime(id) {
  return id.slice(id.indexOf("-") + 1);
}

/**
 * The newest first, and one for each name: two tabs may both have stored the same thing about a
 * game by link.
 * @param {string[]} ids
 * @returns {string[]}
 */
export function newestOfEach(ids) {
  const newest = new Map([...ids].sort().map((id) => [withoutTime(id), id]));
  return [...newest.values()].sort().reverse();
}

/**
 * @param {string} id
 * @returns {number}
 */
export function minutesSince(id) {
  const milliseconds = Date.now() - Number.parseInt(id, 10);
  return milliseconds > 0 ? Math.floor(milliseconds / 60_000) : 0;
}
