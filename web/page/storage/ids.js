// The ids of stored games and bookmarks. Each is a time in milliseconds, a dash, and a name.

/** @import { StoredText } from "#protocol" */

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
 * When the thing with this id was stored, and how long ago that is.
 * @param {string} id
 * @returns {Pick<StoredText, "age_minutes" | "time">}
 */
export function timesOf(id) {
  // An id from a damaged backup may start with any number, or with none.
  const date = new Date(Math.min(Math.max(0, Number.parseInt(id, 10)), Date.now()) || Date.now());
  return {
    age_minutes: Math.floor((Date.now() - date.getTime()) / 60_000),
    time: {
      year: date.getFullYear(),
      month: date.getMonth() + 1,
      day: date.getDate(),
      hour: date.getHours(),
      minute: date.getMinutes(),
    },
  };
}
