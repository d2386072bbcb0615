// Why there is no connection, when waiting will not mend it. A WebSocket never says.

const TO_BE_SURE = 2; // once could be a server that was just starting

export class Trouble {
  reason = "";
  #opened = false; // the last connection did
  #blocked = 0; // connections running that did not open, though plain requests got through
  #asking = false;

  /** @param {() => void} found */
  constructor(found) {
    this.found = found;
  }

  opened() {
    this.#opened = true;
    this.#blocked = 0;
  }

  async failed() {
    const opened = this.#opened;
    this.#opened = false;
    if (opened || this.#asking || this.#blocked >= TO_BE_SURE) return;
    this.#asking = true;
    try {
      const { ok } = await fetch("/class", { method: "HEAD" });
      this.#blocked = ok && !this.#opened ? this.#blocked + 1 : 0;
      if (this.#blocked < TO_BE_SURE) return;
      const { refusal } = await (await fetch("/no-sockets", { method: "POST" })).json();
      if (this.#opened) return;
      this.reason = refusal;
      this.found();
    } catch {
      this.#blocked = 0;
    } finally {
      this.#asking = false;
    }
  }
}
