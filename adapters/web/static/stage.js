// Shows any picture, as an element for each of its items. It knows no game.
// Everything is laid out in the picture's own pixels, and then scaled as a whole to fit.

import { fill, h } from "./dom.js";
import { image } from "./picture.js";
import { load, missing } from "./sprites.js";

/** @import { Item, Layout, Picture, Rectangle, SpriteItem } from "./frames.js" */

/** @typedef {{ item: Item, element: HTMLElement }} Shown */
/** @typedef {Shown & { before: Item }} Changed */
/** @typedef {{ added: Shown[], changed: Changed[], removed: Shown[] }} Changes */

const PATIENCE = 150; // ms for which the last picture stays, so that the next can come whole

export class Stage {
  #sheet = h("div.whole");
  element = h("div.scene", { role: "img" }, this.#sheet);
  /** @type {Map<string, Shown>} By id. An element lasts as long as its id does. */
  shown = new Map();
  /** @type {((changes: Changes) => unknown)[]} Called once a new picture is in place. */
  listeners = [];
  /** @type {Picture | null} The latest, which may be waiting for its sprites. */
  #picture = null;
  /** @type {HTMLImageElement | undefined} Kept, since the server sends a PNG only once. */
  #flat;
  #size = [1, 1];
  #timer = 0;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /**
   * Returns the stage's element.
   * @param {Picture} picture
   */
  show(picture) {
    if (picture === this.#picture) return this.element;
    this.#picture = picture;
    this.element.setAttribute("aria-label", picture.alt);
    if ("items" in picture) this.#showList(picture);
    else {
      this.clear(picture);
      this.#flat = image(picture, this.#flat);
      this.#resize(picture);
      fill(this.#sheet, this.#flat);
    }
    return this.element;
  }

  /**
   * Show what another stage shows.
   * @param {Stage} other
   */
  copy(other) {
    this.clear();
    this.#flat = /** @type {HTMLImageElement | undefined} */ (other.#flat?.cloneNode());
    if (other.#picture) this.show(other.#picture);
  }

  /**
   * So that the next picture is not taken for a change to this one.
   * @param {Picture | null} next
   */
  clear(next = null) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#picture = next;
    this.shown = new Map();
    this.element.classList.remove("awaited");
    fill(this.#sheet);
  }

  /**
   * What the painter gave `Canvas.note`.
   * @param {string} id Such as "board/note squares".
   */
  note(id) {
    const item = this.shown.get(id)?.item;
    return item?.is === "note" ? item.data : undefined;
  }

  /**
   * The element that holds a layer's items, in whose coordinates their boxes are.
   * @param {string} layer Its id, or "" for the whole picture.
   */
  inside(layer) {
    const element = layer ? this.shown.get(layer)?.element.firstElementChild : this.#sheet;
    return element instanceof HTMLElement ? element : null;
  }

  /**
   * A pointer's place, in a layer's coordinates.
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {[x: number, y: number] | null}
   */
  point({ clientX, clientY }, layer = "") {
    const inside = this.inside(layer);
    if (!inside) return null;
    const { left, top, width, height } = inside.getBoundingClientRect();
    const [across, down] = [inside.offsetWidth / width, inside.offsetHeight / height];
    return [(clientX - left) * across, (clientY - top) * down];
  }

  /**
   * The sprites whose boxes are under a pointer, the front one first.
   * @param {{ clientX: number, clientY: number }} pointer
   */
  under({ clientX, clientY }) {
    return document.elementsFromPoint(clientX, clientY).flatMap((element) => {
      const found = this.shown.get(element.getAttribute("data-id") ?? "");
      return found?.element === element && found.item.is === "sprite" ? found : [];
    });
  }

  /**
   * Pan and zoom a layer that has a window. It holds until the painter's own view changes.
   * @param {string} layer
   * @param {Rectangle} view The part of the layer that is to fill its window.
   */
  look(layer, view) {
    const found = this.shown.get(layer);
    if (found?.item.is === "layer" && found.item.window)
      aim(found.element, found.item.window, view);
  }

  /** @param {Layout} layout */
  #showList(layout) {
    const awaited = [...new Set(layout.items.flatMap(missing))];
    const settle = () => {
      if (this.#picture !== layout) return;
      this.#place();
      this.element.classList.remove("awaited");
    };
    if (awaited.length === 0) {
      settle();
      return;
    }
    this.element.classList.add("awaited");
    Promise.all(awaited.map(load)).then(settle);
    if (this.shown.size === 0) this.#place();
    else this.#timer ||= setTimeout(() => this.#place(), PATIENCE);
  }

  #place() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!(this.#picture && "items" in this.#picture)) return;
    this.#resize(this.#picture);
    this.#flat?.remove();
    const last = this.shown;
    this.shown = new Map();
    /** @type {Changes} */
    const changes = { added: [], changed: [], removed: [] };
    for (const item of this.#picture.items) {
      const was = last.get(item.id);
      const same = was?.item.is === item.is ? was : undefined;
      const now = { item, element: same?.element ?? made(item) };
      this.shown.set(item.id, now);
      if (same) last.delete(item.id);
      if (!same) changes.added.push(now);
      else if (differ(same.item, item)) changes.changed.push({ ...now, before: same.item });
      else if (!now.element.hidden) continue;
      dress(now, () => this.shown.get(item.id)?.item === item);
    }
    changes.removed = [...last.values()];
    for (const { element } of changes.removed) element.remove();
    this.#order();
    if (Object.values(changes).some((each) => each.length > 0)) {
      for (const listener of this.listeners) listener(changes);
    }
  }

  /** An element that is in order already is not touched, which would break a drag. */
  #order() {
    /** @type {Map<string, HTMLElement>} */
    const latest = new Map();
    for (const { item, element } of this.shown.values()) {
      const before = latest.get(item.in);
      const follows = before?.compareDocumentPosition(element) === Node.DOCUMENT_POSITION_FOLLOWING;
      if (before && !follows) before.after(element);
      else if (!element.parentElement) this.inside(item.in)?.prepend(element);
      latest.set(item.in, element);
    }
  }

  /** @param {Picture} picture */
  #resize({ width, height }) {
    if (width === this.#size[0] && height === this.#size[1]) return;
    this.#size = [width, height];
    this.element.style.aspectRatio = `${width} / ${height}`;
    put(this.#sheet, [0, 0, width, height]);
    this.#fit();
  }

  #fit() {
    const [width, height] = this.#size;
    const { clientWidth, clientHeight } = this.element;
    const scale = Math.min(clientWidth / width, clientHeight / height);
    const [x, y] = [(clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2];
    this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }
}

/** @type {(one: Item, other: Item) => boolean} */
const differ = (one, other) => one !== other && JSON.stringify(one) !== JSON.stringify(other);

/** @param {Item} item */
function made({ is, id }) {
  return h("div.item", { "data-id": id, "data-is": is }, is === "layer" && h("div.inside"));
}

/**
 * @param {Shown} shown
 * @param {() => boolean} isCurrent
 */
function dress({ item, element }, isCurrent) {
  if (item.is === "fill") {
    put(element, item.box);
    element.style.background = item.colour;
  } else if (item.is === "layer") {
    element.classList.toggle("window", Boolean(item.window));
    put(element, item.window ?? [0, 0, 0, 0]);
    aim(element, item.window ?? [0, 0, 1, 1], item.view ?? [0, 0, 1, 1]);
  } else if (item.is === "sprite") {
    put(element, item.box);
    Object.assign(element.dataset, { kind: item.kind, label: item.label });
    // Better a gap than the last turn's number.
    const awaited = missing(item);
    element.hidden = awaited.length > 0;
    if (awaited.length === 0) paint(item, element);
    else {
      Promise.all(awaited.map(load)).then((came) => {
        if (came.every(Boolean) && isCurrent()) paint(item, element);
      });
    }
  }
}

/**
 * @param {SpriteItem} item
 * @param {HTMLElement} element
 */
function paint({ file, mask, tint }, element) {
  const under = mask && h("div.tint");
  if (under) {
    under.style.background = tint ?? "";
    for (const name of ["-webkit-mask-image", "mask-image"]) {
      under.style.setProperty(name, `url("${mask}")`);
    }
  }
  fill(element, under, h("img", { src: file, alt: "", draggable: "false", decoding: "sync" }));
  element.hidden = false;
}

/**
 * @param {HTMLElement} element
 * @param {Rectangle} box
 */
function put({ style }, box) {
  [style.left, style.top, style.width, style.height] = box.map((length) => `${length}px`);
}

/**
 * @param {HTMLElement} layer
 * @param {Rectangle} window
 * @param {Rectangle} view
 */
function aim(layer, [, , width, height], [x, y, across, down]) {
  const { style } = /** @type {HTMLElement} */ (layer.firstElementChild);
  style.transform = `scale(${width / across}, ${height / down}) translate(${-x}px, ${-y}px)`;
}
