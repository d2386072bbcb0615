// Every command as a button, and its options as a form.

import { button, field, form, h, plainInput, start, submit, words } from "./dom.js";

/** @import { Children } from "./dom.js" */
/** @import { Call, Command, Option, Section, Send } from "./frames.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @param {Send} send
 * @param {string} name Of a command that takes a file.
 */
export function fileInput(send, name) {
  const input = h("input", { type: "file" });
  input.onchange = () => {
    const file = input.files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onload = () => {
      const content = String(reader.result).split(",")[1] ?? "";
      send({ do: "call", name, file: { name: file.name.slice(-100), content } });
    };
    // One byte too many is enough for the bot to say that it is too large.
    reader.readAsDataURL(file.slice(0, start.largestUpload + 1));
    input.value = "";
  };
  return input;
}

export class Menu {
  /** @type {Section[]} */
  sections = [];
  inOwnRoom = false; // where most commands are of no use, and stopping loses nothing

  /**
   * @param {Sheet} sheet
   * @param {Send} send
   */
  constructor(sheet, send) {
    this.sheet = sheet;
    this.send = send;
  }

  /** @param {Children} extras */
  open(...extras) {
    /** @param {Section} section */
    const section = ({ title, commands }) => [
      h("h3", title),
      h(
        "ul.commands",
        commands.map((command) => this.#entry(command)),
      ),
    ];
    const sections = this.sections
      .map(({ title, commands }) => {
        return { title, commands: commands.filter((each) => each.inOwnRoom || !this.inOwnRoom) };
      })
      .filter(({ commands }) => commands.length > 0);
    this.sheet.open("menu", words.menu, extras, sections.map(section));
  }

  /**
   * As if it had been tapped in the menu.
   * @param {string} name
   */
  run(name) {
    const command = this.#find(name);
    const call = () => this.#call({ name });
    if (command?.formFirst) this.#form(command);
    else if (command?.confirmed && !this.inOwnRoom)
      this.sheet.confirm(command.description, words["are-you-sure"], call);
    else call();
  }

  /**
   * For a command that takes a file, which is sent as soon as it is chosen.
   * @param {string} name
   */
  upload(name) {
    const option = this.#find(name)?.options.find((each) => each.file);
    return option && this.#field(name, option);
  }

  /** @param {string} name */
  #find(name) {
    return this.sections.flatMap((each) => each.commands).find((each) => each.name === name);
  }

  /** @param {Command} command */
  #entry(command) {
    const { name, description, options } = command;
    const label = [h("strong", words[`/${name}`] ?? name), " ", h("small", description)];
    const more = { "aria-label": `${words.options}: ${description}` };
    return h(
      "li",
      { "data-command": name },
      button(label, () => this.run(name), "entry"),
      options.length > 0 && button("⋯", () => this.#form(command), "more", more),
    );
  }

  /** @param {Command} command */
  #form({ name, description, options }) {
    /** @param {HTMLFormElement} filled */
    const go = (filled) => {
      const given = [...new FormData(filled)].flatMap(([option, value]) =>
        typeof value === "string" && value.trim() ? [[option, value]] : [],
      );
      this.#call({ name, values: Object.fromEntries(given) });
    };
    const fields = options.map((option) => this.#field(name, option));
    this.sheet.open("form", description, form(".stack", go, fields, submit(words.go)));
    fields[0]?.control?.focus();
  }

  /**
   * @param {string} command
   * @param {Option} option
   */
  #field(command, { name, label, choices, range, file }) {
    if (file) return field(label, fileInput(this.send, command));
    if (choices.length) {
      const each = choices.map(([value, shown]) => h("option", { value }, shown));
      return field(label, h("select", { name }, h("option", { value: "" }, "–"), each));
    }
    const number = range && { type: "number", min: range[0], max: range[1] };
    return field(label, plainInput({ name, maxlength: 500, ...number }));
  }

  /** @param {Call} call */
  #call(call) {
    this.send({ do: "call", ...call });
  }
}
