// Pictures as they arrive: a list of changes in a frame, or a PNG in pieces after its words.

import { h } from "./dom.js";

/** @import { Flat, Item, Layout, Piece, SentLayout } from "./frames.js" */

/** @type {Item[]} */
let last = [];
/** @type {Record<string, string>} Sprites that have no address, in base 64. */
let sent = {};
let arriving = ""; // pieces come one picture at a time

/**
 * The whole list. Every list must pass through here, in the order in which they came.
 * @param {SentLayout} layout
 * @returns {Layout}
 */
export function unpack({ items, files, fresh, ...rest }) {
  sent = Object.assign(fresh ? {} : sent, files);
  last = items.flatMap((each) => (Array.isArray(each) ? last.slice(...each) : located(each)));
  return { ...rest, items: last };
}

/**
 * @param {Item} item
 * @returns {Item}
 */
function located(item) {
  if (item.is !== "sprite") return item;
  return { ...item, file: addressOf(item.file), mask: item.mask && addressOf(item.mask) };
}

/** @param {string} name */
const addressOf = (name) =>
  name in sent ? `data:image/webp;base64,${sent[name]}` : `/sprites/${name}`;

/**
 * Until the PNG comes, the element is blank or keeps the one before, and is marked as awaited.
 * @param {Flat} picture
 */
export function image({ id, width, height }, element = h("img", { alt: "" })) {
  if (element.dataset.picture === id) return element;
  element.dataset.picture = id;
  element.classList.add("awaited");
  const blank = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    ${[42, 50, 58].map((x) => `<circle cx="${x}%" cy="50%" r="2%" fill="#94b4e4"/>`).join("")}</svg>`;
  element.src ||= `data:image/svg+xml,${encodeURIComponent(blank)}`;
  return element;
}

/** @param {Piece} piece */
export function gather({ id, png, first, last }) {
  arriving = first ? png : arriving + png;
  if (!last) return;
  for (const element of document.querySelectorAll("img")) {
    if (element.dataset.picture !== id) continue;
    element.src = `data:image/png;base64,${arriving}`;
    element.classList.remove("awaited");
  }
  arriving = "";
}
