// Which part of the mountain is in view. All of it, if that leaves its numbers large enough.

/** @import { Rectangle } from "./frames.js" */
/** @import { Point } from "./motion.js" */

const LEGIBLE = 0.35; // the scale at which a square's number is 12 px
const NEAR = 0.52;
const TOUCHABLE = 0.8; // at which a square is as wide as a finger
const MARGIN = 36; // px, from the centre of what is framed to the edge

/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) =>
  least > most ? (least + most) / 2 : Math.min(most, Math.max(least, value));

export class Camera {
  /** @type {Rectangle} */
  land = [0, 0, 1, 1];
  squareScale = 1;
  /** @type {boolean | null} What the player has asked for, if anything. */
  wantsWhole = null;
  isWhole = true;
  #scale = 1;
  /** @type {Point} Where the summit is in the window. */
  #origin = [0, 0];

  /**
   * @param {HTMLElement} window
   * @param {HTMLElement} world It has the summit at its top left corner.
   */
  constructor(window, world) {
    this.window = window;
    this.world = world;
  }

  /**
   * @param {Point[]} points The first stays in view, and as many of the rest as can.
   * @param {boolean} toTouch They all stay in view, as far apart as fingers need.
   */
  frame(points, toTouch) {
    const size = [this.window.clientWidth, this.window.clientHeight];
    if (!size[0] || !size[1]) return;
    const spans = [0, 1].map((axis) => {
      const along = points.map((point) => point[axis]);
      return [Math.min(...along), Math.max(...along)];
    });
    const whole = Math.min(size[0] / this.land[2], size[1] / this.land[3]);
    const fitting = Math.min(...spans.map(([a, b], axis) => (size[axis] - 2 * MARGIN) / (b - a)));
    const [legible, near, touchable] = [LEGIBLE, NEAR, TOUCHABLE].map((n) => n / this.squareScale);
    const close = this.wantsWhole === false ? Math.max(near, 1.5 * whole) : near;
    let scale = whole;
    if (toTouch && !this.wantsWhole) scale = Math.min(fitting, Math.max(whole, touchable));
    else if (this.wantsWhole === false) scale = close;
    else if (!this.wantsWhole && whole < legible) scale = within(fitting, legible, near);
    scale = Math.max(scale, 0.05);
    const [x, y] = spans.map(([least, most], axis) => {
      const [half, start] = [size[axis] / 2 / scale, this.land[axis]];
      const inland = within((least + most) / 2, start + half, start + this.land[axis + 2] - half);
      const slack = scale === whole ? Infinity : half - MARGIN / scale;
      const [first, last] = toTouch ? [least, most] : [points[0][axis], points[0][axis]];
      return size[axis] / 2 - within(inland, last - slack, first + slack) * scale;
    });
    [this.#scale, this.#origin, this.isWhole] = [scale, [x, y], scale <= whole];
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  /**
   * Where a point of the mountain is in the window, once the camera has come to rest.
   * @param {Point} point
   * @returns {Point}
   */
  project([x, y]) {
    return [this.#origin[0] + x * this.#scale, this.#origin[1] + y * this.#scale];
  }
}
