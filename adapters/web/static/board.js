// The table itself: the picture large, and beside it what has happened and what comes next.

import { Aloud } from "./aloud.js";
import { Countdown } from "./countdown.js";
import { fill, h, words } from "./dom.js";
import { PLUGS } from "./games.js";
import { keepingFocus, lineText, paragraph, textOf } from "./message.js";
import { sound } from "./sound.js";
import { Stage } from "./stage.js";

/** @import { Message, Paragraph, Picture, Send } from "./frames.js" */

const EARLIER = 3; // pieces of news that stay, so that a quick opponent does not sweep them away

export class Board {
  stage = h("section.stage");
  controls = h("div.controls", { tabindex: -1, role: "group" });
  #voice = h("div.unseen", { "aria-live": "polite" });
  countdown = new Countdown(() => this.#mine && this.announce(words["ten-seconds"]));
  #story = h("div.story", { tabindex: 0, role: "region" });
  side = h("section.side", this.countdown.element, this.#story, this.controls);
  element = h("main.table", this.stage, this.side, this.#voice);
  /** @type {Picture | null} */
  picture = null;
  scene = new Stage();
  /** The room for the picture. A game may put its own controls over it. */
  frame = h("div.picture", this.scene.element);
  #plugs;
  #aloud = new Aloud();
  /** @type {Paragraph[]} */
  #news = [];
  #mine = false;
  #said = "";

  /**
   * A screen, which only listens, has neither.
   * @param {(command: string) => unknown} [call]
   * @param {Send} [send]
   */
  constructor(call, send) {
    this.call = call;
    this.send = send;
    this.#plugs = PLUGS.map((Plug) => new Plug(this));
    // A hint takes some of its room.
    new ResizeObserver(() => this.picture && this.#bringIntoView()).observe(this.#story);
  }

  /** @param {Message} message */
  show(message) {
    // A sprint's picture stays, so that the next can move on from it.
    if (message.lesson && message.picture) this.forgetNews();
    else if (message.lobby || message.lesson || message.closed) this.clear();
    this.picture = message.picture ?? this.picture;
    if (message.mine && !this.#mine) sound("turn");
    this.#mine = message.mine;
    const asks = !message.lesson && (message.box || message.buttons.length > 0);
    this.#aloud.show(this.picture && asks ? message : null);
    this.countdown.set(message.seconds, Boolean(message.mark));
    this.#tell(message);
    this.element.classList.toggle("pictured", Boolean(this.picture));
    this.element.classList.toggle("mine", message.mine);
    this.element.classList.toggle("timed", message.seconds != null);
    // An overview changes every few seconds, so only its heading is read out.
    const said = message.lesson ? message.paragraphs[0].map(lineText).join("\n") : textOf(message);
    if (said !== this.#said) this.announce(said);
    this.#said = said;
    for (const plug of this.#plugs) plug.show?.(message);
  }

  clear() {
    this.picture = null;
    this.scene.clear();
    this.forgetNews();
    for (const plug of this.#plugs) plug.clear?.();
  }

  forgetNews() {
    this.#news = [];
  }

  /** @param {Message} message A hint or a refusal. */
  reply(message) {
    for (const plug of this.#plugs) plug.reply?.(message);
  }

  /** @param {string} text A game may have something to add to what is typed. */
  typed(text) {
    return this.#plugs.map((plug) => plug.typed?.(text)).find(Boolean);
  }

  paint() {
    const { picture } = this;
    if (!picture) return;
    const arranged = this.#plugs.map((plug) => plug.arrange?.(picture)).find(Boolean);
    if (!arranged) this.scene.show(picture);
    const shown = arranged ?? this.frame;
    if (!shown.isConnected) fill(this.stage, shown); // moving it would break a drag
  }

  /** @param {string} text */
  announce(text) {
    fill(this.#voice, h("p", text));
  }

  /** @param {Message} message */
  #tell({ paragraphs }) {
    const [first, ...rest] = paragraphs;
    const news = this.picture && rest.length ? first : null;
    /** @param {Paragraph} lines */
    const same = (lines) => JSON.stringify(lines) === JSON.stringify(news);
    const earlier = this.#news.filter((lines) => !same(lines)).slice(-EARLIER);
    this.#news = news ? [...earlier, news] : earlier;
    /** @type {(kind: string, each: Paragraph[]) => HTMLElement} */
    const parts = (kind, each) =>
      h(
        `div.${kind}`,
        each.map((lines) => paragraph(lines, this.call)),
      );
    const top = this.#story.scrollTop;
    this.#story.setAttribute("aria-label", words.story);
    this.controls.setAttribute("aria-label", words.moves);
    keepingFocus(this.#story, () => {
      const now = news ? [parts("news", [news]), parts("now", rest)] : parts("now", paragraphs);
      fill(this.#story, parts("earlier", earlier), now);
      this.#story.lastElementChild?.append(this.#aloud.element);
    });
    this.#story.scrollTop = top;
    if (this.picture) requestAnimationFrame(() => this.#bringIntoView());
  }

  /** The end of the story, unless that would hide the start of what is asked. */
  #bringIntoView() {
    const now = this.#story.querySelector(".now");
    if (!(now instanceof HTMLElement)) return;
    // A long introduction gives way to the question.
    const asked = now.querySelector("p.asked");
    const { offsetTop, offsetHeight } = asked instanceof HTMLElement ? asked : now;
    const spare = Math.max(4, this.#story.clientHeight - offsetHeight - 4);
    this.#story.scrollTop = Math.max(now.offsetTop - 4, offsetTop - spare);
  }
}
