// Light sounds, made on the spot. They are on at home and off in a class, until the switch is used.

import { button, words } from "./dom.js";
import { here } from "./here.js";
import { rememberSound, soundChoice } from "./memory.js";

/** @typedef {[semitones: number, start: number, length: number]} Note Above middle C; seconds. */
/** @typedef {(name: keyof typeof SOUNDS, step?: number) => void} Sound */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  tap: [[12, 0, 0.05]],
  hop: [[0, 0, 0.09]],
  roll: [3, -2, 5, 0, 7].map((pitch, n) => /** @type {Note} */ ([pitch, n * 0.055, 0.03])),
  card: tune(0.05, 2, 9),
  turn: tune(0.12, 7, 12),
  right: tune(0.08, 12, 16, 19),
  wrong: tune(0.14, 0, -3), // soft and low: it must not shame anyone
  win: tune(0.12, 0, 4, 7, 12, 7, 12, 16),
};
const SCALE = [0, 2, 4, 5, 7, 9, 11];
const HIGHEST_STEP = 14;
const VOLUME = 0.12;

/** @type {AudioContext | undefined} */
let audio;
/** @type {boolean | null} */
let chosen = soundChoice();

// A projector is sent no hello, and is taken to be in a class.
const isOn = () => chosen ?? here.me.inClass === false;

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} [step] Notes up the scale, for something that is being counted.
 */
export function sound(name, step = 0) {
  if (!isOn() || audio?.state !== "running" || document.hidden) return;
  const up = Math.min(step, HIGHEST_STEP);
  const shift = 12 * Math.floor(up / SCALE.length) + SCALE[up % SCALE.length];
  for (const [semitones, start, length] of SOUNDS[name]) {
    const [tone, gain] = [audio.createOscillator(), audio.createGain()];
    const at = audio.currentTime + start;
    tone.type = "triangle";
    tone.frequency.value = 261.6 * 2 ** ((semitones + shift) / 12);
    gain.gain.setValueAtTime(0, at);
    gain.gain.linearRampToValueAtTime(VOLUME, at + 0.005);
    gain.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(gain).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Its choice is remembered by this browser. */
export function soundSwitch() {
  const flip = () => {
    chosen = !isOn();
    rememberSound(chosen);
    label();
    wake()?.then(() => sound("turn"));
  };
  const element = button("", flip, "sound", { role: "switch", "aria-label": words.sound });
  const label = () => {
    element.textContent = `${isOn() ? "🔔" : "🔕"} ${words.sound}`;
    element.setAttribute("aria-checked", String(isOn()));
  };
  label();
  return element;
}

/**
 * @param {number} gap
 * @param {number[]} pitches
 * @returns {Note[]}
 */
function tune(gap, ...pitches) {
  return pitches.map((pitch, n) => [pitch, n * gap, 2 * gap]);
}

/** A browser lets sound start only in answer to a tap or a key. */
function wake() {
  if (!isOn() || !window.AudioContext) return undefined;
  audio ??= new AudioContext();
  return audio.resume().catch(() => {});
}

for (const type of ["click", "keydown"]) addEventListener(type, wake, true);
