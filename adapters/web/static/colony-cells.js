// What lies over the Colony while Bugz are being laid: the loose Bugz, the rings round those that
// they touch, and a button for each cell, so that a keyboard or a screen reader can go there too.

import { isStill } from "./camera.js";
import { h, words } from "./dom.js";
import { STAR, shown } from "./draft.js";
import { around, cellOf, centreOf, towards } from "./hexes.js";

/** @import { ColonyView } from "./colony-view.js" */
/** @import { Bug, Draft } from "./draft.js" */
/** @import { Point } from "./hexes.js" */
/** @import { Holding } from "./laying.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LANDING = 400; // ms: longer than the picture may lag behind its message

export class Cells {
  #marks = h("div.marks", { "aria-hidden": true });
  #buttons = h("div.cells", { role: "application" });
  /** @type {Map<string, HTMLElement>} */
  #marked = new Map();
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  /** @type {string | null} The one cell that Tab stops at. */
  cursor = null;

  /**
   * @param {ColonyView} view
   * @param {(name: string | number) => HTMLElement} sprite
   * @param {(cell: string) => unknown} visit The cursor has come to a cell.
   */
  constructor(view, sprite, visit) {
    this.view = view;
    this.sprite = sprite;
    view.overlay.append(this.#marks, this.#buttons);
    this.#buttons.onkeydown = (event) => {
      const way = ARROWS[event.key];
      if (!way || !this.cursor) return;
      event.preventDefault();
      this.focus(towards(this.cursor, way, [...this.#cells.keys()]));
    };
    this.#buttons.addEventListener("focusin", ({ target }) => {
      const cell = cellUnder(target);
      if (!cell) return;
      this.cursor = cell;
      view.revealAround(cell);
      visit(cell);
    });
  }

  /**
   * @param {Draft} draft
   * @param {Holding} holding
   */
  draw(draft, { held, carried, over, pointed }) {
    const loose = draft.loose.filter((bug) => bug !== carried);
    const taken = loose.flatMap(({ cell }) => cell ?? []);
    const stays = loose.flatMap((bug) => (over && bug === held ? [] : (bug.cell ?? [])));
    const beside = new Set([...draft.colony.keys()].flatMap(around));
    const further = draft.row.length > 0 ? draft.row : draft.cells.flatMap(around);
    const empty = further.filter((cell) => !beside.has(cell) && !draft.colony.has(cell));
    const lit = draft.touchedFrom(over ? [...stays, over] : taken);

    /** @type {Map<string, () => HTMLElement>} */
    const marks = new Map();
    /** @type {(kind: string, cell: string | null, name?: string | number, tag?: string) => void} */
    const mark = (kind, cell, name = kind, tag = "") => {
      if (!cell) return;
      const made = () => h(`div.${kind}`, this.sprite(name), tag && h("b", tag));
      marks.set(`${kind} ${cell} ${name} ${tag}`, () => this.#placed(made(), cell));
    };
    for (const cell of empty) mark("hollow", cell, "empty");
    for (const bug of lit) mark("lit", bug.cell, "lit", tagOf(bug));
    for (const bug of loose) mark(bug === held ? "held" : "loose", bug.cell, bug.face, tagOf(bug));
    for (const cell of pointed.cells) mark("pointed", cell);
    for (const bug of pointed.bugz) mark("pointed", bug.cell);
    mark("target", over, "lit");
    keep(this.#marks, this.#marked, marks);
    this.view.frame.toggleAttribute("data-lit", lit.length > 0);

    // Moving a Bug changes which cells there are, which must not happen under the finger.
    if (carried) return;
    const names = new Set([...draft.colony.keys(), ...beside, ...further, ...taken]);
    if (!this.cursor || !names.has(this.cursor)) this.cursor = this.#central(draft, [...names]);
    this.#drawButtons(draft, names, pointed.cells);
  }

  /**
   * Bugz that were accepted stay until the picture has them, so that they never blink.
   * @param {Bug[]} landed
   */
  clear(landed = []) {
    for (const { cell, face } of landed) {
      if (!cell) continue;
      const ghost = this.#placed(h("div.landed", this.sprite(face)), cell);
      this.#marks.append(ghost);
      const fade = { opacity: isStill() ? [1, 1] : [1, 1, 0] };
      ghost.animate(fade, LANDING).onfinish = () => ghost.remove();
    }
    keep(this.#marks, this.#marked, new Map());
    this.view.frame.removeAttribute("data-lit");
  }

  close() {
    keep(this.#buttons, this.#cells, new Map());
    this.#buttons.hidden = true;
    this.cursor = null;
  }

  focus(cell = this.cursor) {
    if (cell) this.#cells.get(cell)?.focus({ preventScroll: true });
  }

  /**
   * @param {Draft} draft
   * @param {Set<string>} names
   * @param {Set<string>} pointed
   */
  #drawButtons(draft, names, pointed) {
    /** @param {string} cell */
    const made = (cell) => () =>
      this.#placed(h("button.piece", { type: "button", "data-cell": cell }), cell);
    const inOrder = [...names].sort((one, other) => place(one) - place(other));
    keep(this.#buttons, this.#cells, new Map(inOrder.map((cell) => [cell, made(cell)])));
    this.#buttons.hidden = false;
    this.#buttons.setAttribute("aria-label", words["lay-cells"]);
    for (const [cell, element] of this.#cells) {
      const label = [pointed.has(cell) && words["lay-pointed"], describe(draft, cell)];
      element.setAttribute("aria-label", label.filter(Boolean).join(" "));
      element.tabIndex = cell === this.cursor ? 0 : -1;
      element.toggleAttribute("data-bug", draft.cells.includes(cell));
    }
  }

  /**
   * The free cell that is nearest the middle of the view.
   * @param {Draft} draft
   * @param {string[]} names
   */
  #central(draft, names) {
    const { frame, camera, sizes } = this.view;
    const { x, y, scale } = camera.view;
    /** @param {string} cell */
    const far = (cell) => {
      const [across, down] = centreOf(cell, sizes);
      const [left, top] = [x + across * scale, y + down * scale];
      return Math.hypot(left - middle[0], top - middle[1]);
    };
    const middle = [frame.clientWidth / 2, frame.clientHeight / 2];
    return names.filter((cell) => !draft.at(cell)).sort((a, b) => far(a) - far(b))[0] ?? null;
  }

  /**
   * @param {HTMLElement} element
   * @param {string} cell
   */
  #placed(element, cell) {
    const [x, y] = centreOf(cell, this.view.sizes);
    [element.style.left, element.style.top] = [`${x}px`, `${y}px`];
    return element;
  }
}

/** @param {EventTarget | null} target */
export const cellUnder = (target) =>
  target instanceof HTMLElement ? target.dataset.cell : undefined;

/**
 * What is in a cell, and what it touches.
 * @param {Draft} draft
 * @param {string} cell
 */
export function describe(draft, cell) {
  const bug = draft.at(cell);
  if (bug && draft.colony.has(cell)) return `${words["lay-colony"]} ${shown(bug)}`;
  const touching = around(cell).flatMap((each) => draft.at(each) ?? []);
  const said = touching.map((each) => shown(each));
  const touches = said.length ? `${words["lay-touches"]} ${said.join(", ")}` : words["lay-alone"];
  return `${bug ? `${words["lay-yours"]} ${shown(bug)}` : words["lay-free"]}. ${touches}`;
}

/** @param {Bug} bug What a ★ has been said to stand for. */
const tagOf = (bug) => (bug.face === STAR && bug.number !== null ? shown(bug) : "");

/** @param {string} cell In reading order. */
function place(cell) {
  const [q, r] = cellOf(cell);
  return r * 10000 + q;
}

/**
 * Make a parent's children match, in order, without touching those that are there already.
 * @param {HTMLElement} parent
 * @param {Map<string, HTMLElement>} kept
 * @param {Map<string, () => HTMLElement>} wanted
 */
function keep(parent, kept, wanted) {
  for (const [key, element] of kept) {
    if (wanted.has(key)) continue;
    element.remove();
    kept.delete(key);
  }
  /** @type {HTMLElement | undefined} */
  let before;
  for (const [key, make] of wanted) {
    const element = kept.get(key) ?? make();
    if (!kept.has(key) && before) before.after(element);
    else if (!kept.has(key)) parent.prepend(element);
    kept.set(key, element);
    before = element;
  }
}
