// What stands where the board would, between games: the games to choose from, and how to join.

import { challengeCards } from "./challenges.js";
import { button, fill, h, words } from "./dom.js";
import { codeCard } from "./door.js";
import { gameCards, waysToPlay } from "./front.js";
import { here } from "./here.js";
import { keepingFocus } from "./message.js";
import { linkCard } from "./share.js";
import { Stage } from "./stage.js";

/** @import { Child } from "./dom.js" */
/** @import { Send } from "./frames.js" */

/** @param {Child[]} children */
function illustrated(...children) {
  const game = here.message.game ?? here.me.games[0].name;
  const art = h("img", { src: `/static/${game}.svg`, alt: "" });
  return h("div.card.game.waiting", art, children.length > 0 && h("div", children));
}

export class Between {
  #cards = h("div.challenges");
  #ending = new Stage();

  /**
   * @param {Send} send
   * @param {(command: string) => unknown} call
   */
  constructor(send, call) {
    this.send = send;
    this.call = call;
    this.#ending.element.classList.add("ending");
  }

  drawChallenges() {
    /** @param {string} data */
    const press = (data) => this.send({ do: "press", data });
    const cards = challengeCards(here.challenges, press, this.call);
    keepingFocus(this.#cards, () => fill(this.#cards, cards));
  }

  /** @returns {Child} */
  contents() {
    const { message, place, inOwnRoom } = here;
    if (message.ending && message.picture) {
      return [this.#ending.show(message.picture), this.#cards, this.#next(false)];
    }
    if (inOwnRoom) return null;
    return [this.#cards, place ? illustrated() : this.#next(message.lobby || message.lesson)];
  }

  /** @param {boolean} open There is a lobby or a lesson. */
  #next(open) {
    const { me } = here;
    if (me.inClass) return me.admin ? this.#forTeacher(open) : this.#forPupil(open);
    if (open) return illustrated(linkCard(me.link, { title: words["scan-to-join"] }));
    return gameCards(me.games, waysToPlay(this.send));
  }

  /** @param {boolean} open */
  #forPupil(open) {
    const { me, message, newCode } = here;
    const practise = button(words.practise, () => this.call("practice"));
    const code = newCode && h("div.card", codeCard(me.you ?? "", newCode));
    if (message.ending) return [code, practise];
    return [
      code,
      open ? !code && illustrated() : illustrated(h("p", words["no-lesson"]), practise),
    ];
  }

  /** @param {boolean} open */
  #forTeacher(open) {
    /** @param {string} game */
    const lesson = (game) => {
      const begin = () => this.send({ do: "call", name: "class", values: { game } });
      return button(words["start-lesson"], begin, "primary");
    };
    return [
      !open && gameCards(here.me.games, lesson),
      h("div.card", linkCard(here.me.link, { title: words["scan-to-join"] })),
    ];
  }
}
