// The time left. Only the server's clock counts; this one shows it.

import { h, words } from "./dom.js";

const WARNING = 10; // seconds

let origin = performance.timeOrigin;

/** In seconds. It never goes back, and unlike `performance` it counts a time asleep. */
export function now() {
  origin = Math.max(origin, Date.now() - performance.now());
  return (origin + performance.now()) / 1000;
}

export class Countdown {
  #bar = h("div.sand");
  #number = h("span", { role: "timer" });
  element = h("div.countdown", { hidden: "" }, h("div.glass", this.#bar), this.#number);
  #timer = 0;
  #total = 0;
  #seconds = 0;
  #started = Infinity;
  #stopped = Infinity;

  /** @param {() => unknown} warn */
  constructor(warn) {
    this.warn = warn;
  }

  /**
   * @param {number | null} seconds
   * @param {boolean} held It stands still until `start`.
   */
  set(seconds, held) {
    clearInterval(this.#timer);
    const fresh = this.element.hidden;
    this.element.hidden = seconds == null;
    if (seconds == null) return;
    // Another message in the same turn carries on from where the bar has got to.
    if (fresh || Math.abs(seconds - this.#left()) > 2) this.#total = seconds;
    this.#seconds = seconds;
    this.#started = held ? Infinity : now();
    this.#number.setAttribute("aria-label", words["time-left"]);
    this.#timer = setInterval(() => this.#tick(), 200);
    this.#tick();
  }

  /** @param {number} at The earliest counts. */
  start(at) {
    this.#started = Math.min(this.#started, at);
    this.#tick();
  }

  /** An answer counts from when it was made. With no time, the countdown runs on. */
  stop(at = Infinity) {
    this.#stopped = at;
  }

  #left() {
    const gone = Math.max(0, Math.min(now(), this.#stopped) - this.#started);
    return Math.max(0, this.#seconds - gone);
  }

  #tick() {
    const left = this.#left();
    const whole = Math.ceil(left);
    const minutes = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    const shown = whole < 100 ? String(whole) : minutes;
    if (shown !== this.#number.textContent) {
      this.#number.textContent = shown;
      if (whole === WARNING && this.#total > WARNING + 2) this.warn();
    }
    this.#bar.style.width = `${Math.min(100, (100 * left) / (this.#total || 1))}%`;
    this.element.classList.toggle("low", whole <= WARNING);
  }
}
