// A reply for this page alone, in the sheet: the rules, a report, a practice question.

import { Aloud } from "./aloud.js";
import { PracticeBoard } from "./colony-practice.js";
import { pieceIn } from "./colony-view.js";
import { h, nodes, words } from "./dom.js";
import { gridOf } from "./grid.js";
import { buttonRows, download, paragraph, textOf } from "./message.js";
import { isClimb, Plyt } from "./plyt.js";
import { Stage } from "./stage.js";
import { Typing } from "./typing.js";

/** @import { Message, Send } from "./frames.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Message} reply */
const pictureIn = ({ picture }) => picture && new Stage().show(picture);

/** @type {(reply: Element) => HTMLElement | null} So that Enter makes one hop after another. */
const nextIn = (reply) => reply.querySelector(".buttons .primary");

export class Replies {
  #aloud = new Aloud();
  #plyt = new Plyt((data) => this.press(data));

  /**
   * @param {Sheet} sheet
   * @param {Menu} menu
   * @param {Send} send
   */
  constructor(sheet, menu, send) {
    this.sheet = sheet;
    this.menu = menu;
    /** @param {string} data */
    this.press = (data) => send({ do: "press", data });
    this.practice = new PracticeBoard(send);
    this.typing = new Typing(({ data = "" }, text) =>
      Boolean(send({ do: "press", data, text, ...this.practice.typed(text) })),
    );
  }

  /**
   * @param {Message} reply
   * @param {string | null} [upload] The command that a file may be sent to.
   */
  show(reply, upload) {
    const { typing } = this;
    typing.set(reply.box);
    const file = upload && this.menu.upload(upload);
    const rest = h("div.stack", this.#parts(reply), file, typing.element);
    const asks = reply.picture && reply.buttons.length > 0;
    rest.querySelector(".words")?.append(this.#aloud.show(asks ? reply : null));
    // One practice question follows another on the same mountain.
    if (this.sheet.kind !== "reply" || !this.#plyt.element.isConnected) this.#plyt.clear();
    const { picture } = reply;
    const { practice } = this;
    const isColony = pieceIn(picture, "note sizes");
    if (!isColony || this.sheet.kind !== "reply") practice.clear();
    const alone = () => (isClimb(picture) ? this.#plyt.show(picture, reply) : pictureIn(reply));
    this.sheet.open("reply", words["only-you"], isColony ? practice.element : [alone(), rest]);
    if (isColony) practice.show(reply, [...rest.children]);
    if (reply.box) typing.focus();
    else if (isClimb(picture) || isColony)
      nextIn(this.sheet.element)?.focus({ preventScroll: true });
    // A screen reader reads the whole sheet only if the keyboard has stayed on it.
    queueMicrotask(() => {
      if (!document.activeElement?.matches(".sheet-body")) this.sheet.announce(textOf(reply));
    });
    [...rest.querySelectorAll("a")].find((link) => link.download)?.click();
  }

  /**
   * A report comes as several messages, and none may take the place of the one before.
   * @param {Message} reply
   */
  add(reply) {
    this.typing.element.before(...nodes([pictureIn(reply), this.#parts(reply)]));
  }

  /** @param {Message} reply */
  #parts({ grid, paragraphs, file, buttons }) {
    if (grid) return gridOf(grid, this.press);
    const said = paragraphs.map((lines) => paragraph(lines, (name) => this.menu.run(name)));
    return [
      h("div.words", said, file && download(file)),
      h("div.buttons", buttonRows(buttons, this.press)),
    ];
  }
}
