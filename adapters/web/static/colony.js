// Colonyz's board, at a table or in practice: the view of the Colony, and the means to lay on it.

import { ColonyView, pieceIn } from "./colony-view.js";
import { button, fill, h, words } from "./dom.js";
import { Draft } from "./draft.js";
import { ByHand } from "./laying.js";

/** @import { Laying, Message, Picture, Send } from "./frames.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @typedef {object} Host Whatever shows the board.
 * @property {HTMLElement} element
 * @property {HTMLElement} frame
 * @property {HTMLElement} controls It holds the message's buttons and its answer box.
 * @property {Stage} scene
 * @property {Picture | null} picture
 * @property {Send} [send]
 */

const TYPED = /^[\d(*]$/; // the first key of a calculation
let prefersKeypad = false;

export class Colony {
  #view;
  #byHand;
  #seats = h("div.seats", { role: "group" });
  #switch = button("", () => this.#useKeypad(!prefersKeypad), "key.piece.quiet.mode");
  /** @type {Draft[]} One for each of this person's seats that may lay. Only the race has several. */
  #drafts = [];

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.#view = new ColonyView(host.frame, host.scene, !host.send);
    this.#view.covered = () => this.#covered();
    this.#byHand = host.send && new ByHand(this.#view, host.send);
    this.#byHand?.element.prepend(this.#seats);
    host.element.addEventListener("keydown", (event) => this.#startTyping(event));
  }

  /** @param {Message} message */
  show({ laying = [] }) {
    const { picture } = this.host;
    const layings = this.#byHand && pieceIn(picture, "note sizes") ? laying : [];
    const seat = this.#byHand?.draft?.laying.seat;
    this.#drafts = layings.map((each) => this.#draftFor(each));
    this.#view.show(picture, Boolean(layings[0]?.row.length));
    if (this.#byHand) this.#byHand.picture = picture;
    this.#choose(seat);
    this.#arrange();
  }

  /** @param {Message} message */
  reply({ pointed }) {
    if (pointed?.seat) this.#choose(pointed.seat);
    this.#byHand?.point(pointed);
  }

  clear() {
    this.#drafts = [];
    this.#choose();
    this.#view.show(null, false);
    this.#arrange();
  }

  /** @param {string} text */
  typed(text) {
    return this.#byHand?.typed(text);
  }

  /** @param {Laying} laying What was laid stays for as long as the hand and the Colony do. */
  #draftFor(laying) {
    /** @param {Laying} each */
    const gist = ({ seat, hand, colony, step }) => JSON.stringify([seat, hand, colony, step]);
    const same = this.#drafts.find((draft) => gist(draft.laying) === gist(laying));
    return Object.assign(same ?? new Draft(laying), { laying });
  }

  /** @param {number} [seat] */
  #choose(seat) {
    const drafts = this.#drafts;
    const chosen = drafts.find(({ laying }) => laying.seat === seat) ?? drafts[0] ?? null;
    const hadFocus = this.#seats.contains(document.activeElement);
    this.#byHand?.set(chosen);
    const { picture } = this.host;
    const items = picture && "items" in picture ? picture.items : [];
    /** @param {Draft} draft The race's picture has each player's token, and then their name. */
    const tab = ({ laying }) => {
      const at = items.findIndex(({ id }) => id === `lanes/token ${laying.colour}`);
      const [token, name] = items.slice(at, at + 2);
      if (token?.is !== "sprite" || name?.is !== "sprite") return null;
      const label = [h("img", { src: token.file, alt: "" }), h("span", name.label)];
      const pressed = { "aria-pressed": String(laying === chosen?.laying) };
      return button(label, () => this.#choose(laying.seat), "piece", pressed);
    };
    fill(this.#seats, drafts.length > 1 && drafts.map(tab));
    this.#seats.setAttribute("aria-label", words["lay-seats"]);
    if (hadFocus) this.#byHand?.focus();
  }

  #arrange() {
    const { element, controls, frame } = this.host;
    const laying = this.#drafts.length > 0;
    const began = laying && !element.classList.contains("can-lay");
    element.classList.toggle("can-lay", laying);
    element.classList.toggle("by-hand", laying && !prefersKeypad);
    element.classList.toggle("racing", Boolean(this.#drafts[0]?.row.length));
    const name = words[prefersKeypad ? "lay-by-hand" : "lay-type"];
    Object.assign(this.#switch, { textContent: prefersKeypad ? "🐞" : "⌨", title: name });
    this.#switch.setAttribute("aria-label", name);
    const bench = this.#byHand?.element;
    if (!bench) return;
    if (!laying) for (const each of [bench, this.#switch]) each.remove();
    else if (!controls.contains(bench)) {
      controls.querySelector(".buttons")?.before(bench);
      frame.append(this.#switch);
    }
    // Once the rest of the page has been drawn, and has had its say on the focus.
    queueMicrotask(() => {
      this.#view.refresh();
      const active = document.activeElement;
      if (active === document.body ? began : active?.contains(bench)) this.#byHand?.focus();
    });
  }

  /** @param {boolean} on */
  #useKeypad(on) {
    prefersKeypad = on;
    this.#arrange();
    if (on) this.#box()?.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event Whoever starts to type a calculation may simply go on. */
  #startTyping({ key, target, ctrlKey, metaKey }) {
    const box = this.#box();
    if (!box || target instanceof HTMLInputElement || ctrlKey || metaKey) return;
    if (this.#drafts.length === 0 || !TYPED.test(key)) return;
    if (box.offsetParent) box.focus({ preventScroll: true });
    else this.#useKeypad(true);
  }

  #box() {
    const box = this.host.controls.querySelector(":scope > .typing:not([hidden]) input");
    return box instanceof HTMLElement ? box : null;
  }

  #covered() {
    const board = this.host.frame.getBoundingClientRect();
    const over = [...this.host.controls.querySelectorAll(":is(.tip, .notice):not(:empty)")]
      .map((each) => each.getBoundingClientRect())
      .filter(({ left, height }) => height > 0 && left < board.right);
    return Math.max(0, ...over.map(({ top }) => board.bottom - top));
  }
}
