// Pictures, which come in pieces after their words.

import { h } from "./dom.js";

/** @import { Picture, Piece } from "./frames.js" */

let arriving = ""; // they come one at a time

/**
 * Until the picture comes, the element is blank or keeps the one before, and is marked as awaited.
 * @param {Picture} picture
 */
export function image({ id, alt, width, height }, element = h("img")) {
  element.alt = alt;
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
