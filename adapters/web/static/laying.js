// Laying Bugz by hand: what a tap, a drag or a key does to the draft, and when it is sent.

import { Cells, cellUnder, describe } from "./colony-cells.js";
import { Hand } from "./colony-hand.js";
import { Tray } from "./colony-tray.js";
import { pieceIn } from "./colony-view.js";
import { fill, h, words } from "./dom.js";
import { STAR, shown } from "./draft.js";
import { carry, isKeyed, isTap, stopCarrying } from "./drag.js";
import { around, cellsAt, nameOf } from "./hexes.js";
import { sound } from "./sound.js";

/** @import { Pointer } from "./camera.js" */
/** @import { ColonyView } from "./colony-view.js" */
/** @import { Bug, Draft } from "./draft.js" */
/** @import { Picture, Pointed, Send } from "./frames.js" */

/**
 * @typedef {object} Holding
 * @property {Bug | null} held It was tapped, and goes to the next cell that is.
 * @property {Bug | null} carried
 * @property {string | null} over The free cell that is being considered.
 * @property {{ cells: Set<string>, bugz: Set<Bug> }} pointed What a hint or a refusal means.
 */

/** @returns {Holding} */
const emptyHanded = () => ({
  ...{ held: null, carried: null, over: null },
  pointed: { cells: new Set(), bugz: new Set() },
});

export class ByHand {
  /** @type {Draft | null} */
  draft = null;
  /** @type {Picture | null} */
  picture = null;
  #holding = emptyHanded();
  /** @type {string | null} The move that has yet to be answered. */
  #sent = null;
  #voice = h("div.spoken", { "aria-live": "polite" });
  #cells;
  #hand;
  #tray;
  element;

