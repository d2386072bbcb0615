// Colonyz's board in the sheet, where it lasts from one page of practice to the next.

import { Colony } from "./colony.js";
import { fill, h } from "./dom.js";
import { Stage } from "./stage.js";

/** @import { Message, Picture, Send } from "./frames.js" */

export class PracticeBoard {
  scene = new Stage();
  frame = h("div.picture", this.scene.element);
  controls = h("div.stack");
  element = h("div.practice-board", this.frame, this.controls);
  /** @type {Picture | null} */
  picture = null;
  #colony;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    this.#colony = new Colony(this);
  }

  /**
   * Call it once the element is on the page. A refusal is the same page with other words.
   * @param {Message} reply
   * @param {Node[]} rest Its words, buttons and box.
   */
  show(reply, rest) {
    this.picture = reply.picture;
    fill(this.controls, rest);
    this.#colony.show(reply);
    if (reply.picture) this.scene.show(reply.picture);
    this.#colony.reply(reply);
  }

  /** @param {Message} notice */
  refused(notice) {
    this.#colony.reply(notice);
  }

  /** @param {string} text */
  typed(text) {
    return this.#colony.typed(text);
  }

  clear() {
    this.#colony.clear();
    this.scene.clear();
  }
}
