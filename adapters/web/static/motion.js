// Movement for any picture. The picture is in its final state first, so stopping loses nothing.

/** @typedef {[x: number, y: number]} Point */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const isCalm = () => calm.matches || document.hidden;

/** @type {(box: number[]) => Point} */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(one: Point, other: Point) => number} */
export const apart = ([x, y], [across, down]) => Math.hypot(x - across, y - down);

/** Everything that one picture sets moving, so that the next can cut it short. */
export class Motion {
  /** @type {Set<Animation>} */
  #running = new Set();
  /** @type {number[]} */
  #timers = [];

  cut() {
    for (const animation of this.#running) animation.cancel();
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#running.clear();
  }

  /**
   * Until `delay` is over, the element is as in the first frame.
   * @param {Element} element
   * @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} duration In ms, like `delay`.
   */
  play(element, frames, duration, delay = 0, easing = "linear") {
    if (isCalm()) return;
    this.#running.add(element.animate(frames, { duration, delay, easing, fill: "backwards" }));
  }

  /**
   * @param {number} delay
   * @param {() => unknown} then
   */
  after(delay, then) {
    this.#timers.push(setTimeout(then, delay));
  }

  /**
   * The element hops through each stop in turn, and ends where it belongs, at the last.
   * @param {HTMLElement} element
   * @param {{ at: Point, leaves: number, lands: number }[]} stops The first is where it starts.
   */
  hop(element, stops) {
    const { at: home, lands: end } = stops[stops.length - 1];
    /** @type {(at: Point, time: number, lift?: number, easing?: string) => Keyframe} */
    const frame = ([x, y], time, lift = 0, easing = "ease-out") => ({
      transform: `translate(${x - home[0]}px, ${y - home[1] - 26 * lift}px) scale(${1 + lift / 4})`,
      offset: Math.min(1, time / end),
      easing,
    });
    const frames = stops.slice(1).flatMap(({ at, leaves, lands }, n) => {
      const from = stops[n].at;
      /** @type {Point} */
      const top = [(from[0] + at[0]) / 2, (from[1] + at[1]) / 2];
      return [
        frame(from, leaves),
        frame(top, (leaves + lands) / 2, 1, "ease-in"),
        frame(at, lands),
      ];
    });
    this.play(element, [frame(stops[0].at, 0), ...frames], end);
  }
}
