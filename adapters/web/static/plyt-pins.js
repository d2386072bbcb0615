// What can be tapped on the mountain. Each pin is as wide as a finger, however small its square.

import { button, fill, h } from "./dom.js";
import { apart } from "./motion.js";

/** @import { Child } from "./dom.js" */
/** @import { Point } from "./motion.js" */

/**
 * @typedef {object} Pin
 * @property {Point} at In the window.
 * @property {Child} label
 * @property {() => unknown} choose
 * @property {boolean} [spare] It is left out if it has no room where it belongs.
 */

const WIDE = 54; // px, with a gap

/**
 * The message's own buttons do the same, and are the way for a keyboard or a screen reader.
 * @param {HTMLElement} window
 * @param {Pin[]} pins
 */
export function drawPins(window, pins) {
  const needed = pins.filter(({ spare }) => !spare);
  /** @type {Point} */
  const size = [window.clientWidth, window.clientHeight];
  const places = spreadOut(
    needed.map(({ at }) => at),
    size,
  );
  for (const pin of pins.filter(({ spare }) => spare)) {
    if (pin.at.some((along, axis) => along < WIDE / 2 || along > size[axis] - WIDE / 2)) continue;
    if (places.some((place) => apart(place, pin.at) < WIDE)) continue;
    needed.push(pin);
    places.push(pin.at);
  }
  const made = needed.map(({ label, choose, spare }, n) =>
    placed(button(label, choose, spare ? "pin.spare" : "pin", { tabindex: -1 }), places[n]),
  );
  fill(window, made.length > 0 && h("div", { "aria-hidden": "true" }, made));
}

/**
 * @param {HTMLElement} pin
 * @param {Point} at
 */
export function placed(pin, [x, y]) {
  [pin.style.left, pin.style.top] = [`${x}px`, `${y}px`];
  return pin;
}

/**
 * Any two that overlap push each other away, and none leaves the window.
 * @param {Point[]} points
 * @param {Point} size
 */
function spreadOut(points, size) {
  // Two on one spot must have some way to go.
  const places = points.map(([x, y], n) => /** @type {Point} */ ([x + n / 50, y + (n % 2) / 99]));
  for (let round = 0; round < 40; round++) {
    for (const one of places) {
      for (const other of places.filter((each) => each !== one)) {
        const distance = apart(one, other) || 1;
        const push = Math.max(0, WIDE - distance) / distance / 2;
        for (const axis of [0, 1]) {
          const shift = (one[axis] - other[axis]) * push;
          one[axis] += shift;
          other[axis] -= shift;
        }
      }
      for (const axis of [0, 1]) {
        one[axis] = Math.max(WIDE / 2, Math.min(size[axis] - WIDE / 2, one[axis]));
      }
    }
  }
  return places;
}
