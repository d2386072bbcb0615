// The pages that are in no room: the front page, the teachers', a TV's and a dead link's.

import {
  brand,
  button,
  field,
  fill,
  form,
  h,
  plainInput,
  start,
  submit,
  takeHash,
  words,
} from "./dom.js";
import { forgetVisit, intend, keepKeys, keptKeys, lastVisited } from "./memory.js";
import { keysCard, printButton } from "./share.js";
import { hold, release } from "./taps.js";
import { classLinks, nameForm, post } from "./teacher.js";

/** @import { Child, Children } from "./dom.js" */
/** @import { Action, Enter, Entered, Game, Send } from "./frames.js" */

const trouble = h("p.notice", { role: "alert" });

/** @param {Children} children */
function page(...children) {
  document.body.className = "front";
  fill(document.body, h("header.bar", brand()), h("main", ...children), trouble);
}

/**
 * The server's answer, or null once its refusal is on show.
 * @param {Enter} action
 * @param {Element} [notice] Where a refusal goes.
 * @returns {Promise<Entered | null>}
 */
async function enter(action, notice = trouble) {
  for (const each of document.querySelectorAll(".notice")) fill(each);
  hold();
  const answer = await post(action, (why) => {
    fill(notice, why).scrollIntoView({ block: "nearest" });
  });
  release();
  return answer;
}

/**
 * @param {Enter} action
 * @param {Action | null} [intent]
 * @param {Element} [notice]
 */
async function goTo(action, intent, notice) {
  const answer = await enter(action, notice);
  if (!answer) return;
  if (intent && (action.do === "room" || answer.join)) intend(intent);
  location.assign(answer.path);
}

/**
 * A card for each game, with whatever `buttons(game)` gives.
 * @param {Game[]} games
 * @param {(game: string) => Child} buttons
 */
export function gameCards(games, buttons) {
  /** @param {Game} game */
  const card = (game) =>
    h(
      "section.card.game",
      { "data-game": game.name },
      h("img", { src: `/static/${game.name}.svg`, alt: "" }),
      h("div", h("h2", game.title), h("p", game.about), h("div.row", buttons(game.name))),
    );
  return h("div.games", games.map(card));
}

/**
 * @param {Send} open
 * @returns {(game: string) => Child}
 */
export function waysToPlay(open) {
  /** @type {(name: string, game: string) => Child} */
  const learn = (name, game) =>
    button(words[name], () => open({ do: "call", name, values: { game } }), "learn");
  return (game) => [
    button(words["play-computer"], () => open({ do: "open", game, computer: true }), "primary"),
    button(words["play-friends"], () => open({ do: "open", game })),
    h("div.row", learn("rules", game), learn("practice", game)),
  ];
}

/** @param {Send} open */
function dailyCard(open) {
  const text = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
  return h(
    "section.card.daily",
    h("div", h("h2", `🧩 ${words.daily}`), h("p", words["daily-about"])),
    button(words["daily-play"], () => open({ do: "press", data: start.daily, text }), "primary"),
  );
}

/**
 * @param {string} label
 * @param {(code: string, notice: Element) => unknown} go
 */
function codeForm(label, go) {
  const input = plainInput({ required: "", maxlength: 200 });
  const notice = h("p.notice", { role: "alert" });
  const send = () => go(input.value, notice);
  return h(
    "div.stack",
    form(".code-form", send, field(label, input), submit(words.go, "plain")),
    notice,
  );
}

/** @param {"room" | "class"} kind */
function back(kind) {
  const href = lastVisited(kind);
  return href && h("a.button.chosen", { href }, words[`back-to-${kind}`]);
}

/**
 * The ways back, with every class that this device teaches once the server has said.
 * @param {("room" | "class")[]} kinds
 */
function waysBack(...kinds) {
  const row = h("div.row.back", kinds.map(back));
  const list = async () => {
    const classes = (await post({ do: "mine" }, () => {}))?.classes ?? [];
    const listed = classes.some(({ path }) => path === lastVisited("class"));
    const others = kinds.filter((kind) => kind !== "class" || !listed);
    if (classes.length > 0) fill(row, others.map(back), classLinks(classes));
  };
  if (start.view === "teachers" || lastVisited("class")) list();
  return row;
}

export function showHome() {
  /** @type {(code: string, notice: Element) => unknown} */
  const join = (code, notice) =>
    goTo({ do: "code", code }, { do: "call", name: "join", values: { code } }, notice);
  page(
    h("h1", words.tagline),
    waysBack("room", "class"),
    dailyCard((intent) => goTo({ do: "room" }, intent)),
    gameCards(
      start.games,
      waysToPlay((intent) => goTo({ do: "room" }, intent)),
    ),
    h(
      "div.games",
      h("section.card.small", h("h2", words["have-code"]), codeForm(words["code-about"], join)),
      h(
        "section.card.small",
        h("h2", words.teachers),
        h("p", words["class-about"]),
        h("a.button", { href: "/class" }, words["set-up-class"]),
      ),
    ),
    h("footer", words.unofficial),
  );
}

/**
 * They outlast a reload, until the teacher goes on to the class.
 * @param {Entered | null} answer
 */
function showKeys(answer) {
  if (!answer?.keys) return false;
  keepKeys(answer);
  const going = { href: answer.path, onclick: () => keepKeys(null) };
  const onward = h("a.button.primary", going, words["open-class"]);
  const heading = h("h1", { tabindex: -1 }, words.keys);
  const card = keysCard(answer.keys);
  if (answer.name) card.prepend(h("h2", h("bdi", answer.name)));
  page(heading, h("section.card.narrow", card, h("div.row", printButton(), onward)));
  heading.focus();
  return true;
}

export function showTeachers() {
  const code = takeHash();
  if (!code && showKeys(keptKeys())) return;
  /** @type {(action: Enter, notice?: Element) => unknown} */
  const withKeys = async (action, notice) => showKeys(await enter(action, notice));
  page(
    h("h1", words["class-title"]),
    waysBack("class"),
    h(
      "section.card.narrow",
      h("p", words["class-about"]),
      h("p", words["class-how"]),
      nameForm(words["start-class"], (name) => withKeys({ do: "class", name })),
    ),
    h(
      "section.card.narrow",
      h("h2", words["lost-link"]),
      codeForm(words["recovery-code"], (code, notice) => withKeys({ do: "recover", code }, notice)),
    ),
  );
  if (code) goTo({ do: "teacher", code });
}

/** Its address and its code are short enough to type with a TV's remote. */
export function showTv() {
  const code = codeForm(words["tv-about"], (code, notice) =>
    goTo({ do: "screen", code }, null, notice),
  );
  page(h("h1", words["tv-title"]), h("section.card.narrow.tv", code));
  code.querySelector("input")?.focus();
}

export function showGone({ erased = false } = {}) {
  forgetVisit(location.pathname);
  const home = h("a.button.primary", { href: "/" }, words.home);
  const heading = h("h1", { tabindex: -1 }, erased ? words.erased : words.gone);
  const about = h("p", erased ? words["erased-about"] : words["gone-about"]);
  page(heading, h("section.card.narrow", about, home));
  heading.focus();
}
