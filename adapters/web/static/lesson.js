// A lesson's overview: each table's progress is a bar, which grows to where its game has got.

import { h } from "./dom.js";
import { Motion } from "./motion.js";

/** @import { Board } from "./board.js" */
/** @import { Message } from "./frames.js" */

const BAR = /^(▰*)(▱*)/; // as the message spells it
const GROW = 900; // ms

export class LessonPlug {
  #motion = new Motion();
  /** @type {Map<string, string>} By table. */
  #widths = new Map();

  /** @param {Board} board */
  constructor({ side }) {
    this.side = side;
  }

  /** @param {Message} message */
  show({ lesson }) {
    const before = this.#widths;
    this.#widths = new Map();
    this.#motion.cut();
    for (const table of lesson ? this.side.querySelectorAll(".now p > strong") : []) {
      const text = table.previousSibling;
      const [bar, done] = BAR.exec(text?.nodeValue ?? "") ?? [];
      if (!(bar && text instanceof Text)) continue;
      const width = `${Math.round((100 * done.length) / bar.length)}%`;
      const filled = h("span");
      filled.style.width = width;
      text.deleteData(0, bar.length);
      text.before(h("span.track", { role: "img", "aria-label": width }, filled));
      const was = before.get(table.textContent) ?? width;
      this.#widths.set(table.textContent, width);
      if (was !== width) this.#motion.play(filled, { width: [was, width] }, GROW, 0, "ease-out");
    }
  }
}
