// One rule for the whole page: a control that has just appeared, moved or been tapped takes no tap.
// That tap was meant for whatever was there before.
//
// A control is known as a person knows it, by its label and its place, so redrawing it changes
// nothing. A keypad's keys may be tapped twice running. Keyboards and screen readers aim at a
// control and not at a place, so they never have to wait. Nor do a game's pieces, which move all
// the time, and whose every tap can be taken back.

const SETTLING = 400; // ms: longer than a double tap, and shorter than reading and aiming
const NUDGE = 10; // px by which a control may shift and still be in the same place
const CONTROLS = "a, button:not(.piece), input, label, select, textarea, dialog"; // for its backdrop
const ONE_TAP = "a, button:not(.key, .piece)";

/** @typedef {{ label: string, edges: number[], since: number }} Spot */

/** @type {Map<Element, Spot>} */
let spots = new Map();
/** @type {number | null} When the finger that has yet to click came down. */
let downAt = null;
/** @type {Element | null} The control whose click is being handled. */
let clicked = null;
let takenAt = -Infinity;
/** @type {Set<Element>} Some may be out of the document for a while. */
const held = new Set();

export function guardTaps() {
  const changes = { subtree: true, childList: true, attributeFilter: ["class", "hidden", "open"] };
  new MutationObserver(survey).observe(document.body, changes);
  document.addEventListener("load", survey, true); // a picture takes up its room
  document.fonts.addEventListener("loadingdone", survey);
  addEventListener("resize", survey);

  addEventListener("pointerdown", notePointer, true);
  addEventListener("pointercancel", notePointer, true);
  addEventListener("mousedown", onPress, true); // which would move the focus, or close a sheet
  addEventListener("click", onPress, true);
  addEventListener("keydown", onKey, true);
}

/** The control that is being clicked, if any, looks pressed and is deaf until `release`. */
export function hold() {
  if (!clicked) return;
  clicked.setAttribute("aria-disabled", "true");
  held.add(clicked);
}

export function release() {
  for (const control of held) control.removeAttribute("aria-disabled");
  held.clear();
}

/** Note where each control that can be reached is, and since when. */
function survey() {
  const since = performance.now();
  const before = spots;
  const replaced = [...before].flatMap(([control, spot]) => (control.isConnected ? [] : [spot]));
  const layer = document.querySelector("dialog[open]") ?? document.body;
  spots = new Map();
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (!(control instanceof HTMLElement && layer.contains(control) && control.offsetWidth))
      continue;
    const here = { label: control.textContent, edges: edgesOf(control), since };
    const own = before.get(control);
    spots.set(control, (own ? [own] : replaced).find((was) => isSame(was, here)) ?? here);
  }
}

/**
 * In the layout, which neither scrolling nor an animation changes.
 * @param {HTMLElement} control
 */
function edgesOf(control) {
  let [left, top] = [0, 0];
  /** @type {Element | null} */
  let each = control;
  for (; each instanceof HTMLElement; each = each.offsetParent) {
    left += each.offsetLeft;
    top += each.offsetTop;
  }
  return [left, top, left + control.offsetWidth, top + control.offsetHeight];
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function isSame(a, b) {
  return a.label === b.label && a.edges.every((edge, at) => Math.abs(edge - b.edges[at]) <= NUDGE);
}

/** @param {PointerEvent} event */
function notePointer(event) {
  downAt = event.type === "pointerdown" ? event.timeStamp : null;
}

/** @param {MouseEvent} event */
function onPress(event) {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest(CONTROLS) ?? event.target;
  const spot = spots.get(control);
  // A second click beside every control would still take the keyboard from the next move.
  const since = spot?.since ?? takenAt;
  const tooSoon = event.detail > 0 && downAt !== null && downAt - since < SETTLING;
  const refused = tooSoon || held.has(control);
  if (refused) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  if (event.type !== "click") return;
  downAt = null;
  // A refused tap starts the wait again, so that a third tap does no more than the second.
  if (spot && (refused || control.matches(ONE_TAP))) spot.since = performance.now();
  if (!refused && control.matches(ONE_TAP)) take(control);
}

/** @param {Element} control */
function take(control) {
  takenAt = performance.now();
  control.animate({ filter: ["brightness(0.75)", "none"] }, SETTLING);
  clicked = control;
  setTimeout(() => {
    clicked = null;
  });
}

/**
 * The focus moves on to the next move, which an Enter that is still held down would make too.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
