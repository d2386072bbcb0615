// The tray: the numbers that a link has gathered, which the player puts in order with the signs.

import { button, fill, h, words } from "./dom.js";
import { isBug, isGap, shown } from "./draft.js";
import { carry, isTap } from "./drag.js";
import { NAMES, Typing } from "./typing.js";

/** @import { Bug, Draft, Part } from "./draft.js" */

export class Tray {
  #line = h("div.line", { role: "group" });
  #advice = h("p.advice", { "aria-hidden": true });
  #waiting = h("div.gathered", { role: "group" });
  #signs = h("div.keys.signs", { role: "group" });
  #slot = h("div.slot", this.#line, this.#advice, this.#waiting);
  #call;
  element;
  /** The question about a ★, which takes the place of the hand and the tray. */
  question = h("div.question");
  /** @type {Draft | undefined} */
  #draft;

  /**
   * @param {(said?: string) => unknown} changed
   * @param {() => unknown} call
   */
  constructor(changed, call) {
    this.changed = changed;
    this.#call = button("", (click) => isTap(click) && call(), "piece.primary.call");
    this.element = h("div.tray", this.#slot, this.#signs, this.#call);
  }

  /** @param {Draft} draft */
  open(draft) {
    this.#draft = draft;
    const { signs, step, row } = draft.laying;
    this.element.dataset.kind = step ? (row.length > 0 ? "race" : "run") : `signs-${signs.length}`;
    this.#call.textContent = words[row.length > 0 ? "lay-shout" : "lay-call"];
    this.#line.setAttribute("aria-label", words["lay-calculation"]);
    this.#waiting.setAttribute("aria-label", words["lay-gathered"]);
    this.#signs.setAttribute("aria-label", words["lay-signs"]);
    /** @param {string} sign */
    const key = (sign) =>
      button(
        sign,
        (click) => (isTap(click) || "()".includes(sign)) && this.add(sign),
        "piece.key.sign",
        {
          "aria-label": words[NAMES[sign]],
          "data-sign": sign,
        },
      );
    fill(this.#signs, signs.map(key));
    fill(this.question);
  }

  /** @param {string} advice What to do next, for as long as there is room to say so. */
  draw(advice) {
    const draft = this.#draft;
    if (!draft) return;
    const waiting = draft.laying.step ? [] : draft.waiting;
    const hadFocus = this.#slot.contains(document.activeElement);
    fill(
      this.#line,
      draft.line.map((part, at) => this.#chip(draft, part, at)),
    );
    fill(
      this.#waiting,
      waiting.map((bug) => this.#chip(draft, bug, -1)),
    );
    this.#advice.textContent = draft.line.length > 0 || waiting.length > 4 ? "" : advice;
    this.#slot.classList.remove("crowded");
    this.#slot.classList.toggle("crowded", this.#slot.scrollWidth > this.#slot.clientWidth);
    const isSaid = draft.laying.step ? draft.loose.length > 1 : draft.line.includes("=");
    this.#call.toggleAttribute("data-ready", isSaid && waiting.length === 0);
    if (hadFocus) this.focus();
  }

  focus() {
    const next = this.#waiting.querySelector("button") ?? this.#call;
    next.focus({ preventScroll: true });
  }

  /** @param {Bug | string} part */
  add(part) {
    this.#named(part, () => this.#draft?.add(part));
  }

  /**
   * @param {Bug} star
   * @param {() => unknown} answered
   * @param {() => unknown} [cancelled]
   */
  ask(star, answered, cancelled = () => this.changed()) {
    const draft = this.#draft;
    if (!draft) return;
    const most = draft.laying.mostNamed;
    const hadFocus = this.element.parentElement?.contains(document.activeElement);
    /** @param {() => unknown} then */
    const close = (then) => {
      fill(this.question);
      then();
      if (hadFocus) this.focus();
    };
    const title = h("p", { role: "alert" }, h("strong", words["lay-star"]));
    const typing = new Typing((_, text) => {
      if (!/^\d+$/.test(text) || Number(text) > most) {
        fill(title, h("strong", `${words["lay-star-range"]} 0–${most}`));
        return false;
      }
      draft.name(star, Number(text));
      close(answered);
      return true;
    });
    typing.set({ label: words["lay-star"], example: "★ =", pad: "digits" });
    const cancel = button("✕", () => close(cancelled), "close", { "aria-label": words.cancel });
    typing.element.querySelector(".entry")?.prepend(cancel);
    this.question.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault(); // in practice, it would close the sheet too
      close(cancelled);
    };
    fill(this.question, title, typing.element);
    typing.focus();
  }

  /**
   * Do something with a part, once it is known what it stands for.
   * @param {Part} part
   * @param {() => unknown} act
   */
  #named(part, act) {
    const done = () => {
      act();
      this.changed(this.#draft?.calculation);
    };
    if (isBug(part) && part.number === null) this.ask(part, done);
    else done();
  }

  /**
   * @param {Draft} draft
   * @param {Part} part
   * @param {number} at Its place in the calculation, or -1 while it waits.
   */
  #chip(draft, part, at) {
    const text = isBug(part) ? shown(part) : isGap(part) ? "" : part;
    const name = isGap(part) ? words["lay-gap"] : (words[NAMES[text]] ?? text);
    const toggle = () => {
      if (at < 0 && isBug(part)) return this.add(part);
      draft.remove(at);
      return this.changed(draft.calculation || words["lay-order"]);
    };
    const own = isBug(part) && draft.hand.includes(part);
    const kind = isBug(part) ? (own ? "own" : "met") : isGap(part) ? "gap" : "sign";
    const chip = button(text, (click) => isTap(click) && toggle(), `piece.chip.${kind}`, {
      "aria-label": at < 0 ? name : `${name}: ${words["lay-take-out"]}`,
      "data-at": at,
    });
    /** @param {PointerEvent | null} pointer */
    const drop = (pointer) => {
      const under = pointer && document.elementFromPoint(pointer.clientX, pointer.clientY);
      const to = Number(under?.getAttribute("data-at") ?? -1);
      if (to >= 0 && to !== at) this.#named(part, () => draft.move(part, at, to));
      // One that is only moved along the tray goes to the end of what is there.
      else if (at >= 0 && to < 0 && this.#slot.contains(under) && !isGap(part)) {
        draft.line.splice(at, 1);
        this.add(part);
      } else if (pointer) toggle();
    };
    chip.onpointerdown = (down) => carry(down, { lift: () => h(`div.chip.${kind}`, text), drop });
    return chip;
  }
}
