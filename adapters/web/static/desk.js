// A teacher's tools.

import { button, field, fill, form, h, plainInput, submit, words } from "./dom.js";
import { spaced } from "./door.js";
import { keysCard, printButton, qr } from "./share.js";

const COMMANDS = ["roster", "report", "leaderboard", "screen"];

export class Desk {
  element = h("nav.desk");
  #rooms = [];
  #here = "";
  #pupils = [];

  constructor(sheet, menu, send) {
    this.sheet = sheet;
    this.menu = menu;
    this.send = send;
  }

  draw({ rooms = this.#rooms, here = this.#here } = {}) {
    [this.#rooms, this.#here] = [rooms, here];
    const watch = ([id, name]) => {
      const current = name === here;
      const go = () => this.send({ do: "watch", id });
      return button(name || words["whole-class"], go, current ? "chosen" : "plain", {
        "aria-current": current,
      });
    };
    const rekey = () => this.send({ do: "new-keys" });
    const tools = [
      button(words.pupils, () => this.send({ do: "pupils" })),
      COMMANDS.map((name) => button(words[name], () => this.menu.run(name))),
      button(words.keys, () => this.sheet.confirm(words["new-keys"], words["new-keys-about"], rekey)),
    ];
    const places = (rooms.length > 0 || here) && h("div.places", [["", ""], ...rooms].map(watch));
    this.element.setAttribute("aria-label", words.teachers);
    fill(this.element, h("div", tools), places);
  }

  showKeys(keys) {
    this.sheet.open("keys", words.keys, keysCard(keys), printButton());
  }

  showPupils(pupils) {
    // After a renaming, the teacher may already be typing the next name.
    const renamed = this.sheet.kind === "pupils" && pupils.length === this.#pupils.length;
    this.#pupils = pupils;
    if (renamed) {
      this.sheet.element.querySelectorAll(".pupils input").forEach((input, at) => {
        if (input !== document.activeElement) input.value = pupils[at].name;
      });
      return;
    }
    const names = h("textarea", { rows: 3, required: "", autocomplete: "off" });
    const count = plainInput({ type: "number", min: 1, max: 60, value: 30, required: "" });
    const add = (names) => this.send({ do: "add", names });
    const typed = () => names.value.split("\n").map((name) => name.trim().slice(0, 100));
    const cards = button(words["code-cards"], () => this.send({ do: "cards" }), "primary");
    this.sheet.open(
      "pupils",
      words.pupils,
      pupils.length ? cards : h("p", words["no-pupils"]),
      h("ul.pupils", pupils.map((pupil) => this.#pupil(pupil))),
      form(
        ".code-form",
        () => add(typed().filter(Boolean)),
        field(words["add-by-name"], names),
        submit(words.add, "plain"),
      ),
      form(
        ".code-form",
        () => add(Array(count.valueAsNumber).fill("")),
        field(words["add-generated"], count),
        submit(words.add, "plain"),
      ),
    );
  }

  showCards(pupils) {
    const card = ({ name, code, link }) =>
      h(
        "div.code-card",
        qr(link),
        h("div", h("h3", name), h("small", words["your-code"]), h("p.code", spaced(code))),
        h("p.url", link.url.split("#")[0]),
      );
    const local = pupils[0]?.link.local && h("p.aside", words["only-here"]);
    const cards = h("div.code-cards.printable", pupils.map(card));
    this.sheet.open("cards", words["code-cards"], local, printButton(), cards);
  }

  #pupil({ id, name, code }) {
    const back = () => this.showPupils(this.#pupils);
    const input = plainInput({ value: name, maxlength: 32, "aria-label": words.name });
    input.onchange = () => this.send({ do: "rename", id, names: [input.value] });
    const asking = (action) => {
      const title = () => `${words[action]}: ${input.value}`;
      const yes = () => this.send({ do: action, id });
      const ask = () => this.sheet.confirm(title(), words[`${action}-about`], yes, back);
      return button(words[action], ask, "plain", { "aria-label": title() });
    };
    return h("li", input, h("span.code", spaced(code)), asking("new-code"), asking("remove"));
  }
}
