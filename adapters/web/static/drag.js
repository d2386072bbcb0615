// Carrying something with a finger, a pen or the mouse.

import { apart, SLOP, stopFlings } from "./camera.js";

/**
 * @typedef {object} Carrying
 * @property {() => HTMLElement} lift Called once it is a drag and no tap. Gives what is carried.
 * @property {(pointer: PointerEvent) => unknown} [move]
 * @property {(pointer: PointerEvent | null) => unknown} drop Null if it was interrupted.
 */

const DOUBLE = 350; // ms within which a second press on the same place is a slip
let carried = false;
let isSlip = false;
let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };
/** @type {(() => void) | null} */
let interrupt = null;

/** @type {(one: typeof last, other: typeof last) => number} */
const between = (one, other) => apart([one.clientX, one.clientY], [other.clientX, other.clientY]);

addEventListener(
  "pointerdown",
  (event) => {
    isSlip = !carried && event.timeStamp - last.timeStamp < DOUBLE && between(event, last) < 20;
    [last, carried] = [event, false];
  },
  true,
);

/**
 * Not the end of a drag, nor the second half of a double tap. A keyboard's click always is one.
 * @param {Event} click
 */
export const isTap = (click) => isKeyed(click) || !(carried || isSlip);

/** @param {Event} click */
export const isKeyed = (click) => click instanceof MouseEvent && click.detail === 0;

/** Whatever is being carried goes back. */
export const stopCarrying = () => interrupt?.();

/**
 * @param {PointerEvent} down
 * @param {Carrying} carrying
 */
export function carry(down, { lift, move, drop }) {
  if (down.button !== 0) return;
  stopCarrying();
  const listening = new AbortController();
  // A dialog is above everything that is not inside it.
  const layer = document.querySelector("dialog[open]") ?? document.body;
  /** @type {HTMLElement | undefined} */
  let ghost;
  /** @param {PointerEvent | null} pointer */
  const end = (pointer) => {
    listening.abort();
    interrupt = null;
    ghost?.remove();
    if (ghost) drop(pointer);
  };
  /** @type {(type: "pointermove" | "pointerup" | "pointercancel", act: typeof end) => void} */
  const on = (type, act) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && act(event), {
      signal: listening.signal,
    });
  on("pointermove", (pointer) => {
    if (!pointer || (!ghost && between(pointer, down) < SLOP)) return;
    if (!ghost) {
      ghost = lift();
      ghost.classList.add("carried", `by-${down.pointerType}`);
      layer.append(ghost);
      carried = true;
    }
    ghost.style.translate = `${pointer.clientX}px ${pointer.clientY}px`;
    move?.(pointer);
  });
  stopFlings(down.target, () => ghost, listening.signal);
  on("pointerup", end);
  on("pointercancel", () => end(null));
  interrupt = () => end(null);
}
