// A pupil's way into a class.

import { button, h, words } from "./dom.js";
import { Typing } from "./typing.js";

/** @import { Send } from "./frames.js" */

/** @param {string} code */
export const spaced = (code) => code.replace(/\d{3}(?=\d)/g, "$& ");

export class Door {
  notice = h("div.notice", { role: "alert" });

  /** @param {Send} send */
  constructor(send) {
    /** @type {(box: unknown, code: string) => unknown} */
    const signIn = (_, code) => send({ do: "sign-in", code });
    this.typing = new Typing(signIn);
    this.typing.set({ label: words["your-code"], example: "••• •••", pad: "digits" });
    this.element = h(
      "main.door",
      h("section.card", h("h1", words["type-your-code"]), this.notice, this.typing.element),
      h(
        "section.card",
        h("h2", words["no-code"]),
        button(words["i-am-new"], () => send({ do: "sign-up" }), "chosen"),
      ),
    );
  }
}

/**
 * @param {string} name
 * @param {string} code
 */
export function codeCard(name, code) {
  return h("div.my-code", h("h3", name), h("p.code", spaced(code)), h("p", words["keep-code"]));
}
