// The mountain: its climbers hop, the view follows them, and a card's squares can be tapped.

import { button, fill, h, words } from "./dom.js";
import { apart, centreOf, isCalm, Motion } from "./motion.js";
import { Camera } from "./plyt-camera.js";
import { pathsBetween, squaresOf, timed } from "./plyt-moves.js";
import { drawPins, placed } from "./plyt-pins.js";
import { TURN } from "./plyt-tray.js";
import { Stage } from "./stage.js";

/** @import { Button, Item } from "./frames.js" */
/** @import { Point } from "./motion.js" */
/** @import { Climb } from "./plyt.js" */
/** @import { Move } from "./plyt-moves.js" */
/** @import { Pin } from "./plyt-pins.js" */
/** @import { Tray } from "./plyt-tray.js" */
/** @import { Sound } from "./sound.js" */

const AHEAD = 12; // squares kept in view. Always as many, or the view would tell of the Master.
const LINGER = 700; // ms for which the view stays on a move that has ended
const STEP = 180; // ms for a hop that a child has counted
const MARKS = ["stride", "hop", "leap"]; // what a move leaves behind

export class Mountain {
  #stage = new Stage();
  #window = h("div.view", { role: "img" }, this.#stage.element);
  #pins = h("div.pins");
  #step = button(
    "",
    (event) => !(/** @type {UIEvent} */ (event).detail) && this.#hop(),
    "key.pin.step",
  );
  #zoom = button("", () => this.#flipZoom(), "zoom");
  element = h("div.mountain", this.#window, this.#pins, this.#step, this.#zoom);
  #camera = new Camera(this.#window, this.#stage.element);
  #motion = new Motion();
  /** @type {Climb | null} What is on the stage. */
  #climb = null;
  /** @type {Climb | null} What will be, once its sprites have come. */
  #next = null;
  #serial = 0;
  /** @type {Point[]} */
  #squares = [];
  /** @type {Button[]} */
  #buttons = [];
  /** @type {number[] | null} The squares of the move that is being made. */
  #following = null;
  /** @type {number[]} Where a counting child stands, then the squares she has yet to touch. */
  #uncounted = [];
  #counted = 0;
  /** @type {string | null} The climber who has been tapped, if a card offers them several squares. */
  #picked = null;

  /**
   * @param {Tray} tray
   * @param {Sound} sound
   * @param {(data: string) => unknown} [press]
   */
  constructor(tray, sound, press) {
    this.tray = tray;
    this.sound = sound;
    this.press = press;
    this.#stage.element.setAttribute("aria-hidden", "true");
    this.#stage.listeners.push(() => this.#arrived());
    // On the way down, like a dot.
    this.#step.onpointerdown = () => this.#hop();
    this.#step.hidden = true;
    new ResizeObserver(() => this.#look(true)).observe(this.#window);
  }

  /**
   * @param {Item[]} items
   * @param {string} alt
   * @param {Climb} climb
   */
  show(items, alt, climb) {
    this.#next = climb;
    this.#window.setAttribute("aria-label", alt);
    // So that the stage reports every picture, even one that looks like the last.
    /** @type {Item} */
    const serial = { is: "note", id: "serial", in: "", name: "", data: this.#serial++ };
    this.#stage.show({ alt: "", width: 1, height: 1, items: [...items, serial] });
  }

  /** @param {Button[]} buttons */
  offer(buttons) {
    this.#buttons = buttons;
    this.#look();
  }

  clear() {
    this.#motion.cut();
    this.#climb = this.#next = this.#camera.wantsWhole = null;
    this.#stage.clear();
  }

  #arrived() {
    const [before, climb] = [this.#climb, this.#next];
    const land = this.#stage.shown.get("board/mountain")?.item;
    if (!climb || climb === before || land?.is !== "sprite") return;
    const squares = /** @type {Point[]} */ (this.#stage.note("board/note squares"));
    const same = before && squares.length === this.#squares.length;
    this.#motion.cut();
    for (const { element } of this.#stage.shown.values()) element.style.translate = "";
    [this.#climb, this.#squares, this.#following, this.#picked] = [climb, squares, null, null];
    [this.#uncounted, this.#counted] = [[], 0];
    Object.assign(this.#camera, { land: land.box, squareScale: climb.scale });
    if (same) this.#move(before, climb);
    this.#cover();
    this.#look(!same);
  }

  /**
   * @param {Climb} before
   * @param {Climb} climb
   */
  #move(before, climb) {
    const paths = pathsBetween(before, climb, this.#squares.length - 1);
    const alone = climb.climbers.length === 1;
    if (alone && before.asking && before.counting && this.press && paths.length > 0) {
      this.#uncounted = [paths[0][1], ...paths.flatMap(squaresOf)];
      return;
    }
    // A card that was chosen from has been turned already.
    const choosing = climb.options.length > 0;
    const turns = choosing || (paths.length > (before.options.length > 0 ? 1 : 0) && climb.carded);
    const moves = timed(paths, turns && !choosing ? TURN : 0);
    const last = moves.at(-1)?.hops ?? [];
    if (turns) this.tray.turnCard(choosing ? 0 : last[0].leaves - TURN);
    if (isCalm() || last.length === 0) return;
    for (const { colour } of climb.climbers) {
      this.#hopAlong(moves.filter((move) => move.colour === colour));
    }
    this.#leaveMarks(moves);
    // The view belongs to whoever has to choose.
    if (choosing && this.press) return;
    for (const { start, hops } of moves) {
      const squares = [start, ...hops.map(({ square }) => square)];
      this.#following ??= squares;
      hops.forEach(({ square, leaves }) => {
        this.#motion.after(leaves, () => this.#follow([square, ...squares]));
      });
    }
    this.#motion.after(last[last.length - 1].lands + LINGER, () => this.#follow(null));
  }

  /** @param {Move[]} moves One climber's. */
  #hopAlong(moves) {
    const token = moves[0] && this.#token(moves[0].colour);
    if (!token) return;
    const hops = [{ square: moves[0].start, leaves: 0, lands: 0 }, ...moves.flatMap((m) => m.hops)];
    const stops = hops.map(({ square, ...times }) => ({ at: this.#squares[square], ...times }));
    stops[stops.length - 1].at = token.at;
    this.#motion.hop(token.element, stops);
    for (const move of moves) {
      move.hops.forEach(({ square, lands }, n) => {
        const count = this.#climb?.step?.[1];
        const note = count ? count - 2 : square > move.start ? n : move.hops.length - 1 - n;
        this.#motion.after(lands, () => this.sound("hop", Math.max(0, note)));
      });
    }
  }

  /**
   * Each appears once the climber has been there.
   * @param {Move[]} moves
   */
  #leaveMarks(moves) {
    const hops = moves.flatMap((move) => move.hops);
    for (const { element, square } of this.#marks()) {
      const hop = hops.find((each) => each.square === square);
      if (hop) this.#motion.play(element, { opacity: [0, 1] }, 80, hop.lands);
    }
  }

  /** Each with the square that it is nearest to. */
  #marks() {
    return [...this.#stage.shown.values()].flatMap(({ item, element }) => {
      if (item.is !== "sprite" || !MARKS.includes(item.kind)) return [];
      const distances = this.#squares.map((square) => apart(square, centreOf(item.box)));
      return { element, square: distances.indexOf(Math.min(...distances)) };
    });
  }

  /** @param {string} colour */
  #token(colour) {
    const { item, element } = this.#stage.shown.get(`board/token ${colour}`) ?? {};
    if (item?.is !== "sprite" || !element) return null;
    return { element, at: centreOf(item.box), file: item.file };
  }

  /** A counting child's next step has been touched. */
  #hop() {
    const [climb, [from, to]] = [this.#climb, this.#uncounted];
    if (climb?.step && this.#buttons[0]) this.press?.(this.#buttons[0].data);
    const token = climb && this.#token(climb.climbers[0].colour);
    if (!token || to === undefined) return;
    this.#uncounted.shift();
    if (to > 0) this.sound("hop", this.#counted++);
    this.#motion.cut();
    this.#cover();
    const [start, end] = [this.#squares[from], this.#squares[to]];
    this.#motion.hop(token.element, [
      { at: start, leaves: 0, lands: 0 },
      { at: end, leaves: 0, lands: STEP },
    ]);
    if (this.#uncounted.length === 1) this.#motion.after(STEP, () => this.sound("right"));
    // From the summit she sets out again, and the foot is not one of her hops.
    if (this.#uncounted[1] === 0) this.#motion.after(2 * STEP, () => this.#hop());
    this.#look();
  }

  /** The climber waits where the child has counted to, and the rest of her path is hidden. */
  #cover() {
    const [here, ...rest] = this.#uncounted;
    for (const { element, square } of this.#marks()) {
      element.style.visibility = rest.includes(square) ? "hidden" : "";
    }
    const token = this.#climb && this.#token(this.#climb.climbers[0].colour);
    if (!token || here === undefined) return;
    const [x, y] = this.#squares[here];
    token.element.style.translate = `${x - token.at[0]}px ${y - token.at[1]}px`;
  }

  /** @param {number[] | null} squares */
  #follow(squares) {
    this.#following = squares;
    this.#look();
  }

  #flipZoom() {
    this.#camera.wantsWhole = !this.#camera.isWhole;
    this.#look();
  }

  /** Frame what matters now, and put on it whatever can be tapped. */
  #look(atOnce = false) {
    const climb = this.#climb;
    if (!climb) return;
    const live = this.press && climb === this.#next;
    const counting = this.#uncounted.length > 1 ? [this.#uncounted[1], this.#counted + 1] : null;
    const step = live ? (climb.step ?? counting) : null;
    const choices = live ? this.#choices(climb) : [];
    const here = climb.climbers.find(({ colour }) => colour === climb.lit[0])?.square ?? 0;
    const ahead = Array.from({ length: AHEAD + 1 }, (_, n) => here + n);
    const options = climb.options.map(([, square]) => square);
    const squares = step
      ? [step[0], Math.max(0, step[0] - 1), step[0] + 1]
      : (this.#following ?? (options.length > 0 ? [...options, here] : ahead));
    const touched = choices.filter(({ spare }) => !spare).map(({ at }) => at);
    const points = squares.filter((n) => n < this.#squares.length).map((n) => this.#squares[n]);
    this.#window.classList.toggle("gliding", !atOnce);
    this.#camera.frame(touched.length > 0 ? touched : points, Boolean(step) || touched.length > 0);
    drawPins(
      this.#pins,
      choices.map((pin) => ({ ...pin, at: this.#camera.project(pin.at) })),
    );
    this.#step.hidden = !step || step[0] === 0;
    if (step) {
      placed(fill(this.#step, String(step[1])), this.#camera.project(this.#squares[step[0]]));
      this.#step.setAttribute("aria-label", `${words.hop} ${step[1]}`);
    }
    const { isWhole } = this.#camera;
    this.#zoom.hidden = !this.press;
    this.#zoom.classList.toggle("closer", isWhole);
    this.#zoom.setAttribute("aria-label", words[isWhole ? "closer" : "whole-mountain"]);
  }

  /**
   * A card's squares; or, if it could move several climbers, those first.
   * @param {Climb} climb
   * @returns {Pin[]} In the mountain's coordinates.
   */
  #choices({ options }) {
    const all = options.map(([colour, square], n) => ({ colour, square, move: this.#buttons[n] }));
    // It may be someone else's choice, or the game may be paused.
    if (!all.every(({ square, move }) => move?.label.endsWith(` ${square}`))) return [];
    /** @type {(option: (typeof all)[0], spare?: boolean) => Pin} */
    const onSquare = ({ square, move }, spare) => {
      const choose = () => this.press?.(move.data);
      return { at: this.#squares[square], label: String(square), choose, spare };
    };
    /** @type {(colour: string, choose: () => unknown) => Pin[]} */
    const onClimber = (colour, choose) => {
      const token = this.#token(colour);
      return token ? [{ at: token.at, label: h("img", { src: token.file, alt: "" }), choose }] : [];
    };
    /** @param {string | null} colour */
    const pick = (colour) => {
      this.#picked = colour;
      this.sound("tap");
      this.#look();
    };
    /** @param {string} whose */
    const optionsOf = (whose) => all.filter(({ colour }) => colour === whose);
    const colours = [...new Set(all.map(({ colour }) => colour))];
    if (colours.length < 2) return all.map((each) => onSquare(each));
    if (this.#picked) {
      const squares = optionsOf(this.#picked).map((each) => onSquare(each));
      return [...squares, ...onClimber(this.#picked, () => pick(null))];
    }
    const climbers = colours.flatMap((colour) => {
      const [only, another] = optionsOf(colour);
      return onClimber(colour, another ? () => pick(colour) : onSquare(only).choose);
    });
    const unshared = all.filter((one) => all.every((o) => o === one || o.square !== one.square));
    return [...climbers, ...unshared.map((each) => onSquare(each, true))];
  }
}
