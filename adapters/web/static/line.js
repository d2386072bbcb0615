// The connection to the server, which mends itself.

import { h, words } from "./dom.js";
import { textOf } from "./message.js";

const PATIENCE = 15000; // for an answer, after which the connection is taken to be dead
const LONGEST_WAIT = 3000; // between tries

export class Line {
  banner = h("p.banner", { role: "status" });
  #socket = null;
  #tries = 0;
  #timer = null;
  #ended = false;
  #reason = null;

  /** `handlers` has a function for each kind of frame that the server sends. */
  constructor(handlers) {
    this.handlers = handlers;
    this.#connect();
    // A phone that has slept may hold a dead connection without knowing it.
    let hiddenAt = 0;
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.#isOpen || Date.now() - hiddenAt > PATIENCE) this.#connect();
    });
    addEventListener("online", () => this.#connect());
  }

  get #isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Whether it went. */
  send(action) {
    if (!this.#isOpen) return false;
    this.#socket.send(JSON.stringify(action));
    this.#after(PATIENCE, () => this.#lost());
    return true;
  }

  #connect() {
    this.#drop();
    if (this.#ended) return;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live${location.pathname}`);
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#lost();
    this.#socket = socket;
    this.#after(PATIENCE, () => this.#lost());
  }

  #hear(frame) {
    clearTimeout(this.#timer);
    if (frame.is === "turned-away") {
      this.#reason = textOf(frame.message);
      return;
    }
    this.#ended = frame.is === "gone";
    this.#tries = 0;
    this.#reason = null;
    this.#show("");
    this.handlers[frame.is]?.(frame);
  }

  #lost() {
    this.#drop();
    if (this.#ended) return;
    this.#show(this.#reason ?? words.reconnecting);
    // Spread out, so that a class does not all knock at the same instant.
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.#tries++) * (0.5 + Math.random() / 2);
    this.#after(wait, () => this.#connect());
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #after(wait, call) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(call, wait);
  }

  #show(trouble) {
    if (this.banner.textContent !== trouble) this.banner.textContent = trouble;
    document.body.classList.toggle("offline", Boolean(trouble));
  }
}
