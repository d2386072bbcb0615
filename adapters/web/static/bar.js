// The bar along the top of a room, and the sheets that its buttons open.

import { challengeCards } from "./challenges.js";
import { brand, button, fill, h, words } from "./dom.js";
import { codeCard } from "./door.js";
import { here, isTeacher } from "./here.js";
import { keepingFocus } from "./message.js";
import { linkCard } from "./share.js";
import { soundSwitch } from "./sound.js";

/** @import { Board } from "./board.js" */
/** @import { Send } from "./frames.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Sheet } from "./sheet.js" */

export class Bar {
  element = h("header.bar", brand());
  called = h("p.called", { role: "status" });

  /**
   * @param {Sheet} sheet
   * @param {Menu} menu
   * @param {Send} send
   * @param {Board} board
   */
  constructor(sheet, menu, send, board) {
    this.sheet = sheet;
    this.menu = menu;
    this.send = send;
    this.board = board;
  }

  draw() {
    const { me, place, inOwnRoom, challenges } = here;
    const mine = () => this.send({ do: "my-code" });
    const menu = () => this.#showMenu();
    const tools = me.name && [
      me.inClass && !me.admin ? button(me.you, mine, "you") : h("span.you", me.you),
      (me.admin || !me.inClass) && button(words.share, () => this.showLink(), "quiet"),
      button(h("span", words.menu), menu, "quiet.menu", { "aria-label": words.menu }),
    ];
    // A board, or a teacher's games, leave their cards out of sight.
    const more = (this.board.picture || isTeacher()) && challenges.length > 0;
    const pinned = () => this.#showChallenges();
    const where = [
      inOwnRoom && this.#back("quiet"),
      h("span.place", place),
      more && button(`📌 ${challenges.length}`, pinned, "quiet", { title: words.challenges }),
    ];
    keepingFocus(this.element, () => fill(this.element, brand(), where, tools));
  }

  /** @param {string | null} to What has opened in the class, while this page is in a private room. */
  callBack(to) {
    fill(this.called, to && [words[`called-to-${to}`], this.#back()]);
  }

  /** @param {string} code */
  showCode(code) {
    const leave = button(words["not-me"], () => this.send({ do: "sign-out" }));
    this.sheet.open("code", words["your-code"], codeCard(here.me.you ?? "", code), leave);
  }

  showLink() {
    const { me } = here;
    const about = words[me.inClass ? "new-class-link-about" : "new-link-about"];
    const renew = () => this.send({ do: "new-link" });
    const replace = () =>
      this.sheet.confirm(words["new-link"], about, renew, () => this.showLink());
    this.sheet.open(
      "link",
      words["scan-to-join"],
      linkCard(me.link),
      h(
        "div.row",
        button(words.screen, () => this.menu.run("screen")),
        !me.inClass && button(words["invite-chat"], () => this.menu.run("invite")),
        me.admin && !me.cover && button(words["new-link"], replace, "danger"),
      ),
    );
  }

  /** @param {string} [style] */
  #back(style) {
    const label = words[here.me.inClass ? "own-to-class" : "own-to-room"];
    return button(label, () => this.send({ do: "back" }), style);
  }

  #showChallenges() {
    /** @param {string} data */
    const press = (data) => this.send({ do: "press", data });
    const cards = challengeCards(here.challenges, press, this.board.call);
    this.sheet.open("challenges", words.challenges, cards);
  }

  #showMenu() {
    const { me, inOwnRoom, challenges } = here;
    const leave = () => this.send({ do: "sign-out" });
    const warn = () => this.sheet.confirm(words["sign-out"], words["sign-out-about"], leave);
    const pinned = this.board.picture && challenges.length > 0;
    this.menu.open(
      inOwnRoom && this.#back(),
      soundSwitch(),
      pinned && button(words.challenges, () => this.#showChallenges()),
      me.inClass && button(words["sign-out"], me.admin && !me.cover ? warn : leave),
    );
  }
}
