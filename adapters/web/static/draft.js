// A link that is being put together: where its Bugz lie, and the order of its calculation.
// It knows which cells touch, and no rule. The server is the referee.

import { around, nameOf } from "./hexes.js";

/** @import { Laying } from "./frames.js" */

/**
 * @typedef {object} Bug
 * @property {number} face
 * @property {number | null} number What it counts as. A ★ has none until it is named.
 * @property {string | null} cell Null while it is in the hand.
 */
/** @typedef {{ gap: "number" | "sign" }} Gap Where something is missing from the calculation. */
/** @typedef {Bug | Gap | string} Part A string is a sign. */

export const STAR = -1;
const MOST_PARTS = 60;

/** @type {(part: Part | undefined) => part is Bug} */
export const isBug = (part) => typeof part === "object" && "face" in part;

/** @type {(part: Part | undefined) => part is Gap} */
export const isGap = (part) => typeof part === "object" && "gap" in part;

/** @param {Bug} bug */
export const shown = ({ number }) => String(number ?? "★");

export class Draft {
  /** @type {Part[]} The calculation so far. */
  line = [];
  /** @type {Set<Bug>} The ★s that were named here, and so can be named again. */
  #named = new Set();

  /** @param {Laying} laying */
  constructor(laying) {
    this.laying = laying;
    /** @type {Bug[]} */
    this.hand = laying.hand.map((face) => ({
      face,
      number: face === STAR ? null : face,
      cell: null,
    }));
    /** @type {Map<string, Bug>} */
    this.colony = new Map(
      laying.colony.map(([q, r, face, number]) => {
        const cell = nameOf([q, r]);
        return [cell, { face, number, cell }];
      }),
    );
    this.row = laying.row.map(nameOf);
  }

  /** The player's Bugz that are on the board. */
  get loose() {
    return this.hand.filter(({ cell }) => cell);
  }

  get cells() {
    return this.hand.flatMap(({ cell }) => cell ?? []);
  }

  /** The Colony's Bugz that the loose ones touch. */
  get touched() {
    return this.touchedFrom(this.cells);
  }

  /** The numbers in the tray that are not yet in the calculation. */
  get waiting() {
    return [...this.loose, ...this.touched].filter((bug) => !this.line.includes(bug));
  }

  /** @param {string[]} cells */
  touchedFrom(cells) {
    return [...new Set(cells.flatMap(around))].flatMap((cell) => this.colony.get(cell) ?? []);
  }

  /** @param {string} cell */
  at(cell) {
    return this.colony.get(cell) ?? this.hand.find((bug) => bug.cell === cell);
  }

  /** @param {string} cell */
  takes(cell) {
    return this.row.length > 0 ? this.row.includes(cell) : !this.colony.has(cell);
  }

  /**
   * A loose Bug that is in the way changes places with it.
   * @param {Bug} bug
   * @param {string | null} cell Null takes it back.
   */
  put(bug, cell) {
    const other = cell && this.at(cell);
    if (other) other.cell = bug.cell;
    bug.cell = cell;
    const present = [...this.loose, ...this.touched];
    for (const star of this.#named) if (!present.includes(star)) this.#unname(star);
    this.line.forEach((part, at) => {
      if (isBug(part) && !present.includes(part)) this.line[at] = { gap: "number" };
    });
    if (present.length === 0) this.line = [];
    this.#trim();
  }

  /**
   * @param {Bug} star
   * @param {number} number
   */
  name(star, number) {
    star.number = number;
    this.#named.add(star);
  }

  /**
   * Into the first gap that it suits, or else at the end.
   * @param {Bug | string} part
   */
  add(part) {
    const { line } = this;
    if (line.length >= MOST_PARTS) return;
    const first = line.findIndex(isGap);
    if (first >= 0 && (part === "(" || part === ")")) {
      line.splice(part === "(" && isBug(line[first - 1]) ? first - 1 : first, 0, part);
      return;
    }
    const wanted = isBug(part) ? "number" : "sign";
    const at = line.findIndex((each) => isGap(each) && each.gap === wanted);
    if (at >= 0) line[at] = part;
    // Two numbers side by side would pass for one.
    else if (isBug(part) && isBug(line.at(-1))) line.push({ gap: "sign" }, part);
    else line.push(part);
  }

  /**
   * It leaves a gap, so that one slip does not mean ordering it all again.
   * @param {number} at
   */
  remove(at) {
    const part = this.line[at];
    const beside = [this.line[at - 1], this.line[at + 1]];
    const isSpare = isGap(part) || (!isBug(part) && beside.some((each) => isSign(each)));
    if (isBug(part)) this.#unname(part);
    if (isSpare || part === "(" || part === ")") this.line.splice(at, 1);
    else this.line[at] = { gap: isBug(part) ? "number" : "sign" };
    this.#trim();
  }

  /**
   * Put a part where another is. They change places.
   * @param {Part} part
   * @param {number} from Its place in the line, or -1 if it is not there yet.
   * @param {number} to
   */
  move(part, from, to) {
    if (from >= 0) this.line[from] = this.line[to];
    this.line[to] = part;
    this.#trim();
  }

  /** As it would be said. */
  get calculation() {
    const parts = this.line.flatMap((part) => (isGap(part) ? [] : part));
    return parts.map((part) => (isBug(part) ? shown(part) : part)).join(" ");
  }

  /** The move, as the server reads it. */
  text(calculation = this.calculation) {
    const laid = this.loose.map(({ face, number, cell }) =>
      face === STAR ? `*${number ?? ""}@${cell}` : `${face}@${cell}`,
    );
    const stars = this.touched.filter((bug) => this.#named.has(bug));
    const named = stars.map(({ number, cell }) => `[${number}]@${cell}`);
    return ["lay", ...laid, ...named, ...(calculation ? ["|", calculation] : [])].join(" ");
  }

  /** @param {Bug} bug */
  #unname(bug) {
    if (this.#named.delete(bug)) bug.number = null;
  }

  #trim() {
    while (isGap(this.line.at(-1))) this.line.pop();
  }
}

/** @type {(part: Part | undefined) => boolean} */
const isSign = (part) => typeof part === "string" && !"()".includes(part);
