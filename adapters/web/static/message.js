// The parts of one of the bot's messages, as elements.

import { button, h, words } from "./dom.js";
import { linkCard } from "./share.js";

/** @import { Attachment, Button, Message, Paragraph, Span } from "./frames.js" */

const NUMBERS = /^[\d★ ]+$/; // a hand or a run, whose numbers must not run together
const LINK = /^[\d★ +−×÷=()]+$/; // Bugz or a whole calculation, which can be laid by hand instead
const SHOUT = /: ¡?Bugz\s?!$/; // it opens one seat's answer box
const INVENTORY = /^[^.!?:]+:[\s\d★·]+$/; // such as "Flipped: 3 5", which a board shows too
const BADGE = /([🔴🔵🟢🟡🟣🟠]) /gu; // it stays on one line with its name or score

/** @param {Message} message */
export const textOf = (message) => message.paragraphs.flat().map(lineText).join("\n");

/**
 * A command goes by the name of its control.
 * @param {Span} span
 */
const spanText = ({ kind, text }) => (kind === "CommandName" && words[text]) || text;

/** @param {Span[]} line */
export const lineText = (line) => line.map(spanText).join("");

/**
 * Without `call`, as on a screen, a command is only text.
 * @param {Paragraph} lines
 * @param {(command: string) => unknown} [call]
 */
export function paragraph(lines, call) {
  return h(
    "div.paragraph",
    lines.map((line) => {
      const element = h(
        "p",
        line.map((each) => span(each, call)),
      );
      element.classList.toggle("sum", line.length === 1 && line[0].kind === "Maths");
      element.classList.toggle("allowed", lineText(line).startsWith("⏱"));
      element.classList.toggle("asked", lineText(line).startsWith("👉"));
      element.classList.toggle("heights", lineText(line).startsWith("🏔"));
      element.classList.toggle("inventory", INVENTORY.test(lineText(line)));
      return element;
    }),
  );
}

/**
 * @param {Span} span
 * @param {(command: string) => unknown} [call]
 */
function span({ kind, text, link }, call) {
  const said = spanText({ kind, text });
  if (kind === "Strong" || kind === "Mention") return h("strong", h("bdi", text));
  if (kind === "Maths") return h(NUMBERS.test(text) ? "span.maths.apart" : "span.maths", text);
  if (link) return linkCard(link, { opens: true });
  if (kind === "CommandName" && call) return button(said, () => call(text.slice(1)), "command");
  return said.replace(BADGE, "$1\u00a0");
}

/**
 * @param {Button[][]} rows
 * @param {(data: string) => unknown} press
 */
export function buttonRows(rows, press) {
  /** @param {Button} button */
  const made = ({ label, data, style }) => {
    const element = button(label, () => press(data), style);
    element.classList.toggle("short", [...label].length <= 2);
    element.classList.toggle("numbers", NUMBERS.test(label));
    element.classList.toggle("bugz", LINK.test(label.replace(BADGE, "")));
    element.classList.toggle("shout", SHOUT.test(label));
    return element;
  };
  return rows.map((row) => h("div.row", row.map(made)));
}

/** @param {Attachment} file */
export function download({ name, content }) {
  const href = `data:application/octet-stream;base64,${content}`;
  return h(
    "a.button.chosen",
    { href, download: name },
    h("span", { "aria-hidden": true }, "⬇ "),
    name,
  );
}

/**
 * Replace an element's contents, leaving the keyboard on the button that has the same label.
 * @param {Element} element
 * @param {() => unknown} replace
 */
export function keepingFocus(element, replace) {
  const label = element.contains(document.activeElement) && document.activeElement?.textContent;
  replace();
  const same = [...element.querySelectorAll("button")].find((each) => each.textContent === label);
  same?.focus({ preventScroll: true });
}
