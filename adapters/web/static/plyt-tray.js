// Above the mountain: the dice, a counting child's dots, and the card that has been turned.

import { button, fill, h, words } from "./dom.js";
import { Motion } from "./motion.js";
import { Stage } from "./stage.js";

/** @import { Item, Layout, SpriteItem } from "./frames.js" */
/** @import { Sound } from "./sound.js" */

const TUMBLE = 420; // ms. The question is in the message too, and can be answered meanwhile.
export const TURN = 700; // ms for a card to turn over
const LOWEST = 190; // so that a line of words is not blown up to the height of a die
const EDGE = 8;

export class Tray {
  #dice = new Stage();
  #card = new Stage();
  #dots = h("div.dots", { role: "group" });
  element = h("div.tray", h("div.dice", this.#dice.element, this.#dots), this.#card.element);
  #motion = new Motion();
  /** @type {string | null} The faces of the red dice and the numbers, as they last lay. */
  #roll = null;
  #asking = false;
  /** @type {Layout} */
  #layout = cropped([]);

  /** @param {Sound} sound */
  constructor(sound) {
    this.sound = sound;
    this.#card.element.classList.add("turned");
    // The mountain's description covers them.
    for (const { element } of [this.#dice, this.#card]) element.setAttribute("aria-hidden", "true");
    this.#dice.listeners.push(() => this.#landed());
    new ResizeObserver(() => this.#placeDots()).observe(this.#dice.element);
  }

  /**
   * @param {Item[]} dice
   * @param {Item[]} card
   * @param {boolean} touchable
   */
  show(dice, card, touchable) {
    this.#motion.cut();
    this.#layout = cropped(dice);
    const dots = sprites(dice, "dot");
    this.element.dataset.rows = String(new Set(dots.map(({ box }) => box[1])).size);
    this.#dice.show(this.#layout);
    this.#card.element.hidden = card.length === 0;
    this.#card.show(cropped(card));
    this.#drawDots(touchable ? dots.length : 0);
  }

  clear() {
    this.#motion.cut();
    this.#roll = null;
    this.#dice.clear();
    this.#card.clear();
  }

  /** @param {number} delay Until then, the card lies face down. */
  turnCard(delay) {
    const { element, shown } = this.#card;
    const [back, face] = ["card/back", "card/face"].map((id) => shown.get(id)?.element);
    if (!back || !face) return;
    this.#motion.play(element, { scale: [1, 2, 2, 2, 1] }, TURN + 300, delay, "ease-in-out");
    this.#motion.play(back, { opacity: [1, 1], scale: ["1 1", "0 1"] }, TURN / 3, delay, "ease-in");
    this.#motion.play(face, { scale: ["0 1", "1 1"] }, TURN / 3, delay + TURN / 3, "ease-out");
    this.#motion.after(delay, () => this.sound("card"));
  }

  /** Each die keeps its own face all the way, so it shows no number that was not rolled. */
  #landed() {
    const dice = sprites(this.#layout.items, "die");
    const asking = this.#layout.items.some((item) => item.is === "sprite" && isBlank(item));
    // Dice that have been answered lie still, though the Master may be turned face up.
    const roll = dice.map(({ label }) => label).join();
    const isNew = this.#roll !== null && (asking || (!this.#asking && roll !== this.#roll));
    [this.#roll, this.#asking] = [roll, asking];
    if (!isNew || dice.length === 0) return;
    this.sound("roll");
    dice.forEach(({ id }, n) => {
      const element = this.#dice.shown.get(id)?.element;
      const spin = n % 2 ? -1 : 1;
      const transform = [
        `translate(${-60 * spin}%, -45%) rotate(${-320 * spin}deg) scale(0.6)`,
        `translate(${-14 * spin}%, 4%) rotate(${-70 * spin}deg) scale(1)`,
        `translate(${-4 * spin}%, -9%) rotate(${-14 * spin}deg) scale(1.04)`,
        "none",
      ];
      if (element) this.#motion.play(element, { transform }, TUMBLE - 20 * (n % 3), 0, "ease-out");
    });
  }

  /**
   * Each takes the next number when it is touched, and only once.
   * @param {number} count
   */
  #drawDots(count) {
    let counted = 0;
    /** @param {Event} event */
    const touch = ({ currentTarget: dot }) => {
      if (!(dot instanceof HTMLElement) || dot.textContent) return;
      this.sound("hop", counted++);
      fill(dot, h("span", String(counted)));
      dot.setAttribute("aria-pressed", "true");
      dot.setAttribute("aria-label", `${words.dot} ${counted}`);
      this.#motion.play(dot, { scale: [1.35, 1] }, 220);
    };
    // On the way down, since a child who counts quickly must not have to wait for each to settle.
    const properties = { "aria-label": words.dot, "aria-pressed": "false", onpointerdown: touch };
    this.#dots.setAttribute("aria-label", words.dots);
    this.#dots.hidden = count === 0;
    fill(
      this.#dots,
      Array.from({ length: count }, () => button("", touch, "key.dot", properties)),
    );
    this.#placeDots();
  }

  #placeDots() {
    const { width, height, items } = this.#layout;
    const { clientWidth, clientHeight } = this.#dice.element;
    const scale = Math.min(clientWidth / width, clientHeight / height);
    const [left, top] = [(clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2];
    sprites(items, "dot").forEach(({ box: [x, y, size] }, n) => {
      const dot = this.#dots.children[n];
      if (!(dot instanceof HTMLElement)) return;
      dot.style.left = `${left + x * scale}px`;
      dot.style.top = `${top + y * scale}px`;
      dot.style.setProperty("--size", `${size * scale}px`);
    });
  }
}

/** @type {(item: SpriteItem) => boolean} What only an open question has. */
const isBlank = ({ kind, label }) => kind === "dot" || label.endsWith("?");

/** @type {(items: Item[], kind?: string) => SpriteItem[]} */
const sprites = (items, kind) =>
  items.flatMap((item) => (item.is === "sprite" && item.kind === (kind ?? item.kind) ? item : []));

/**
 * A picture of these items and no more, so that it can be shown as large as possible.
 * @param {Item[]} items
 * @returns {Layout}
 */
function cropped(items) {
  const all = sprites(items);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const start = Math.min(...all.map(({ box }) => box[axis]));
    const length = Math.max(...all.map(({ box }) => box[axis] + box[axis + 2])) - start;
    const room = Math.max(length + 2 * EDGE, LOWEST);
    return [start - (room - length) / 2, room];
  });
  /** @type {Item[]} */
  const moved = all.map(({ box: [x, y, across, down], ...item }) => ({
    ...item,
    box: [x - left, y - top, across, down],
  }));
  return { alt: "", width, height, items: moved };
}
