// A table on a projector. It only listens.

import { Board } from "./board.js";
import { challengeCards } from "./challenges.js";
import { brand, fill, h, speak } from "./dom.js";
import { showGone } from "./front.js";
import { Line } from "./line.js";

export function showScreen() {
  const board = new Board();
  const cards = h("div.challenges");
  board.side.append(cards);
  const line = new Line({
    screen({ message, words, challenges }) {
      speak(words);
      fill(cards, challengeCards(challenges));
      if (!message.picture || message.ending) board.clear();
      board.show(message);
      if (board.picture) board.paint();
      else fill(board.stage);
    },
    gone: showGone,
  });
  document.body.className = "playing screen";
  fill(document.body, h("header.bar", brand()), line.banner, board.element);
}
