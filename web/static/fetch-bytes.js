/**
 * One of the site's files, by its path from this folder.
 * @param {string} path
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchBytes(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  return response.arrayBuffer();
}
