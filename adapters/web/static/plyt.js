// PLYT on a page. The picture comes in parts, which are arranged here to fill whatever room there
// is: the dice, the mountain and the standings.

import { fill, h, words } from "./dom.js";
import { Mountain } from "./plyt-mountain.js";
import { Tray } from "./plyt-tray.js";
import { sound } from "./sound.js";

/** @import { Board } from "./board.js" */
/** @import { Item, Layout, Message, Picture } from "./frames.js" */

/** @typedef {{ colour: string, name: string, square: number }} Climber */
/** @typedef {[colour: string, start: number, end: number, byLevel: boolean]} Path */
/**
 * The note "climb", from rendering/plyt/page.py.
 * @typedef {object} Climb
 * @property {number} scale Of the squares.
 * @property {Climber[]} climbers
 * @property {string[]} lit Whose turn it is, or who has won.
 * @property {boolean} won
 * @property {boolean} asking
 * @property {boolean} counting
 * @property {boolean} carded The last path, or the choice, is a card's.
 * @property {Path[]} paths
 * @property {[colour: string, square: number][]} options A card's, in the order of its buttons.
 * @property {[square: number, count: number] | null} step The hop that the only button makes.
 */

/**
 * @param {Picture | null} picture
 * @returns {picture is Layout}
 */
export const isClimb = (picture) => Boolean(picture && "items" in picture && climbIn(picture));

/** @param {Layout} picture */
function climbIn({ items }) {
  const note = items.find(({ id }) => id === "board/note climb");
  return /** @type {Climb} */ (note?.is === "note" && note.data);
}

export class Plyt {
  #tray = new Tray((name, step) => this.#sound(name, step));
  #mountain;
  #standings = h("ol.standings");
  element = h("div.plyt");
  /** @type {Layout | null} */
  #picture = null;

  /** @param {(data: string) => unknown} [press] A screen has none. */
  constructor(press) {
    this.press = press;
    this.#mountain = new Mountain(this.#tray, (name, step) => this.#sound(name, step), press);
    fill(this.element, this.#tray.element, this.#mountain.element, this.#standings);
    // A click on it leaves the keyboard on the next move.
    this.element.onmousedown = (event) => event.preventDefault();
    new ResizeObserver(() => {
      const { clientWidth, clientHeight } = this.element;
      this.element.classList.toggle("wide", clientWidth > 600 && clientWidth > 1.2 * clientHeight);
    }).observe(this.element);
  }

  /**
   * Returns its element.
   * @param {Layout} picture
   * @param {Message} message Whose buttons a tap on the mountain stands for.
   */
  show(picture, { buttons }) {
    if (picture !== this.#picture) {
      const [before, climb] = [this.#picture && climbIn(this.#picture), climbIn(picture)];
      this.#picture = picture;
      this.element.classList.toggle("won", climb.won);
      this.#drawStandings(climb, picture.items);
      this.#tray.show(part(picture, "headline"), part(picture, "card"), Boolean(this.press));
      this.#mountain.show(part(picture, "board"), picture.alt, climb);
      if (before) this.#verdict(before, climb);
    }
    this.#mountain.offer(buttons.flat());
    return this.element;
  }

  /** So that the next picture is not taken for a move from this one. */
  clear() {
    this.#picture = null;
    this.#tray.clear();
    this.#mountain.clear();
  }

  /**
   * @param {Climb} before
   * @param {Climb} climb
   */
  #verdict(before, climb) {
    /** @param {Climb} each */
    const square = (each) => each.climbers.find(({ colour }) => colour === before.lit[0])?.square;
    if (climb.won && !before.won) this.#sound("win");
    else if (before.asking && square(climb) !== square(before)) this.#sound("right");
    else if (before.asking && !climb.asking) this.#sound("wrong");
  }

  /**
   * @param {Climb} climb
   * @param {Item[]} items
   */
  #drawStandings({ climbers, lit }, items) {
    const ranked = [...climbers].sort((one, other) => other.square - one.square);
    const plates = ranked.map(({ colour, name, square }) => {
      const token = items.find(({ id }) => id === `standings/token ${colour}`);
      return h(
        "li",
        { "aria-current": lit.includes(colour) },
        token?.is === "sprite" && h("img", { src: token.file, alt: "" }),
        h("bdi", name),
        h("strong", String(square)),
      );
    });
    this.#standings.setAttribute("aria-label", words.standings);
    this.#standings.hidden = climbers.length < 2;
    this.#standings.classList.toggle("many", climbers.length > 3);
    fill(this.#standings, plates);
  }

  /** @type {typeof sound} A game that goes on behind a sheet is silent. */
  #sound(name, step) {
    const sheet = document.querySelector("dialog[open]");
    if (!sheet || sheet.contains(this.element)) sound(name, step);
  }
}

export class PlytPlug {
  #plyt;
  /** @type {Message | null} */
  #message = null;

  /** @param {Board} board */
  constructor(board) {
    const { send } = board;
    this.board = board;
    this.#plyt = new Plyt(send && ((data) => send({ do: "press", data })));
  }

  /** @param {Message} message */
  show(message) {
    const { picture } = this.board;
    this.#message = message;
    if (isClimb(picture) && this.#plyt.element.isConnected) this.#plyt.show(picture, message);
  }

  /** @param {Picture} picture */
  arrange(picture) {
    return isClimb(picture) && this.#message ? this.#plyt.show(picture, this.#message) : null;
  }

  clear() {
    this.#plyt.clear();
  }
}

/**
 * A layer's items, as a picture's own.
 * @param {Layout} picture
 * @param {string} layer
 */
function part({ items }, layer) {
  return items.flatMap((item) => (item.in === layer ? [{ ...item, in: "" }] : []));
}
