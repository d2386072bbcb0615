// A teacher's list of pupils. Each row belongs to one pupil's id, and shows what is stored.
// A list from the server changes the rows in place: it may come while a name is being typed, while
// a question is being asked, or after the sheet has been closed.

import { button, field, fill, form, h, plainInput, start, submit, words } from "./dom.js";
import { spaced } from "./door.js";
import { fileInput } from "./menu.js";

/** @import { Pupil, Send } from "./frames.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {"new-code" | "remove"} Change One that is asked about first. */

const QUESTION = "pupil"; // the sheet's kind while it asks

export class Pupils {
  /** @type {Map<string, Row>} */
  #rows = new Map();
  #list = h("ul.pupils");
  #cards = button("", () => this.send({ do: "cards" }), "primary");
  #nobody = h("p");
  #names = h("textarea", { rows: 3, required: "", autocomplete: "off" });
  #opening = false;
  #adding = false; // a list has been sent, and its preview may be what the sheet shows
  /** @type {{ row: Row, change: Change } | null} */
  #asked = null;

  /**
   * @param {Sheet} sheet
   * @param {Send} send
   */
  constructor(sheet, send) {
    this.sheet = sheet;
    this.send = send;
    sheet.element.addEventListener("close", () => {
      if (sheet.element.open) return;
      if (this.#adding && sheet.element.dataset.kind === "reply") this.open();
      else this.#adding = false;
    });
  }

  /** As soon as the list has come. */
  open() {
    this.#opening = true;
    this.send({ do: "pupils" });
  }

  /** A list may have been lost with the connection. */
  refresh() {
    if (this.#opening || this.sheet.kind === "pupils") this.send({ do: "pupils" });
  }

  /** @param {Pupil[]} pupils */
  update(pupils) {
    const before = this.#rows;
    const asking = this.sheet.kind === QUESTION ? this.#asked : null;
    const nameAsked = asking?.row.pupil.name;
    this.#rows = new Map();
    for (const pupil of pupils) {
      const row = before.get(pupil.id) ?? new Row(pupil, this.send, (each) => this.#ask(row, each));
      this.#rows.set(pupil.id, row);
      row.show(pupil);
    }
    for (const [id, row] of before) if (!this.#rows.has(id)) row.element.remove();
    // A row that is in its place is left alone, or it would lose the keyboard.
    [...this.#rows.values()].forEach(({ element }, at) => {
      const there = this.#list.children.item(at);
      if (there !== element) this.#list.insertBefore(element, there);
    });
    this.#cards.hidden = pupils.length === 0;
    this.#nobody.hidden = pupils.length > 0;
    if (this.#adding && pupils.some(({ id }) => !before.has(id))) this.#names.value = "";
    this.#adding = false;

    if (this.#opening || (asking && !this.#rows.has(asking.row.pupil.id))) this.#show();
    else if (asking && asking.row.pupil.name !== nameAsked) this.#ask(asking.row, asking.change);
    this.#opening = false;
  }

  /** A new name that the server refused gives way to the stored one. */
  settle() {
    for (const row of this.#rows.values()) row.show(row.pupil);
  }

  /** @param {Row} [row] The one to come back to. */
  #show(row) {
    const count = plainInput({ type: "number", min: 1, max: 60, value: 30, required: "" });
    /** @type {Send} */
    const sendList = (action) => {
      this.#adding = true;
      this.send(action);
    };
    const addNamed = () =>
      sendList({ do: "call", name: "roster", file: asFile(this.#names.value) });
    const addUnnamed = () => this.send({ do: "add", names: Array(count.valueAsNumber).fill("") });
    const add = () => submit(words.add, "plain");
    this.sheet.open(
      "pupils",
      words.pupils,
      fill(this.#cards, words["code-cards"]),
      fill(this.#nobody, words["no-pupils"]),
      this.#list,
      form(".code-form", addNamed, field(words["add-by-name"], this.#names), add()),
      field(words["add-from-file"], fileInput(sendList, "roster")),
      form(".code-form", addUnnamed, field(words["add-generated"], count), add()),
    );
    row?.element.scrollIntoView({ block: "center" });
  }

  /**
   * @param {Row} row
   * @param {Change} change
   */
  #ask(row, change) {
    const back = () => this.#show(row);
    const yes = () => {
      back();
      this.send({ do: change, id: row.pupil.id });
    };
    this.#asked = { row, change };
    this.sheet.confirm(row.title(change), words[`${change}-about`], yes, back, QUESTION);
  }
}

/**
 * The mark at its start saves the bot from guessing its encoding.
 * @param {string} text
 */
function asFile(text) {
  const bytes = new TextEncoder().encode(`\ufeff${text}`).slice(0, start.largestUpload + 1);
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: "pasted.csv", content };
}

class Row {
  #input = plainInput({ maxlength: 32 });
  #code = h("span.code");
  #typing = false;
  #buttons;

  /**
   * @param {Pupil} pupil
   * @param {Send} send
   * @param {(change: Change) => void} ask
   */
  constructor(pupil, send, ask) {
    this.pupil = pupil;
    const save = () => {
      if (this.#typing) send({ do: "rename", id: pupil.id, names: [this.#input.value] });
      this.#typing = false;
    };
    this.#input.oninput = () => {
      this.#typing = true;
    };
    this.#input.onchange = this.#input.onblur = save;
    this.#buttons = /** @type {const} */ (["new-code", "remove"]).map((change) => {
      const element = button("", () => {
        save(); // Safari leaves the focus in the box
        ask(change);
      });
      return { change, element };
    });
    const buttons = this.#buttons.map(({ element }) => element);
    this.element = h("li", this.#input, this.#code, h("div.row", buttons));
  }

  /** @param {Pupil} pupil */
  show(pupil) {
    this.pupil = pupil;
    if (!this.#typing && this.#input.value !== pupil.name) this.#input.value = pupil.name;
    this.#input.setAttribute("aria-label", words.name);
    this.#code.textContent = spaced(pupil.code);
    for (const { change, element } of this.#buttons) {
      if (element.textContent !== words[change]) element.textContent = words[change];
      element.setAttribute("aria-label", this.title(change));
    }
  }

  /** @param {Change} change */
  title(change) {
    return `${words[change]}: ${this.pupil.name}`;
  }
}
