// Building elements. Strings only ever become text nodes, so nothing is read as markup.

export const start = JSON.parse(document.body.dataset.start);
export const words = { ...start.words };

export function speak(language) {
  Object.assign(words, language);
  document.documentElement.lang = words.language;
}

/** `h("p.note", {role: "alert"}, child, ...)`. Children that are false or null are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element[name] = value;
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, ...rest);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

export function button(label, onclick, style = "plain", properties = {}) {
  return h(`button.${style}`, { type: "button", onclick, ...properties }, label);
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h(`form${selector}`, { onsubmit }, ...children);
}

export const submit = (label, style = "primary") => h(`button.${style}`, { type: "submit" }, label);

export const field = (label, control) => h("label.field", h("span", label), control);

/** For codes and calculations, which a phone must not try to correct. */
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
