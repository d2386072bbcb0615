// A Colonyz picture spread over its whole frame: the heading and standings are pinned to the
// edges, and the Colony between them can be panned and pinched. It follows the play.

import { apart, between, Camera, fitting, isStill, middleOf, scaled, showing } from "./camera.js";
import { button, h, words } from "./dom.js";
import { around, centreOf } from "./hexes.js";
import { sound } from "./sound.js";

/** @import { Area, View } from "./camera.js" */
/** @import { Item, Picture } from "./frames.js" */
/** @import { Grid, Point } from "./hexes.js" */
/** @import { Changes, Stage } from "./stage.js" */
/** @typedef {Grid & { top: number, foot: number }} Sizes */

// A cell's width on the screen, in px.
const TOUCHABLE = 46; // the least that the view chooses by itself, unless it must show everything
const AMPLE = 72; // the most that it chooses, on a phone
const LARGEST = 170;
const ZOOM_STEP = 1.5;
const LEFT_ALONE = 6000; // ms for which a view that was moved by hand follows nobody
const BUG = "board/bug ";

/**
 * One of the sprites or notes that are sent for laying Bugz.
 * @type {(picture: Picture | null, name: string | number) => Item | undefined}
 */
export const pieceIn = (picture, name) =>
  picture && "items" in picture
    ? picture.items.find(({ id }) => id === `pieces/${name}`)
    : undefined;

export class ColonyView {
  /** In the Colony's coordinates, over the picture. */
  overlay = h("div.over-colony");
  /** @type {Sizes} */
  sizes = { width: 1, row: 1, top: 0, foot: 0 };
  /** @type {string[]} Cells that belong in view though they hold no Bug of the Colony's. */
  extra = [];
  /** @type {string[]} Where the player has just laid Bugz, which need no entrance. */
  landing = [];
  /** Bugz are being laid here, so the view moves only to show something new. */
  laying = false;
  /** @type {() => number} How many px of the frame's foot are behind a hint. */
  covered = () => 0;
  #zoom = h("div.zoom");
  /** @type {Picture | null} */
  #picture = null;
  /** @type {string[]} */
  #bugz = [];
  /** @type {string[]} Where the last link went, or whatever was last brought into view. */
  #latest = [];
  /** @type {Area} The part of the frame that the heading and standings leave. */
  #room = { left: 0, top: 0, right: 0, bottom: 0 };
  #opened = false;
  #pressed = false;
  /** Something happened under a finger, and the view has yet to follow it. */
  #behind = false;
  /** @type {number | null} The scale, once the player has chosen one. */
  #chosen = null;

