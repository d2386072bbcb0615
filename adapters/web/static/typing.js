// Somewhere to type, with a keypad of its own so that a phone's keyboard never hides the board.

import { button, fill, form, h, plainInput, submit, words } from "./dom.js";

/** @import { Box } from "./frames.js" */
/** @typedef {Partial<Box> & Pick<Box, "label" | "example" | "pad">} Field */

/** @type {Record<string, string>} Each key's name is a word from the server; a digit needs none. */
export const NAMES = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divide",
  "=": "equals",
  "(": "open-bracket",
  ")": "close-bracket",
  "␣": "space",
  "⌨": "keyboard",
};
const PADS = {
  digits: ["12345", "67890"],
  numbers: ["12345−", "67890⌨"],
  signs: ["12345+−", "67890×÷", "⌨()␣="],
};

export class Typing {
  #input = plainInput({ maxlength: 500, enterkeyhint: "send" });
  /** @type {Field | null} */
  #box = null;
  #sent = "";

  /** @param {(box: Field, text: string) => unknown} send It says whether it took the text. */
  constructor(send) {
    const sending = () => {
      const text = this.#input.value.trim();
      if (text && this.#box && send(this.#box, text)) [this.#sent, this.#input.value] = [text, ""];
      this.focus();
    };
    this.element = form(".typing", sending);
    this.element.hidden = true;
  }

  get isOpen() {
    return Boolean(this.#box);
  }

  /** @param {Field | null} box */
  set(box) {
    const before = this.#box;
    this.#box = box;
    this.element.hidden = !box;
    if (box?.label !== before?.label) this.#input.value = this.#sent = "";
    if (!box) return;
    this.showWaiting();
    this.#input.setAttribute("aria-label", [box.title, box.label].filter(Boolean).join(": "));
    if (box.label !== before?.label) this.#build(box.pad);
  }

  /** What was sent stays in sight until it has been answered, also after a reload. */
  showWaiting(text = "") {
    this.#sent = text || this.#sent;
    this.#input.placeholder = text || (this.#box?.example ?? "");
    this.#input.classList.toggle("sent", Boolean(text));
  }

  /** After a refusal, so that one slip does not mean typing it all again. */
  restore() {
    if (this.#box?.pad === "signs" && !this.#input.value) this.#input.value = this.#sent;
    this.forget();
  }

  forget() {
    this.#sent = "";
  }

  focus() {
    this.#input.focus({ preventScroll: true });
  }

  /** @param {Box["pad"]} pad */
  #build(pad) {
    this.#input.inputMode = pad === "none" ? "text" : "none";
    if (pad === "none") {
      fill(this.element, h("div.entry", this.#input, submit(words.send)));
      return;
    }
    const rub = this.#key("⌫", "rub-out", () => this.#type("", 1));
    /** @param {string} keys */
    const row = (keys) =>
      h(
        "div.keys",
        [...keys].map((key) => this.#sign(key)),
      );
    fill(
      this.element,
      h("div.entry", this.#input, rub, submit(words.send)),
      h(`div.keypad.${pad}`, { role: "group", "aria-label": words.keypad }, PADS[pad].map(row)),
    );
  }

  /** @param {string} key */
  #sign(key) {
    if (key === "⌨") return this.#key(key, NAMES[key], () => this.#letters());
    return this.#key(key, NAMES[key], () => this.#type(key === "␣" ? " " : key));
  }

  /**
   * @param {string} label
   * @param {string | undefined} name
   * @param {() => unknown} press
   */
  #key(label, name, press) {
    // Whoever has a keyboard types, and so need not tab through twenty keys.
    const properties = { tabindex: -1, "aria-label": name && words[name], "data-key": label };
    const key = button(label, press, name ? "key.sign" : "key", properties);
    key.onmousedown = (event) => event.preventDefault(); // the caret stays where it is
    return key;
  }

  /** @param {string} text */
  #type(text, back = 0) {
    const input = this.#input;
    const [from, to] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(text, from === to ? Math.max(0, from - back) : from, to, "end");
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
  }

  #letters() {
    this.#input.inputMode = this.#input.inputMode === "none" ? "text" : "none";
    this.#input.blur();
    this.focus();
  }
}
