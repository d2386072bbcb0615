// What a player moves with, under the story: a hint, a refusal, the buttons and the answer box.

import { fill, h } from "./dom.js";
import { here } from "./here.js";
import { buttonRows, keepingFocus, paragraph } from "./message.js";
import { Typing } from "./typing.js";

/** @import { Board } from "./board.js" */
/** @import { Box, Button, KeptAction, Message, Send } from "./frames.js" */

export class Controls {
  tip = h("div.tip", { "aria-live": "polite" });
  notice = h("div.notice", { role: "alert" });
  #buttons = h("div.buttons");

  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.board = board;
    /** @param {string} data */
    this.press = (data) => send({ do: "press", data });
    this.typing = new Typing(({ data = "" }, text) =>
      Boolean(send({ do: "press", data, text, ...board.typed(text) })),
    );
    fill(board.controls, this.tip, this.notice, this.#buttons, this.typing.element);
    // A hint may lie over the edge of the board, so a tap puts it away.
    for (const said of [this.tip, this.notice]) {
      said.onclick = ({ target }) => {
        const isControl = target instanceof Element && target.closest("a, button");
        if (!isControl && getComputedStyle(said).position === "absolute") fill(said);
      };
    }
  }

  /** @param {Message} message */
  show({ buttons, box }) {
    this.#drawButtons(buttons);
    this.typing.set(box);
    this.board.element.classList.toggle("typed", this.typing.isOpen);
    document.body.classList.toggle("keypad-up", this.typing.isOpen && Boolean(this.board.picture));
  }

  /** @param {Message} reply */
  showTip({ paragraphs, buttons }) {
    // There is no room for two hint buttons, so the next hint's takes the place of the first's.
    const hints = buttons.flat().filter((each) => each.hint);
    const said = paragraphs.map((lines) => paragraph(lines, this.board.call));
    fill(this.tip, said, !hints.length && buttonRows(buttons, this.press));
    /** @param {Button[]} row */
    const swapped = (row) => row.flatMap((each) => (each.hint ? hints : each));
    this.#drawButtons(hints.length ? here.message.buttons.map(swapped) : here.message.buttons);
  }

  /** @param {Box} box */
  ask(box) {
    fill(this.tip, h("p", h("strong", box.title)));
    this.typing.set(box);
    this.typing.focus();
  }

  /**
   * An answer to this question that is on its way, if there is one.
   * @param {KeptAction[]} actions
   */
  showWaiting(actions) {
    const { box, buttons } = here.message;
    const moves = [box, ...buttons.flat().filter((each) => !each.hint)];
    const presses = actions.flatMap((each) => (each.do === "press" ? [each] : []));
    const move = presses.find(({ data }) => moves.some((each) => each?.data === data));
    // What was laid by hand is still on the board, and its text is not for people.
    this.typing.showWaiting(move?.text?.startsWith("lay ") ? "" : move?.text);
    this.board.countdown.stop(move?.at);
  }

  /** The keyboard goes to the next move, unless it is busy elsewhere. */
  takeFocus() {
    const { lobby, lesson, mine } = here.message;
    const { side, controls } = this.board;
    if (this.#focused()?.matches("a, .bar *, .desk *, .stage *, .story, .laying *")) return;
    if (this.typing.isOpen) this.typing.focus();
    else if (!lobby && !lesson && !side.contains(this.#focused())) {
      const next = this.#buttons.querySelector(mine ? "button" : ".primary");
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    }
    // It waits where the next move will be, or a screen reader would go back to the page's top.
    if (!this.#focused()) controls.focus({ preventScroll: true });
  }

  /** A control that has just been hidden keeps the focus until the next frame, and is not counted. */
  #focused() {
    const active = document.activeElement;
    const isNowhere = active === document.body || active === this.board.controls;
    return isNowhere || !active?.getClientRects().length ? null : active;
  }

  /** @param {Button[][]} rows */
  #drawButtons(rows) {
    keepingFocus(this.#buttons, () => fill(this.#buttons, buttonRows(rows, this.press)));
  }
}
