// A teacher's tools.

import { button, fill, h, words } from "./dom.js";
import { spaced } from "./door.js";
import { keepingFocus } from "./message.js";
import { Pupils } from "./pupils.js";
import { printButton, qr } from "./share.js";
import { showClass, showKeys } from "./teacher.js";

/** @import { Card, Hello, Keys, Pupil, Room, Send } from "./frames.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Sheet } from "./sheet.js" */

const COMMANDS = ["sprint", "homework", "roster", "report", "leaderboard", "screen"];

export class Desk {
  element = h("nav.desk");
  /** @type {Room[]} */
  #rooms = [];
  toSee = 0; // on the register
  #here = "";
  /** @type {Hello | null} */
  me = null;
  #pupils;

  /**
   * @param {Sheet} sheet
   * @param {Menu} menu
   * @param {Send} send
   */
  constructor(sheet, menu, send) {
    this.sheet = sheet;
    this.menu = menu;
    this.send = send;
    this.#pupils = new Pupils(sheet, send);
  }

  draw({ rooms = this.#rooms, here = this.#here } = {}) {
    [this.#rooms, this.#here] = [rooms, here];
    /** @param {string[]} room */
    const watch = ([id, name]) => {
      const current = name === here;
      const go = () => this.send({ do: "watch", id });
      return button(name || words["whole-class"], go, current ? "chosen" : "plain", {
        "aria-current": current,
      });
    };
    const rekey = () => this.send({ do: "new-keys" });
    const { me, sheet } = this;
    const tools = [
      me &&
        button(h("bdi", me.className ?? words["my-classes"]), () => showClass(sheet, me), "chosen"),
      button(words.pupils, () => this.#pupils.open()),
      button(
        this.toSee ? `${words.register} · ${this.toSee}` : words.register,
        () => this.menu.run("register"),
        this.toSee ? "primary" : "plain",
      ),
      COMMANDS.map((name) => button(words[name], () => this.menu.run(name))),
      !me?.cover &&
        button(words.keys, () =>
          this.sheet.confirm(words["new-keys"], words["new-keys-about"], rekey),
        ),
    ];
    const places = (rooms.length > 0 || here) && h("div.places", [["", ""], ...rooms].map(watch));
    this.element.setAttribute("aria-label", words.teachers);
    keepingFocus(this.element, () => fill(this.element, h("div", tools), places));
  }

  /** @param {Keys} keys */
  showKeys(keys) {
    showKeys(this.sheet, keys);
  }

  /** @param {Pupil[]} pupils */
  showPupils(pupils) {
    this.#pupils.update(pupils);
  }

  /** Nothing that was sent is still waiting for its answer. */
  settle() {
    this.#pupils.settle();
  }

  reconnected() {
    this.#pupils.refresh();
  }

  /** @param {Card[]} pupils */
  showCards(pupils) {
    /** @param {Card} card */
    const card = ({ name, code, link }) =>
      h(
        "div.code-card",
        qr(link),
        h("div", h("h3", name), h("small", words["your-code"]), h("p.code", spaced(code))),
        h("p.url", link.url.split("#")[0]),
      );
    const local = pupils[0]?.link.local && h("p.aside", words["only-here"]);
    const cards = h("div.code-cards.printable", pupils.map(card));
    this.sheet.open("cards", words["code-cards"], local, printButton(), cards);
  }
}
