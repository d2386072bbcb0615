// A pupil's way into a class.

import { button, fill, h, words } from "./dom.js";
import { Typing } from "./typing.js";

/** @import { Send } from "./frames.js" */

/** @param {string} code */
export const spaced = (code) => code.replace(/\d{3}(?=\d)/g, "$& ");

export class Door {
  notice = h("div.notice", { role: "alert" });
  #newcomer = h("section.card", { "aria-live": "polite" });

  /** @param {Send} send */
  constructor(send) {
    /** @type {(box: unknown, code: string) => unknown} */
    const signIn = (_, code) => send({ do: "sign-in", code });
    this.typing = new Typing(signIn);
    this.typing.set({ label: words["your-code"], example: "••• •••", pad: "digits" });
    this.element = h(
      "main.door",
      h("section.card", h("h1", words["type-your-code"]), this.notice, this.typing.element),
      this.#newcomer,
    );
    this.send = send;
  }

  /** @param {string | null} waiting The name under which this device waits to be let in. */
  draw(waiting) {
    if (waiting) {
      const about = h("p", words["waiting-about"]);
      fill(this.#newcomer, h("h2", words["waiting-title"]), about, h("h3", waiting));
      this.#newcomer.scrollIntoView({ block: "nearest" });
    } else {
      const signUp = button(words["i-am-new"], () => this.send({ do: "sign-up" }), "chosen");
      fill(this.#newcomer, h("h2", words["no-code"]), signUp);
    }
  }
}

/**
 * @param {string} name
 * @param {string} code
 */
export function codeCard(name, code) {
  return h("div.my-code", h("h3", name), h("p.code", spaced(code)), h("p", words["keep-code"]));
}
