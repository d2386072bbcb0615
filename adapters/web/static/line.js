// The connection to the server, which mends itself. No action is lost with it.

import { now } from "./countdown.js";
import { h, start, words } from "./dom.js";
import { Kept } from "./kept.js";
import { isUntried } from "./memory.js";
import { textOf } from "./message.js";
import { gather, unpack } from "./picture.js";
import { Trouble } from "./trouble.js";

/** @import { Action, Frame, Handlers } from "./frames.js" */

// In seconds. The server pings each second while it works on an action, and otherwise every five.
const PATIENCE = 2.5; // for any frame, while something is waited for
const MORE_PATIENCE = 1.5; // for each try that has failed, since the line may only be slow
const MOST_TRIES = 8; // that count towards it
const QUIET = 11;
const LONGEST_WAIT = 2; // between tries
const SLOWEST = 8000; // bytes a second

/**
 * @param {string} text
 * @returns {Frame}
 */
function read(text) {
  const frame = JSON.parse(text);
  if (frame.message?.picture?.items) frame.message.picture = unpack(frame.message.picture);
  return frame;
}

export class Line {
  banner = h("p.banner", { role: "status" });
  sign = h("p.sending-sign");
  kept = new Kept();
  /** @type {WebSocket | null} */
  #socket = null;
  #trouble = new Trouble(() => this.#draw());
  #tries = 0;
  #timer = 0;
  #silentSince = 0;
  #coming = 0; // the size of a long frame that is on its way
  #offline = false;
  #ended = false;

  /**
   * @param {Handlers} handlers A function for each kind of frame that the server sends.
   * @param {() => void} [changed] Called when an action is kept, or is no longer.
   */
  constructor(handlers, changed) {
    this.handlers = handlers;
    this.changed = changed;
    this.#connect();
    // A phone that has slept may hold a dead connection without knowing it.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) return;
      if (this.#socket) this.#watch();
      else this.#connect();
    });
    addEventListener("online", () => this.#connect());
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Now, or when the connection is back. False if there is too much to keep.
   * @param {Action} action
   */
  send(action) {
    if (this.kept.isRepeat(action)) return true;
    const first = this.kept.actions.length === 0;
    const frame = this.kept.add(action, start.largestMessage);
    if (!frame) return false;
    if (this.#isOpen) {
      this.#write(frame);
      if (first) this.#silentSince = now();
      this.#watch();
    }
    this.#draw();
    this.changed?.();
    return true;
  }

  /**
   * The question with that mark is on show. Returns when it first was, here or before a reload.
   * @param {string} mark
   */
  shown(mark) {
    const at = this.kept.see(mark);
    this.#write(this.kept.shown());
    return at;
  }

  /** @param {object | null} frame */
  #write(frame) {
    if (frame && this.#isOpen) this.#socket?.send(JSON.stringify(frame));
  }

  #connect() {
    this.#drop();
    if (this.#ended) return;
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/live${location.pathname}?acks=1&pictures=list`);
    socket.onopen = () => this.#opened();
    socket.onmessage = ({ data }) => this.#hear(read(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#heard();
  }

  /** What was kept goes before any pong, which the server takes to mean that no more is coming. */
  #opened() {
    this.#trouble.opened();
    this.kept.expire();
    for (const frame of [this.kept.shown(), ...this.kept.actions]) this.#write(frame);
    this.#heard();
    this.changed?.();
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.is === "done") this.kept.remove(frame.id);
    if (frame.is === "gone") this.kept.clear();
    this.#heard(frame.is === "coming" ? frame.size : 0);
    if (frame.is === "ping") this.#write({ do: "pong", n: frame.n });
    else if (frame.is === "version") this.#upgrade(frame.version);
    else if (frame.is === "picture") gather(frame);
    else if (frame.is === "turned-away") this.#trouble.reason = textOf(frame.message);
    else if (frame.is !== "coming") {
      this.#ended = frame.is === "gone";
      this.#offline = false;
      this.#trouble.reason = "";
      if (this.kept.actions.length === 0) this.#tries = 0;
      this.#draw();
      const handler = /** @type {((frame: Frame) => void) | undefined} */ (this.handlers[frame.is]);
      handler?.(frame);
      if (frame.is === "done") this.changed?.();
    }
  }

  /**
   * What is kept outlasts the reload. Nothing more is shown meanwhile, so no clock starts.
   * @param {string} version
   */
  #upgrade(version) {
    if (version === start.version || !isUntried(version)) return;
    this.#drop();
    location.reload();
  }

  #heard(coming = 0) {
    this.#silentSince = now();
    this.#coming = coming;
    this.#watch();
  }

  /** Only silence shows that a connection is dead. Whatever is long gets time to travel. */
  #watch() {
    const waiting = !this.#isOpen || this.kept.actions.length > 0;
    const more = MORE_PATIENCE * Math.min(this.#tries, MOST_TRIES);
    const travel = (this.#coming + (this.#isOpen ? this.kept.size : 0)) / SLOWEST;
    const end = this.#silentSince + (waiting ? PATIENCE : QUIET) + more + travel;
    this.#after(end - now(), () => this.#lost());
  }

  #lost() {
    this.#drop();
    if (this.#ended) return;
    this.#offline = true;
    this.#trouble.failed();
    this.#draw();
    // Spread out, so that a class does not all knock at the same instant.
    const wait = Math.min(LONGEST_WAIT, 0.25 * 2 ** this.#tries++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} seconds
   * @param {() => void} call
   */
  #after(seconds, call) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(call, seconds * 1000);
  }

  #draw() {
    const sending = this.kept.actions.length > 0;
    const why = this.#trouble.reason || words.reconnecting;
    const text = this.#offline ? `${why} ${sending ? words.kept : ""}`.trim() : "";
    if (this.banner.textContent !== text) this.banner.textContent = text;
    this.sign.textContent = words.sending;
    document.body.classList.toggle("offline", this.#offline);
    document.body.classList.toggle("sending", sending);
  }
}
