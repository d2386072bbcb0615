// The player's flipped Bugz, as a row of buttons. One that is on the board leaves its outline.

import { button, fill, h, words } from "./dom.js";
import { shown } from "./draft.js";

/** @import { Bug, Draft } from "./draft.js" */
/** @import { Holding } from "./laying.js" */

const MOST_APART = 7; // a phone's row. In a larger hand, equal Bugz are piled up

export class Hand {
  element = h("div.hand", { role: "group" });
  /** @type {Map<HTMLElement, Bug[]>} */
  #piles = new Map();

  /**
   * @param {(name: string | number) => HTMLElement} sprite
   * @param {(bug: Bug, click: Event) => unknown} tap
   * @param {(bug: Bug, down: PointerEvent) => unknown} press
   */
  constructor(sprite, tap, press) {
    this.sprite = sprite;
    this.tap = tap;
    this.press = press;
  }

  /** @param {Draft} draft */
  deal({ hand }) {
    const faces = [...new Set(hand.map(({ face }) => face))];
    const piles =
      hand.length > MOST_APART
        ? faces.map((each) => hand.filter(({ face }) => face === each))
        : hand.map((bug) => [bug]);
    this.#piles = new Map(piles.map((pile) => [this.#made(pile), pile]));
    this.element.setAttribute("aria-label", words["lay-hand"]);
    fill(this.element, [...this.#piles.keys()]);
  }

  /** @param {Holding} holding */
  draw({ held, carried, pointed }) {
    for (const [element, pile] of this.#piles) {
      const here = pile.filter((bug) => !bug.cell && bug !== carried);
      const isPointed = pile.some((bug) => pointed.bugz.has(bug));
      const label = [
        isPointed && words["lay-pointed"],
        here.length === 0 && words["lay-take-back"],
        shown(topOf(pile)),
        here.length > 1 && `(${here.length})`,
      ];
      element.setAttribute("aria-label", label.filter(Boolean).join(" "));
      element.setAttribute("aria-pressed", String(here.some((bug) => bug === held)));
      element.toggleAttribute("data-pointed", isPointed);
      element.dataset.left = String(here.length);
    }
  }

  focus() {
    const left = [...this.#piles].find(([, pile]) => pile.some(({ cell }) => !cell));
    left?.[0].focus({ preventScroll: true });
    return Boolean(left);
  }

  /** @param {Bug[]} pile */
  #made(pile) {
    const { face } = pile[0];
    const tap = (/** @type {Event} */ click) => this.tap(topOf(pile), click);
    const element = button(this.sprite(face), tap, "piece", { "data-face": face });
    element.onpointerdown = (down) => this.press(topOf(pile), down);
    return element;
  }
}

/** @param {Bug[]} pile The next to be laid, or else the last that was. */
const topOf = (pile) => pile.find(({ cell }) => !cell) ?? pile[pile.length - 1];