  /**
   * @param {HTMLElement} frame
   * @param {Stage} scene
   * @param {boolean} isScreen Then it shows the whole Colony, and cannot be moved.
   */
  constructor(frame, scene, isScreen) {
    this.frame = frame;
    this.scene = scene;
    this.isScreen = isScreen;
    this.camera = new Camera(frame, this.#aim, this.#limit);
    scene.listeners.push((changes) => this.#changed(changes));
    new ResizeObserver(() => this.refresh()).observe(frame);
    // A browser scrolls even hidden overflow, to show what has the focus.
    frame.addEventListener("scroll", () => frame.scrollTo(0, 0));
    if (!isScreen) this.#listen();
  }

  get isOn() {
    return this.frame.classList.contains("colony");
  }

  /**
   * Call it before the stage is shown the picture.
   * @param {Picture | null} picture
   * @param {boolean} racing The race has no Colony, but a row of cells for whoever may lay.
   */
  show(picture, racing) {
    const sizes = pieceIn(picture, "note sizes");
    const items = picture && "items" in picture ? picture.items : [];
    const on = sizes?.is === "note" && (racing || items.some(({ id }) => id === "board"));
    this.#picture = picture;
    this.frame.classList.toggle("colony", on);
    if (!on) return this.#leave();
    this.sizes = /** @type {Sizes} */ (sizes.data);
    this.overlay.style.setProperty("--cell", `${this.sizes.width}px`);
    if (!this.frame.contains(this.overlay)) this.frame.append(this.overlay, this.#zoom);
    if (racing) this.#bugz = this.#latest = [];
    if (!this.isScreen && this.#zoom.lang !== words.language) this.#drawZoom();
  }

  /** After anything that may have changed the room, or what is in it. */
  refresh() {
    if (!this.isOn || !this.frame.clientHeight) return;
    const wasWide = this.#room.right;
    const resized = this.#pinBands();
    this.#aim(this.camera.view);
    // The device has been turned, so even a view that was chosen by hand is gone.
    if (this.#room.right !== wasWide) this.#opened = false;
    if (!this.#opened) this.#frameUp(this.#latest);
    else if (resized) this.#follow();
  }

  /**
   * Bring cells into view, by as small a move as will do.
   * @param {string[]} cells
   */
  reveal(cells) {
    if (cells.length === 0 || this.camera.isHeld) return;
    this.#latest = cells;
    const [room, { view }] = [this.#clear(), this.camera];
    // Bugz that are far apart are not worth a smaller board: the nearest of them will do.
    const fits = fitting(this.#area(cells, 0.6), room) >= view.scale;
    const [wanted] = cells
      .map((cell) => showing(view, this.#area(fits ? cells : [cell], 0.6), room))
      .sort((one, other) => distance(view, one) - distance(view, other));
    this.camera.go(wanted, true);
  }

  /** @param {string} cell With those that it touches, if there is room. */
  revealAround(cell) {
    const cells = [cell, ...around(cell)];
    const fits = fitting(this.#area(cells, 0.6), this.#clear()) >= this.camera.view.scale;
    this.reveal(fits ? cells : [cell]);
  }

  /** The room, less what the keys and a hint lie over. */
  #clear() {
    const keys = this.#room.bottom - this.#zoom.offsetHeight;
    return { ...this.#room, bottom: Math.min(keys, this.frame.clientHeight - this.covered()) };
  }

  #listen() {
    const { frame, camera } = this;
    frame.addEventListener("pointerdown", (event) => {
      camera.slid = false;
      const { target } = event;
      if (!this.isOn || event.button !== 0 || !(target instanceof Element)) return;
      if (!target.closest(".key")) camera.grab(event, !target.closest("[data-bug]"));
    });
    frame.addEventListener("wheel", (event) => this.isOn && camera.wheel(event), {
      passive: false,
    });
    // A finger that is down anywhere may be carrying a Bug to a cell.
    /** @param {PointerEvent} event */
    const press = ({ type }) => {
      this.#pressed = type === "pointerdown";
      if (this.#pressed && this.laying) camera.stop();
      // After its click, which is aimed at the board as it is now.
      if (!this.#pressed && this.#behind) setTimeout(() => this.isOn && this.#follow());
    };
    for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
      addEventListener(type, press, true);
    }
  }

  #drawZoom() {
    /** @type {(label: string, name: string, by: number) => HTMLElement} */
    const key = (label, name, by) => {
      const zoom = () => this.camera.zoom(by, middleOf(this.#room), [0, 0], true);
      return button(label, zoom, "key.piece.quiet", { "aria-label": name, title: name });
    };
    this.#zoom.lang = words.language;
    this.#zoom.replaceChildren(
      key("+", words["zoom-in"], ZOOM_STEP),
      key("−", words["zoom-out"], 1 / ZOOM_STEP),
    );
  }

  #leave() {
    if (!this.overlay.parentElement) return;
    this.overlay.remove();
    this.#zoom.remove();
    for (const name of ["top", "foot"]) this.scene.inside(name)?.style.removeProperty("transform");
    this.#bugz = this.#latest = [];
    this.#opened = false;
    this.#chosen = null;
  }

  /** @param {Changes} changes */
  #changed({ added, changed, removed }) {
    if (!this.isOn) return;
    /** @param {Iterable<string>} ids */
    const cells = (ids, kind = BUG) =>
      [...ids].flatMap((id) => (id.startsWith(kind) ? id.slice(kind.length) : []));
    const isFirst = this.#bugz.length === 0;
    this.#bugz = cells(this.scene.shown.keys());
    const come = added.filter(({ item }) => item.id.startsWith(BUG));
    const others = come.filter(({ item }) => !this.landing.includes(item.id.slice(BUG.length)));
    const newest = cells(this.scene.shown.keys(), "board/glow ");
    const arrived = isFirst ? [] : cells(others.map(({ item }) => item.id));
    const landed = come.length > others.length ? this.landing.splice(0) : [];
    this.#latest = arrived.length > 0 ? arrived : newest;
    // Another Colony altogether, such as the next puzzle's.
    const isOther = come.length === this.#bugz.length || changed.some(isAnotherBug);
    if (!isFirst && this.#hasColony && isOther) [this.#opened, this.#chosen] = [false, null];
    if (!this.frame.clientHeight) return;
    const resized = this.#pinBands();
    this.#aim(this.camera.view);
    if (!isFirst) this.#animate(others, removed);
    const isNews = resized || come.length > 0 || this.#isOver;
    if (!this.#opened) this.#frameUp(this.#latest);
    else if (this.laying && !resized) {
      if (!this.#pressed) this.reveal([...arrived, ...landed].flatMap(around));
    } else if (isNews) this.#follow();
  }

  /** Show the last link, unless the player is using the view as it is. */
  #follow() {
    const isRecent = performance.now() - this.camera.movedAt < LEFT_ALONE;
    const isMidLink = this.extra.length > 0 && this.#hasColony;
    this.#behind = this.#pressed;
    if (this.#pressed || isMidLink || (isRecent && !this.#isOver)) return;
    this.#frameUp(this.#latest);
  }

  get #isOver() {
    return this.scene.shown.has("top/crown");
  }

  get #hasColony() {
    return this.#bugz.length > 0;
  }

  /**
   * @param {Changes["added"]} added
   * @param {Changes["removed"]} removed
   */
  #animate(added, removed) {
    if (added.length > 0) sound("tap");
    if (isStill()) return;
    const gap = Math.min(110, 700 / added.length);
    added.forEach(({ element }, at) => {
      const drop = { transform: ["translateY(-45%) scale(1.5)", "none"], opacity: [0, 1, 1] };
      element.animate(drop, { duration: 280, delay: at * gap, easing: "ease", fill: "backwards" });
    });
    for (const { item, element } of removed) {
      if (!item.id.startsWith(BUG)) continue;
      this.overlay.append(element);
      const lift = { transform: ["none", "translateY(-45%) scale(1.3)"], opacity: [1, 0] };
      element.animate(lift, 280).onfinish = () => element.remove();
    }
  }

  /**
   * The two bands keep the picture's proportions, at whatever size leaves the Colony its room.
   * It says whether that room has changed.
   */
  #pinBands() {
    const { clientWidth: width, clientHeight: height } = this.frame;
    const picture = this.#picture ?? { width, height };
    /** @type {(name: "top" | "foot", across: number) => number} Its height, if it is shown. */
    const pin = (name, across) => {
      const scale = Math.min(across / picture.width, height / 1000);
      const x = (across - picture.width * scale) / 2;
      const y = name === "top" ? 0 : height - picture.height * scale;
      const band = this.scene.inside(name);
      band?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${scale})`);
      return band?.offsetParent ? this.sizes[name] * scale : 0;
    };
    const corner = Number(getComputedStyle(this.frame).getPropertyValue("--corner"));
    const [top, foot] = [pin("top", width - corner), pin("foot", width)];
    const before = this.#room;
    this.#room = { left: 0, top, right: width, bottom: height - foot };
    this.frame.style.setProperty("--foot", `${Math.round(foot)}px`);
    return apart(middleOf(before), middleOf(this.#room)) > 4;
  }

  /**
   * As much of the Colony as can be touched with ease, and above all these cells.
   * @param {string[]} cells
   */
  #frameUp(cells) {
    if (this.#bugz.length + this.extra.length === 0) return;
    const [room, whole, { width }] = [this.#room, this.#whole(), this.sizes];
    const most = Math.max(AMPLE, Math.min(room.right, room.bottom) / 6) / width;
    const all = Math.min(most, fitting(whole, room));
    const close = this.#chosen ?? Math.max(all, TOUCHABLE / width);
    const scale = this.isScreen || this.#isOver ? all : close;
    const centre = middleOf(room);
    /** @type {(area: Area) => View} */
    const centred = (area) => {
      const [x, y] = middleOf(area);
      return { x: centre[0] - x * scale, y: centre[1] - y * scale, scale };
    };
    let view = scaled(this.camera.view, scale, centre);
    if (scale <= all) view = centred(whole);
    else {
      const action = cells.length > 0 ? this.#area(cells, 1.5) : null;
      if (!this.#opened) view = centred(action ?? whole);
      // Several links may be far apart. Then it shows one of them, and not the gap between.
      const last = this.#area(cells.slice(-1), 1.5);
      if (action) view = showing(view, fitting(action, room) >= scale ? action : last, room);
      if (action || this.camera.movedAt < 0) view = showing(view, whole, room);
      const [newest, clear] = [action && this.#area(cells, 0.6), this.#clear()];
      if (newest && fitting(newest, clear) >= scale) view = showing(view, newest, clear);
    }
    this.camera.go(view, this.#opened);
    this.#opened = true;
  }

  /** Every Bug, and the empty cells beside them. */
  #whole() {
    return this.#area([...this.#bugz, ...this.extra], this.#hasColony ? 1.4 : 0.6);
  }

  /**
   * @param {string[]} cells
   * @param {number} margin In cells, from their centres.
   * @returns {Area}
   */
  #area(cells, margin) {
    const centres = cells.map((cell) => centreOf(cell, this.sizes));
    const [xs, ys] = [centres.map(([x]) => x), centres.map(([, y]) => y)];
    const spare = margin * this.sizes.width;
    const [left, top] = [Math.min(...xs) - spare, Math.min(...ys) - spare];
    return { left, top, right: Math.max(...xs) + spare, bottom: Math.max(...ys) + spare };
  }

  /**
   * No further out than shows it all, and never so far aside that the Colony is lost.
   * @type {(view: View, about: Point) => View}
   */
  #limit = (wanted, about) => {
    const [room, whole] = [this.#room, this.#whole()];
    const least = Math.min(fitting(whole, room), TOUCHABLE / this.sizes.width);
    const scale = between(wanted.scale, least, LARGEST / this.sizes.width);
    if (scale !== this.camera.view.scale) this.#chosen = scale;
    const view = scaled(wanted, scale, about);
    if (wanted.scale < least) return showing(view, whole, room);
    const [x, y] = middleOf(room);
    return showing(view, whole, { left: x, top: y, right: x, bottom: y });
  };

  /** @param {View} view */
  #aim = ({ x, y, scale }) => {
    const transform = `translate(${x}px, ${y}px) scale(${scale})`;
    this.overlay.style.transform = transform;
    this.scene.inside("board")?.style.setProperty("transform", transform);
  };
}

/** @param {Changes["changed"][number]} change In one Colony, a cell's Bug keeps its face. */
const isAnotherBug = ({ item, before }) =>
  item.id.startsWith(BUG) && "label" in item && "label" in before && item.label !== before.label;

/** @type {(one: View, other: View) => number} */
const distance = (one, other) => apart([one.x, one.y], [other.x, other.y]);
