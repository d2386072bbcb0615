// A reply for this page alone, in the sheet: the rules, a report, a practice question.

import { h, nodes, words } from "./dom.js";
import { gridOf } from "./grid.js";
import { buttonRows, download, paragraph } from "./message.js";
import { Stage } from "./stage.js";
import { Typing } from "./typing.js";

/** @import { Message, Send } from "./frames.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Message} reply */
const pictureIn = ({ picture }) => picture && new Stage().show(picture);

export class Replies {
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
    this.typing = new Typing(({ data = "" }, text) => Boolean(send({ do: "press", data, text })));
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
    this.sheet.open("reply", words["only-you"], pictureIn(reply), rest);
    if (reply.box) typing.focus();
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
