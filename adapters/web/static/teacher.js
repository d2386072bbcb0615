// A teacher's classes: their names, their keys, and letting in a cover teacher.

import { button, field, fill, form, h, submit, words } from "./dom.js";
import { keepKeys, keptKeys } from "./memory.js";
import { keysCard, linkCard, printButton } from "./share.js";
import { hold, release } from "./taps.js";

/** @import { Enter, Entered, Hello, Keys, OwnClass } from "./frames.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * The server's answer, or null once its refusal has been handed over.
 * @param {Enter} action
 * @param {(why: string) => unknown} refused
 * @returns {Promise<Entered | null>}
 */
export async function post(action, refused) {
  try {
    const response = await fetch("/enter", { method: "POST", body: JSON.stringify(action) });
    const answer = await response.json();
    if (response.ok) return answer;
    refused(answer.refusal);
  } catch {
    refused(words.unreachable);
  }
  return null;
}

/** @param {OwnClass[]} classes */
export const classLinks = (classes) =>
  classes.map(({ name, path }, at) =>
    h("a.button.chosen", { href: path }, h("bdi", name ?? `${words["unnamed-class"]} ${at + 1}`)),
  );

/**
 * @param {string} label
 * @param {(name: string) => unknown} go
 */
export function nameForm(label, go, value = "") {
  const input = h("input", { type: "text", maxlength: 32, autocomplete: "off", value });
  return form(
    ".code-form",
    () => go(input.value),
    field(words["class-name"], input),
    submit(label),
  );
}

/**
 * They outlast a reload, until the sheet is closed.
 * @param {Sheet} sheet
 * @param {Keys} keys
 */
export function showKeys(sheet, keys) {
  keepKeys({ path: location.pathname, keys });
  sheet.open("keys", words.keys, keysCard(keys), printButton());
  sheet.element.addEventListener("close", () => keepKeys(null), { once: true });
}

/** @param {Sheet} sheet */
export function showKeptKeys(sheet) {
  const kept = keptKeys();
  if (kept?.keys && kept.path === location.pathname) showKeys(sheet, kept.keys);
}

/**
 * @param {Sheet} sheet
 * @param {Hello} me
 */
export function showClass(sheet, me) {
  const [mine, cover] = [h("div.row"), h("div.stack")];
  const code = me.path;
  /** @param {Enter} action */
  const ask = async (action) => {
    sheet.note();
    hold();
    const answer = await post(action, (why) => sheet.note(h("p", why)));
    release();
    if (answer) draw(answer);
    return answer;
  };
  /** @param {Entered} answer */
  const draw = ({ classes = [], coverUntil, coverLink }) => {
    fill(mine, classLinks(classes), h("a.button", { href: "/class" }, words["start-class"]));
    const when = { weekday: "long", hour: "numeric", minute: "2-digit" };
    const until = new Date(1000 * (coverUntil ?? 0));
    const ends = until.toLocaleString(
      words.language,
      /** @type {Intl.DateTimeFormatOptions} */ (when),
    );
    fill(
      cover,
      h("h3", words.cover),
      h("p", words["cover-about"]),
      coverLink && linkCard(coverLink),
      coverUntil
        ? [
            h("p", h("strong", `${words["cover-until"]} ${ends}`)),
            button(words["end-cover"], () => ask({ do: "end-cover", code }), "danger"),
          ]
        : button(words["new-cover"], () => ask({ do: "cover", code })),
    );
  };
  /** @param {string} name */
  const rename = async (name) => (await ask({ do: "name", code, name })) && sheet.close();
  sheet.open(
    "class",
    words["my-classes"],
    h(
      "div.stack",
      mine,
      !me.cover && [nameForm(words["save-name"], rename, me.className ?? ""), cover],
    ),
  );
  ask({ do: "mine", code });
}
