// Building elements. Strings only ever become text nodes, so nothing is read as markup.

/** @import { Start, Words } from "./frames.js" */

/** @typedef {Node | string | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Properties */
/** @typedef {(event: Event) => unknown} Handler */
/**
 * @template {string} S
 * @typedef {S extends `${infer Tag}.${string}` ? Made<Tag>
 *   : S extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[S] : HTMLElement} Made
 */

/** @type {Start} */
export const start = JSON.parse(document.body.dataset.start ?? "");
export const words = { ...start.words };

/** @param {Words} language */
export function speak(language) {
  Object.assign(words, language);
  document.documentElement.lang = words.language;
}

/**
 * `h("p.note", {role: "alert"}, child, ...)`. Children that are false or null are left out.
 * @template {string} S
 * @param {S} selector
 * @param {Properties | Child} [first]
 * @param {Children} rest
 */
export function h(selector, first, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const [properties, child] = isProperties(first) ? [first, null] : [{}, first];
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) Object.assign(element, { [name]: value });
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
  return /** @type {Made<S>} */ (fill(element, child, rest));
}

/**
 * @param {Properties | Child} given
 * @returns {given is Properties}
 */
const isProperties = (given) => given?.constructor === Object;

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
export const nodes = (child) =>
  Array.isArray(child) ? child.flatMap(nodes) : child ? [child] : [];

/**
 * @template {Element} E
 * @param {E} element
 * @param {Children} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

/**
 * @param {Child} label
 * @param {Handler} onclick
 * @param {Properties} properties
 * @returns {HTMLButtonElement}
 */
export function button(label, onclick, style = "plain", properties = {}) {
  return h(`button.${style}`, { type: "button", onclick, ...properties }, label);
}

/**
 * @param {`.${string}`} classes
 * @param {(filled: HTMLFormElement) => unknown} submit
 * @param {Children} children
 */
export function form(classes, submit, ...children) {
  const element = h(`form${classes}`, children);
  element.onsubmit = (event) => {
    event.preventDefault();
    submit(element);
  };
  return element;
}

/** @param {string} label */
export const submit = (label, style = "primary") => h(`button.${style}`, { type: "submit" }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label.field", h("span", label), control);

/**
 * For codes and calculations, which a phone must not try to correct.
 * @param {Properties} properties
 */
export function plainInput(properties) {
  const off = { autocomplete: "off", autocorrect: "off", autocapitalize: "off" };
  return h("input", { type: "text", spellcheck: "false", ...off, ...properties });
}

export function brand() {
  const icon = h("img", { src: "/static/icon.svg", alt: "" });
  return h("a.brand", { href: "/" }, icon, h("span", words.title));
}

/** What follows the address's #, which is then wiped so that it is not left on show. */
export function takeHash() {
  const hash = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return hash;
}
