// Fetching sprites. One that fails is tried again, since the server may only be restarting.

/** @import { Item } from "./frames.js" */

const MOST_KEPT = 600; // so that they are at hand, and decoded, without asking the browser's cache
const WAITS = [1, 2, 4, 8, 15]; // seconds before each further try

/** @type {Map<string, { image: HTMLImageElement, loaded: Promise<boolean> }>} */
const kept = new Map();

/**
 * The addresses of an item's sprites that have yet to arrive.
 * @param {Item} item
 */
export function missing(item) {
  const addresses = item.is === "sprite" ? [item.file, item.mask ?? []].flat() : [];
  return addresses.filter((address) => !kept.get(address)?.image.naturalWidth);
}

/**
 * Whether it came. If not, the next call starts afresh.
 * @param {string} address
 */
export function load(address) {
  const known = kept.get(address);
  if (known) return known.loaded;
  const image = new Image();
  const waits = [...WAITS];
  /** @type {Promise<boolean>} */
  const loaded = new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => {
      const wait = waits.shift();
      if (wait) return setTimeout(() => image.setAttribute("src", address), wait * 1000);
      kept.delete(address);
      return resolve(false);
    };
  });
  image.src = address;
  if (kept.size >= MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  kept.set(address, { image, loaded });
  return loaded;
}