  /**
   * @param {ColonyView} view
   * @param {Send} send
   */
  constructor(view, send) {
    this.view = view;
    this.send = send;
    this.#cells = new Cells(view, this.#sprite, (cell) => this.#consider(cell));
    this.#hand = new Hand(this.#sprite, this.#tapInHand, this.#press);
    this.#tray = new Tray(this.#ordered, () => this.#call());
    const { element, question } = this.#tray;
    this.element = h("div.laying", question, this.#hand.element, element, this.#voice);
    this.#listen();
  }

  /** @param {Draft | null} draft */
  set(draft) {
    const before = this.draft;
    if (draft === before) return;
    stopCarrying();
    const hadFocus = this.#hasFocus();
    const cursor = this.#cells.cursor;
    this.#cells.clear(this.#sent ? before?.loose : []);
    const early =
      this.#sent && before ? before.loose.filter(({ cell }) => !draft?.at(cell ?? "")) : [];
    this.view.landing = this.#sent && before ? before.cells : [];
    [this.draft, this.#holding, this.#sent] = [draft, emptyHanded(), null];
    this.view.laying = Boolean(draft);
    fill(this.#voice);
    if (!draft) {
      this.view.extra = [];
      this.#cells.close();
      return;
    }
    this.#cells.cursor = cursor;
    this.#hand.deal(draft);
    this.#tray.open(draft);
    // A quick child lays the next Bug of a run before the last has been answered.
    for (const { face, number, cell } of this.#isRun && before?.row.length === 0 ? early : []) {
      const same = draft.hand.find((bug) => bug.face === face && !bug.cell);
      if (same) draft.put(same, cell);
      if (same && face === STAR && number !== null) draft.name(same, number);
    }
    this.#draw();
    if (hadFocus) this.#hand.focus();
    if (this.#isRun) this.#offer();
  }

  /**
   * A hint or a refusal has come.
   * @param {Pointed | undefined} pointed
   */
  point(pointed) {
    const { draft } = this;
    if (!draft) return;
    const cells = [...(pointed?.cells ?? []), ...(pointed?.spots ?? [])].map(nameOf);
    const bugz = (pointed?.hand ?? []).flatMap((at) => draft.hand[at] ?? []);
    const isStale = this.#isRun && this.#sent !== null && this.#sent !== draft.text();
    this.#holding.pointed = { cells: new Set(cells), bugz: new Set(bugz) };
    this.#sent = null;
    this.#draw();
    if (!this.#holding.carried) this.view.reveal(cells);
    if (isStale) this.#offer();
  }

  /**
   * A calculation that is typed for the Bugz on the board leaves them where they are.
   * @param {string} text
   */
  typed(text) {
    const { draft } = this;
    if (!draft || draft.laying.step || text.split("=").length !== 2) return null;
    const numbers = (text.match(/\d+/g) ?? []).map(Number);
    /** @param {Bug} bug Whether the text has a number for it, which no other may then have. */
    const isUsed = ({ number }) =>
      numbers.includes(number ?? NaN) && numbers.splice(numbers.indexOf(number ?? NaN), 1);
    const [star, ...more] = draft.loose.filter(({ number }) => number === null);
    if (draft.loose.length === 0 || more.length > 0) return null;
    if (!draft.loose.every((bug) => bug === star || isUsed(bug))) return null;
    // A ★ is whatever number is left over.
    if (star) draft.touched.forEach(isUsed);
    if (star && numbers.length === 0) return null;
    if (star) star.number = numbers[0];
    this.#sent = draft.text(text);
    if (star) star.number = null;
    return { data: draft.laying.data, text: this.#sent };
  }

  focus() {
    this.#hand.focus();
  }

  /** A sequence after the race: it is sent as it is laid. */
  get #isRun() {
    return Boolean(this.draft?.laying.step) && this.draft?.row.length === 0;
  }

  #hasFocus() {
    return [this.element, this.view.overlay].some((each) => each.contains(document.activeElement));
  }

  #listen() {
    const { frame, camera } = this.view;
    /** @param {Event} event */
    const isOnBoard = ({ target }) =>
      this.draft && target instanceof Element && !target.closest(".key");
    frame.addEventListener("pointerdown", (down) => {
      const bug = this.draft?.loose.find(({ cell }) => cell === cellUnder(down.target));
      if (!down.isPrimary) stopCarrying();
      else if (bug) this.#press(bug, down);
    });
    // Assigned, since an iPad sends no click to an element that has no handler of its own.
    frame.onclick = (click) => {
      if (!isOnBoard(click) || !isTap(click) || (camera.slid && !isKeyed(click))) return;
      const cell = cellUnder(click.target) ?? cellsAt(camera.under(click), this.view.sizes)[0];
      const near = isKeyed(click) || !this.#holding.held ? null : this.#freeAt(click);
      this.#tapCell(near ?? cell, isKeyed(click));
    };
    frame.addEventListener("pointermove", (event) => {
      const { held, carried } = this.#holding;
      if (event.pointerType === "mouse" && held && !carried) this.#consider(this.#freeAt(event));
    });
    for (const element of [frame, this.element]) {
      element.addEventListener("keydown", (event) => this.#key(event));
      // The keyboard stays in the answer box, so that the mouse can lay and the keys can type.
      element.addEventListener("mousedown", (event) => {
        if (!this.draft || event.target instanceof HTMLInputElement) return;
        event.preventDefault();
        const { activeElement: active } = document;
        if (active instanceof HTMLButtonElement && active !== event.target) active.blur();
      });
    }
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { draft } = this;
    if (!draft || this.#tray.question.contains(/** @type {Node} */ (event.target))) return;
    const cell = cellUnder(event.target);
    const bug = draft.loose.find((each) => each.cell === cell);
    const rubs = event.key === "Backspace" || event.key === "Delete";
    if (event.key === "Escape" && (this.#holding.held || cell)) {
      this.#hold(null);
      this.#hand.focus();
    } else if (rubs && bug) this.#put(bug, null, true);
    else if (rubs && !cell && draft.line.length > 0) {
      draft.remove(draft.line.length - 1);
      this.#ordered(draft.calculation);
    } else return;
    event.preventDefault();
  }

  /** @type {(bug: Bug, click: Event) => void} */
  #tapInHand = (bug, click) => {
    const { draft } = this;
    if (!draft || !isTap(click)) return;
    const next = draft.row.find((cell) => !draft.at(cell));
    if (bug.cell) this.#put(bug, null);
    else if (next) {
      // In the race there is only the row to lay on, and no time to lose.
      this.#put(bug, next);
      if (!draft.laying.step) this.#tray.add(bug);
    } else {
      this.#hold(bug === this.#holding.held ? null : bug);
      if (isKeyed(click) && this.#holding.held) this.#cells.focus();
    }
  };

  /**
   * @param {string} cell
   * @param {boolean} keyed
   */
  #tapCell(cell, keyed) {
    const { draft } = this;
    const { held } = this.#holding;
    if (!draft) return;
    const there = draft.at(cell);
    if (held && held === there) this.#put(held, null, keyed);
    else if (held && draft.takes(cell)) this.#put(held, cell, keyed);
    else if (held) this.#say(words["lay-taken"]);
    else if (there && draft.hand.includes(there)) this.#hold(there);
    else if (there && !draft.laying.step && draft.waiting.includes(there)) this.#tray.add(there);
    else this.#consider(cell === this.#holding.over && !keyed ? null : cell);
  }

  /** @type {(bug: Bug, down: PointerEvent) => void} */
  #press = (bug, down) =>
    carry(down, {
      lift: () => {
        Object.assign(this.#holding, { carried: bug, held: null });
        this.#draw();
        const ghost = h("div", this.#sprite(bug.face));
        const width = this.view.sizes.width * this.view.camera.view.scale;
        ghost.style.setProperty("--cell", `${Math.max(width, 46)}px`);
        return ghost;
      },
      move: (pointer) => this.#consider(this.#freeAt(pointer)),
      drop: (pointer) => {
        const cell = pointer && this.#freeAt(pointer);
        Object.assign(this.#holding, { carried: null, over: null });
        if (!pointer) this.#draw();
        else if (cell && cell !== bug.cell) this.#put(bug, cell);
        else if (bug.cell && !this.#isOver(pointer)) this.#put(bug, null);
        else this.#hold(bug); // a tap that slid, or a miss: the next tap places it
      },
    });

  /** @param {Pointer} pointer */
  #isOver({ clientX, clientY }) {
    return this.view.frame.contains(document.elementFromPoint(clientX, clientY));
  }

  /** @param {Pointer} pointer */
  #freeAt(pointer) {
    if (!this.#isOver(pointer)) return null;
    const near = cellsAt(this.view.camera.under(pointer), this.view.sizes);
    return near.find((cell) => this.draft?.takes(cell)) ?? null;
  }

  /** @param {string | null} cell */
  #consider(cell) {
    const over = cell && this.draft?.takes(cell) ? cell : null;
    if (over === this.#holding.over && !this.view.overlay.contains(document.activeElement)) return;
    this.#holding.over = over;
    if (this.draft) this.#cells.draw(this.draft, this.#holding);
  }

  /** @param {Bug | null} bug */
  #hold(bug) {
    Object.assign(this.#holding, { held: bug, over: null });
    this.#draw();
    if (bug) this.#say(`${shown(bug)}. ${this.#advice()}`);
  }

  /**
   * @param {Bug} bug
   * @param {string | null} cell
   */
  #put(bug, cell, keyed = false) {
    const { draft } = this;
    if (!draft) return;
    this.#move(bug, cell);
    // A child who tries somewhere else has given up on the Bugz that were refused.
    if (cell && this.#isRun && !this.#sent && !around(cell).some((c) => draft.cells.includes(c))) {
      for (const other of draft.loose) if (other !== bug) this.#move(other, null);
    }
    fill(this.#tray.question);
    this.#hold(null);
    // What it touches, and where the next may go.
    if (cell && draft.row.length === 0) this.view.revealAround(cell);
    sound("tap", cell ? draft.loose.length : 0);
    this.#say(cell ? describe(draft, cell) : `${words["lay-hand"]}: ${shown(bug)}`);
    if (keyed && !this.#hand.focus()) this.#tray.focus();
    if (cell && draft.laying.step && bug.number === null) {
      const named = () => {
        this.#draw();
        if (keyed) this.#hand.focus();
        if (this.#isRun) this.#offer();
      };
      this.#tray.ask(bug, named, () => this.#put(bug, null, keyed));
    } else if (this.#isRun) this.#offer();
  }

  /** @type {(bug: Bug, cell: string | null) => void} It is no longer pointed at. */
  #move = (bug, cell) => {
    this.#holding.pointed.cells.delete(bug.cell ?? "");
    this.#holding.pointed.bugz.delete(bug);
    this.draft?.put(bug, cell);
  };

  /** @param {string} [said] */
  #ordered = (said) => {
    this.#hold(null);
    if (said) this.#say(said);
    if (said) sound("tap");
  };

  /** Send a run as it stands, unless the last is still on its way. */
  #offer() {
    const loose = this.draft?.loose ?? [];
    if (!this.#sent && loose.length > 0 && loose.every(({ number }) => number !== null))
      this.#call();
  }

  #call() {
    const { draft } = this;
    if (!draft || this.#sent === draft.text()) return;
    const star = draft.loose.find(({ number }) => number === null);
    if (draft.loose.length === 0) {
      this.#say(this.#advice());
      this.#hand.element.animate({ opacity: [1, 0.3, 1] }, 500);
    } else if (star && draft.laying.step) this.#tray.ask(star, () => this.#call());
    else if (star) this.#tray.add(star);
    else if (this.send({ do: "press", data: draft.laying.data, text: draft.text() })) {
      this.#sent = draft.text();
      this.#holding = emptyHanded();
      this.#draw();
    }
  }

  #draw() {
    const { draft } = this;
    if (!draft) return;
    this.view.extra = [...draft.row, ...draft.cells];
    this.#cells.draw(draft, this.#holding);
    this.#hand.draw(this.#holding);
    this.#tray.draw(this.#advice());
    this.element.toggleAttribute("data-sent", this.#sent !== null);
  }

  #advice() {
    const { held } = this.#holding;
    if (held) return words[held.cell ? "lay-where-else" : "lay-where"];
    if (this.draft?.loose.length && !this.draft.laying.step) return words["lay-order"];
    return words[this.draft?.row.length ? "lay-start-race" : "lay-start"];
  }

  /** @param {string} text */
  #say(text) {
    fill(this.#voice, h("p", text));
  }

  /** @param {string | number} name A face, or one of the painter's marks. */
  #sprite = (name) => {
    const item = pieceIn(this.picture, name);
    const src = item?.is === "sprite" ? item.file : null;
    const alt = typeof name === "number" ? String(name === STAR ? "★" : name) : "";
    return h("img", { src, alt, draggable: "false", decoding: "sync" });
  };
}
