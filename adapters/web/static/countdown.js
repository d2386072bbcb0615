// The time left. Only the server's clock counts; this one shows it.

import { h, words } from "./dom.js";

const WARNING = 10; // seconds

export class Countdown {
  #bar = h("div.sand");
  #number = h("span", { role: "timer" });
  element = h("div.countdown", { hidden: "" }, h("div.glass", this.#bar), this.#number);
  #timer = null;
  #total = 0;
  #ends = 0;

  constructor(warn) {
    this.warn = warn;
  }

  set(seconds) {
    clearInterval(this.#timer);
    const fresh = this.element.hidden;
    this.element.hidden = seconds == null;
    if (seconds == null) return;
    // Another message in the same turn carries on from where the bar has got to.
    const ends = performance.now() + seconds * 1000;
    if (fresh || Math.abs(ends - this.#ends) > 2000) this.#total = seconds;
    this.#ends = ends;
    this.#number.setAttribute("aria-label", words["time-left"]);
    this.#timer = setInterval(() => this.#tick(), 200);
    this.#tick();
  }

  #tick() {
    const left = Math.max(0, (this.#ends - performance.now()) / 1000);
    const whole = Math.ceil(left);
    const minutes = `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
    const shown = whole < 100 ? String(whole) : minutes;
    if (shown !== this.#number.textContent) {
      this.#number.textContent = shown;
      if (whole === WARNING && this.#total > WARNING + 2) this.warn?.();
    }
    this.#bar.style.width = `${Math.min(100, (100 * left) / (this.#total || 1))}%`;
    this.element.classList.toggle("low", whole <= WARNING);
  }
}
