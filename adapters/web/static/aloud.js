// Reads what is asked, for a child who cannot read yet. Only a voice on the device itself is used,
// so the words go nowhere.

import { button, words } from "./dom.js";
import { lineText } from "./message.js";

/** @import { Message, Span } from "./frames.js" */

/** @type {Record<string, string>} The word for each sign. */
const SIGNS = {
  "+": "plus",
  "−": "minus",
  "×": "times",
  "÷": "divide",
  "=": "equals",
  "(": "open-bracket",
  ")": "close-bracket",
  "²": "say-squared",
  "√": "say-root",
  "%": "say-percent",
  "?": "say-what",
  x: "say-x",
};
const SPOKEN = /(\d+)\/(\d+)|\((−\d+)\)|[+−×÷=()²√%?]|x(?![a-z])/g;
const PICTURES = /\p{Extended_Pictographic}|\u{fe0f}|[●/]/gu;
const PACE = 0.85;

const voices = () => window.speechSynthesis?.getVoices() ?? [];

function voice() {
  const local = voices().filter(
    ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === words.language,
  );
  const home = local.filter(({ lang }) => lang.replace("_", "-") === navigator.language);
  return local.find((each) => each.default) ?? home[0] ?? local[0];
}

/**
 * @param {string} maths
 * @returns {string}
 */
function spelt(maths) {
  return maths.replace(/(\d)\(/g, "$1 × (").replace(SPOKEN, (sign, top, bottom, negative) => {
    if (top) return ` ${words[`say-${top}-${bottom}`] ?? `${top} ${words.divide} ${bottom}`} `;
    if (negative) return spelt(negative);
    return /[()]/.test(sign) ? `, ${words[SIGNS[sign]]}, ` : ` ${words[SIGNS[sign]]} `;
  });
}

/** @param {Span} span */
function said({ kind, text }) {
  if (kind !== "Maths") return text;
  if (text.includes("●")) return ""; // to say the dots would be to count them for her
  return spelt(text.replace(/([\d★]) +(?=[\d★])/g, "$1, "));
}

/**
 * The last paragraph, from a turned card or else from where it turns to the player.
 * @param {Message} message
 */
export function speech({ paragraphs }) {
  const lines = (paragraphs.at(-1) ?? []).filter((line) => !lineText(line).startsWith("⏱"));
  /** @param {string} mark */
  const find = (mark) => lines.findIndex((line) => lineText(line).includes(mark));
  const start = find("🃏") < 0 ? Math.max(0, find("👉")) : find("🃏");
  // What follows a counting child's dots is a hint, which may count them.
  const sentences = lines.slice(start, find("●") + 1 || undefined).map((line) => {
    const text = line.map(said).join("");
    return text
      .replaceAll("★", ` ${words["say-star"]} `)
      .replaceAll("→", ` ${words["say-to"]} `)
      .replaceAll("·", ",")
      .replace(PICTURES, " ")
      .replace(/[\s,]*,\s*/g, ", ")
      .replace(/\s+/g, " ");
  });
  const trimmed = sentences.map((text) => text.replace(/^[\s,]+|[\s,]+$/g, "")).filter(Boolean);
  return trimmed.map((text) => (/[.!?:]$/.test(text) ? text : `${text}.`)).join(" ");
}

/** One button, which is hidden wherever there is no voice for the language. */
export class Aloud {
  element = button("", () => this.#read(), "aloud", { hidden: "" });
  #text = "";
  /** @type {SpeechSynthesisUtterance | null} */
  #reading = null;

  constructor() {
    this.element.onmousedown = (event) => event.preventDefault(); // the caret stays where it is
    window.speechSynthesis?.addEventListener?.("voiceschanged", () => this.#draw());
  }

  /**
   * Returns the button.
   * @param {Message | null} message
   */
  show(message) {
    const text = message ? speech(message) : "";
    if (text !== this.#text && this.#reading) speechSynthesis.cancel();
    this.#text = text;
    this.#draw();
    return this.element;
  }

  #draw() {
    this.element.hidden = !this.#text || !voice();
    this.element.setAttribute("aria-label", words.aloud);
  }

  #read() {
    const chosen = voice();
    if (!chosen) return;
    const reading = new SpeechSynthesisUtterance(this.#text);
    Object.assign(reading, { voice: chosen, lang: chosen.lang, rate: PACE });
    reading.onend = reading.onerror = () => {
      if (this.#reading === reading) this.#reading = null;
    };
    speechSynthesis.cancel();
    this.#reading = reading;
    speechSynthesis.speak(reading);
  }
}
