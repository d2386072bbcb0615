// A table on a projector. It only listens.

import { Board } from "./board.js";
import { challengeCards } from "./challenges.js";
import { brand, fill, h, speak } from "./dom.js";
import { showGone } from "./front.js";
import { Line } from "./line.js";
import { soundSwitch } from "./sound.js";

export function showScreen() {
  const board = new Board();
  const cards = h("div.challenges");
  board.side.append(cards);
  const bar = h("header.bar", brand(), soundSwitch());
  const line = new Line({
    screen({ message, words, challenges }) {
      const translated = words.language !== document.documentElement.lang;
      speak(words);
      if (translated) fill(bar, brand(), soundSwitch());
      fill(cards, challengeCards(challenges));
      if (!message.picture || message.ending) board.clear();
      board.show(message);
      if (board.picture) board.paint();
      else fill(board.stage);
    },
    gone: showGone,
  });
  document.body.className = "playing screen";
  fill(document.body, bar, line.banner, board.element);
}
