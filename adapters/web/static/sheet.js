// What opens over the game, for this device alone: a reply, the menu, a link to share.

import { button, fill, h, words } from "./dom.js";

/** @import { Children } from "./dom.js" */

const LISTENING = 150; // ms. A screen reader reads only what changes in a region that it knows of.

export class Sheet {
  #title = h("h2", { id: "sheet-title" });
  #close = button("✕", () => this.close(), "close");
  #body = h("div.sheet-body", { tabindex: -1 });
  #note = h("div.notice", { role: "alert" });
  // While it is open, a screen reader hears nothing from the page behind.
  #voice = h("div.spoken", { "aria-live": "polite" });
  #speaking = 0;
  #turn = button("", () => this.close(), "primary.your-turn", { hidden: "" });
  element = h(
    "dialog.sheet",
    { "aria-labelledby": "sheet-title" },
    h("header", this.#title, this.#turn, this.#close),
    this.#body,
    this.#note,
    this.#voice,
  );
  /** @type {string | null} What it is showing. */
  kind = null;

  /** @param {() => void} [closed] */
  constructor(closed) {
    this.element.onclose = () => {
      if (this.element.open) return;
      this.kind = null;
      closed?.();
    };
    // Not a click: one that ends a drag from inside would close it too.
    this.element.onmousedown = (event) => event.target === this.element && this.close();
  }

  /**
   * @param {string} kind
   * @param {string} title
   * @param {Children} children
   */
  open(kind, title, ...children) {
    const same = kind === this.kind;
    this.kind = this.element.dataset.kind = kind;
    this.retitle(title);
    const top = this.#body.scrollTop;
    fill(this.#body, ...children);
    this.note();
    this.announce("");
    if (!this.element.open) this.element.showModal();
    this.#body.scrollTop = same && kind !== "reply" ? top : 0;
    this.#body.focus({ preventScroll: true });
  }

  /** @param {string} title */
  retitle(title) {
    this.#title.textContent = title;
    this.#close.setAttribute("aria-label", words.close);
  }

  /** @param {Children} children */
  note(...children) {
    fill(this.#note, ...children);
  }

  /** @param {string} text */
  announce(text) {
    clearTimeout(this.#speaking);
    fill(this.#voice);
    if (text) this.#speaking = setTimeout(() => fill(this.#voice, h("p", text)), LISTENING);
  }

  /**
   * The game goes on behind it.
   * @param {boolean} is
   */
  yourTurn(is) {
    if (is && this.#turn.hidden && this.kind) this.announce(words["your-turn"]);
    this.#turn.hidden = !is;
    this.#turn.textContent = words["your-turn"];
  }

  close() {
    this.kind = null;
    this.element.close();
  }

  /**
   * @param {string} title
   * @param {string} question
   * @param {() => unknown} yes
   */
  confirm(title, question, yes, back = () => this.close(), kind = "confirm") {
    const answers = h("div.row", button(words.cancel, back), button(title, yes, "danger"));
    this.open(kind, title, h("p", question), answers);
  }
}
