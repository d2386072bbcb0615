// A hall's sprints, homework and daily puzzle, shown along with whatever is being played there.

import { h } from "./dom.js";
import { buttonRows, paragraph } from "./message.js";

/** @import { Message } from "./frames.js" */

/**
 * Without `press` and `call`, as on a screen, they are only words.
 * @param {Message[]} messages
 * @param {(data: string) => unknown} [press]
 * @param {(command: string) => unknown} [call]
 */
export function challengeCards(messages, press, call) {
  /** @param {Message} message */
  const card = ({ paragraphs, buttons }) =>
    h(
      "div.card.challenge",
      paragraphs.map((lines) => paragraph(lines, call)),
      press && h("div.buttons", buttonRows(buttons, press)),
    );
  return messages.map(card);
}
