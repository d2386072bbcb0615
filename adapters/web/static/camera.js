// A view of something larger than its frame, moved by dragging, pinching and the wheel.

/** @import { Point } from "./hexes.js" */
/** @typedef {{ x: number, y: number, scale: number }} View `x, y` is the origin, in the frame. */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Area */
/** @typedef {{ clientX: number, clientY: number }} Pointer */

export const SLOP = 10; // px that a finger may slide and still have tapped
const GLIDE = 350; // ms
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => stillness.matches || document.hidden;

/**
 * Chrome takes a quick drag for a fling, though nothing scrolls, and spends the next tap on it.
 * @param {EventTarget | null} target
 * @param {() => unknown} isDragging
 * @param {AbortSignal} [signal]
 */
export function stopFlings(target, isDragging, signal) {
  /** @param {Event} move */
  const stop = (move) => isDragging() && move.cancelable && move.preventDefault();
  target?.addEventListener("touchmove", stop, { passive: false, signal });
}

export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** When the view was last moved by hand. */
  movedAt = -Infinity;
  /** The last press moved the view, so its click is no tap. */
  slid = false;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #pans = true;
  #gliding = 0;

  /**
   * @param {HTMLElement} frame
   * @param {(view: View) => unknown} show
   * @param {(view: View, about: Point) => View} limit The nearest view that is allowed.
   */
  constructor(frame, show, limit) {
    this.frame = frame;
    this.show = show;
    this.limit = limit;
    stopFlings(frame, () => this.slid);
  }

  get isHeld() {
    return this.#fingers.size > 0;
  }

  /**
   * A pointer's place in the frame.
   * @param {Pointer} pointer
   * @returns {Point}
   */
  inFrame({ clientX, clientY }) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /**
   * What is under a pointer, in the coordinates of the thing that is viewed.
   * @param {Pointer} pointer
   * @returns {Point}
   */
  under(pointer) {
    const [[across, down], { x, y, scale }] = [this.inFrame(pointer), this.view];
    return [(across - x) / scale, (down - y) / scale];
  }

  /**
   * @param {PointerEvent} down
   * @param {boolean} pans Whether this finger alone may move the view. Two always pinch.
   */
  grab(down, pans = true) {
    this.#pans = pans || !down.isPrimary;
    if (down.isPrimary) this.#fingers.clear(); // in case a release was never reported
    this.slid = this.isHeld;
    this.#fingers.set(down.pointerId, this.inFrame(down));
    addEventListener("pointermove", this.#slide);
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, this.#release);
    }
  }

  /** @param {WheelEvent} event */
  wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A trackpad's pinch comes as small turns of the wheel, with Ctrl.
    const turned = Math.max(-120, Math.min(120, pixels * (event.ctrlKey ? 5 : 1)));
    this.zoom(2 ** (-turned / 350), this.inFrame(event), [-event.deltaX, 0]);
  }

  /**
   * @param {number} by
   * @param {Point} about
   * @param {Point} [shift]
   */
  zoom(by, about, [right, down] = [0, 0], glide = false) {
    const view = scaled(this.view, this.view.scale * by, about);
    this.movedAt = performance.now();
    this.go(this.limit({ ...view, x: view.x + right, y: view.y + down }, about), glide);
  }

  /** @param {View} to */
  go(to, glide = false) {
    this.stop();
    const [from, began] = [this.view, performance.now()];
    const step = () => {
      const left = glide && !isStill() ? Math.max(0, 1 - (performance.now() - began) / GLIDE) : 0;
      /** @param {keyof View} part */
      const now = (part) => to[part] + (from[part] - to[part]) * left ** 3;
      this.view = { x: now("x"), y: now("y"), scale: now("scale") };
      this.show(this.view);
      if (left) this.#gliding = requestAnimationFrame(step);
    };
    step();
  }

  stop() {
    cancelAnimationFrame(this.#gliding);
  }

  /** @param {PointerEvent} event */
  #slide = (event) => {
    const from = this.#fingers.get(event.pointerId);
    if (!from) return;
    const to = this.inFrame(event);
    if (!this.#pans) {
      this.#fingers.set(event.pointerId, to);
      return;
    }
    if (!this.slid && apart(from, to) < SLOP) return;
    this.slid = true;
    const other = [...this.#fingers.values()].find((each) => each !== from);
    this.#fingers.set(event.pointerId, to);
    const share = other ? 0.5 : 1;
    const by = other ? Math.max(1, apart(to, other)) / Math.max(1, apart(from, other)) : 1;
    const [x, y] = other ?? from;
    const about = /** @type {Point} */ ([(from[0] + x) / 2, (from[1] + y) / 2]);
    this.zoom(by, about, [(to[0] - from[0]) * share, (to[1] - from[1]) * share]);
  };

  /** @param {PointerEvent} event */
  #release = (event) => this.#fingers.delete(event.pointerId);
}

/** @type {(one: Point, other: Point) => number} */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * At another scale, with the same thing at the point `about`.
 * @param {View} view
 * @param {number} scale
 * @param {Point} about
 * @returns {View}
 */
export function scaled(view, scale, [x, y]) {
  const by = scale / view.scale;
  return { x: x + (view.x - x) * by, y: y + (view.y - y) * by, scale };
}

/** @type {(area: Area) => Point} */
export const middleOf = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];

/**
 * The scale at which an area just fits the room.
 * @type {(area: Area, room: Area) => number}
 */
export const fitting = (area, room) =>
  Math.min(
    (room.right - room.left) / (area.right - area.left),
    (room.bottom - room.top) / (area.bottom - area.top),
  );

/**
 * Moved by as little as will put a small area inside the room, or fill the room with a large one.
 * @param {View} view
 * @param {Area} area
 * @param {Area} room
 * @returns {View}
 */
export function showing({ x, y, scale }, area, room) {
  return {
    x: between(x, room.left - area.left * scale, room.right - area.right * scale),
    y: between(y, room.top - area.top * scale, room.bottom - area.bottom * scale),
    scale,
  };
}

/** @type {(value: number, one: number, other: number) => number} */
export const between = (value, one, other) =>
  Math.max(Math.min(one, other), Math.min(Math.max(one, other), value));
