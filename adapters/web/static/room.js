// A room or a class: what the server sends is put in its place, and what is tapped is sent back.

import { Board } from "./board.js";
import { challengeCards } from "./challenges.js";
import { now } from "./countdown.js";
import { Desk } from "./desk.js";
import { brand, button, fill, h, nodes, speak, takeHash, words } from "./dom.js";
import { codeCard, Door } from "./door.js";
import { gameCards, showGone, waysToPlay } from "./front.js";
import { gridOf } from "./grid.js";
import { Line } from "./line.js";
import { takeIntent, visited } from "./memory.js";
import { Menu } from "./menu.js";
import { buttonRows, download, keepingFocus, paragraph, textOf } from "./message.js";
import { linkCard } from "./share.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { hold, release } from "./taps.js";
import { showKeptKeys } from "./teacher.js";
import { Typing } from "./typing.js";

/** @import { Child } from "./dom.js" */
/** @import { Action, Box, Button, Handlers, Hello, Message } from "./frames.js" */

/** @type {Message} */
const NOTHING = {
  ...{ paragraphs: [], buttons: [], box: null, picture: null, file: null },
  ...{ seconds: null, mark: null, mine: false, lobby: false, lesson: false, game: null },
  ...{ seated: false, closed: false, ending: false, grid: null },
};

/** @param {string} name */
const call = (name) => menu.run(name);
/** @param {string} data */
const press = (data) => send({ do: "press", data });
/** @type {(box: Partial<Box>, text: string) => boolean} */
const answer = ({ data = "" }, text) => send({ do: "press", data, text });

const sheet = new Sheet(takeFocus);
const menu = new Menu(sheet, send);
const desk = new Desk(sheet, menu, send);
const board = new Board(call);
const typing = new Typing(answer);
const replyTyping = new Typing(answer);
const bar = h("header.bar");
const tip = h("div.tip", { "aria-live": "polite" });
const notice = h("div.notice", { role: "alert" });
const buttons = h("div.buttons");
const endingScene = new Stage();
endingScene.element.classList.add("ending");
const enlarged = new Stage();
const cards = h("div.challenges");
fill(board.controls, tip, notice, buttons, typing.element);

/** @type {Line} */
let line;
/** @type {Door | null} */
let door = null;
/** @type {Hello} The server's last, which comes before anything else. */
let me;
let place = ""; // the name of a lesson's room
let inOwnRoom = false;
let message = NOTHING;
/** @type {Message[]} */
let challenges = [];
/** @type {Action | null} */
let firstAction = null;
let spent = false; // the sheet has been acted on, and nothing has come to take its place
/** @type {string | null} A new pupil's, on show until they have a game to look at. */
let newCode = null;

export function showRoom() {
  const code = takeHash();
  firstAction = code ? { do: "sign-in", code } : takeIntent();
  line = new Line(handlers, showWaiting);
  document.addEventListener("visibilitychange", noteShown);
  document.body.className = "playing";
  fill(document.body, fill(bar, brand()), line.banner, line.sign, sheet.element);
}

/** @param {Action} action */
function send(action) {
  if (!line.send(action)) {
    spent = false;
    showNotice(h("p", words["too-much"]));
    return false;
  }
  hold();
  spent = Boolean(sheet.kind) && action.do !== "add" && action.do !== "rename";
  fill(notice);
  if (door) fill(door.notice);
  if (!sheet.kind) board.forgetNews();
  return true;
}

/** @type {Handlers} */
const handlers = {
  hello(hello) {
    const relinked = me && hello.path !== me.path && sheet.kind === "confirm";
    if (hello.name !== me?.name) {
      if (sheet.kind === "code") sheet.close();
      newCode = null;
      fill(notice);
    }
    const first = !me;
    me = desk.me = hello;
    speak(hello.words);
    if (sheet.kind === "reply") sheet.retitle(words["only-you"]); // the language may have changed
    menu.sections = hello.menu;
    history.replaceState(null, "", hello.path);
    visited(hello.path);
    drawPage();
    desk.reconnected();
    if (first && isTeacher()) showKeptKeys(sheet);
    if (relinked) showing(showLink);
    if (firstAction) send(firstAction);
    firstAction = null;
  },
  place({ name, own = false }) {
    challenges = []; // after a reconnection, those that are still open are sent again
    if (name === place && own === inOwnRoom) return drawChallenges();
    if (own || inOwnRoom || (!isTeacher() && sheet.kind !== "code")) sheet.close();
    place = name;
    inOwnRoom = menu.inOwnRoom = own;
    document.body.classList.toggle("own-room", own);
    drawChallenges();
    board.clear();
    showTable(NOTHING);
    desk.draw({ here: name });
  },
  challenges({ messages }) {
    challenges = messages;
    drawChallenges();
  },
  table: (frame) => showTable(frame.message ?? NOTHING),
  clock({ mark, age }) {
    if (mark === message.mark) board.countdown.start(now() - age);
  },
  sheet: ({ message: reply, upload, more }) =>
    more ? addToReply(reply) : showReply(reply, upload),
  tip({ message: reply }) {
    // There is no room for two hint buttons, so the next hint's takes the place of the first's.
    const hints = reply.buttons.flat().filter((each) => each.hint);
    fill(tip, paragraphs(reply), !hints.length && buttonRows(reply.buttons, press));
    /** @param {Button[]} row */
    const swapped = (row) => row.flatMap((each) => (each.hint ? hints : each));
    if (hints.length) drawButtons(message.buttons.map(swapped));
    takeFocus();
  },
  notice: ({ message: said }) => showNotice(paragraphs(said)),
  ask({ box }) {
    if (sheet.kind === "reply" || !board.picture) {
      showReply({ ...NOTHING, box, paragraphs: [[[{ kind: "Strong", text: box.title }]]] });
    } else {
      fill(tip, h("p", h("strong", box.title)));
      typing.set(box);
      typing.focus();
    }
  },
  done() {
    if (line.kept.actions.length > 0) return;
    if (spent) sheet.close();
    spent = false;
    typing.forget();
  },
  "my-code": (frame) => {
    // A latecomer is at a table, or about to be, where the board leaves no room for it.
    const late = place || (message.lesson && !message.lobby);
    if (!frame.new || late) return showing(() => showCode(frame.code));
    newCode = frame.code;
    drawStage();
  },
  rooms: ({ rooms }) => desk.draw({ rooms }),
  pupils: ({ pupils }) => showing(() => desk.showPupils(pupils)),
  cards: ({ pupils }) => showing(() => desk.showCards(pupils)),
  keys: (keys) => showing(() => desk.showKeys(keys)),
  gone: showGone,
};

const isTeacher = () => me.inClass && me.admin;
/** @param {Message} said */
const paragraphs = (said) => said.paragraphs.map((lines) => paragraph(lines, call));

/** @param {Child} said */
function showNotice(said) {
  const staying = sheet.kind && (!spent || (sheet.kind === "reply" && replyTyping.isOpen));
  if (staying) sheet.note(said);
  else fill(door?.notice ?? notice, said);
  if (staying) spent = false;
  (staying ? replyTyping : typing).restore();
}

/** A question's clock starts when it is before the player, which in a hidden tab it is not. */
function noteShown() {
  if (!message.mark || document.hidden) return;
  const at = line.shown(message.mark);
  if (message.mine || message.buttons.length > 0) board.countdown.start(at);
}

/** An answer to this question that is on its way, if there is one. */
function showWaiting() {
  const { actions } = line.kept;
  const moves = [message.box, ...message.buttons.flat().filter((each) => !each.hint)];
  const presses = actions.flatMap((each) => (each.do === "press" ? [each] : []));
  const move = presses.find(({ data }) => moves.some((each) => each?.data === data));
  typing.showWaiting(move?.text);
  board.countdown.stop(move?.at);
  if (actions.length > 0) return;
  release();
  desk.settle();
}

/** @param {() => void} open */
function showing(open) {
  spent = false;
  open();
}

function drawPage() {
  const shown = document.querySelector("main");
  door = me.name ? null : (door ?? new Door(send));
  const main = door?.element ?? board.element;
  if (shown !== main) {
    sheet.close();
    shown?.remove();
    line.banner.after(main);
    door?.typing.focus();
  }
  door?.draw(me.waiting);
  desk.toSee = me.toSee;
  document.body.classList.toggle("teaching", isTeacher());
  if (isTeacher()) bar.after(desk.element);
  else desk.element.remove();
  desk.draw();
  drawBar();
  drawStage();
}

function drawBar() {
  const mine = () => send({ do: "my-code" });
  const tools = me.name && [
    me.inClass && !me.admin ? button(me.you, mine, "you") : h("span.you", me.you),
    (me.admin || !me.inClass) && button(words.share, showLink, "quiet"),
    button(h("span", words.menu), showMenu, "quiet.menu", { "aria-label": words.menu }),
  ];
  // A board, or a teacher's games, leave their cards out of sight.
  const more = (board.picture || isTeacher()) && challenges.length > 0;
  const where = [
    inOwnRoom && backButton("quiet"),
    h("span.place", place),
    more && button(`📌 ${challenges.length}`, showChallenges, "quiet", { title: words.challenges }),
  ];
  keepingFocus(bar, () => fill(bar, brand(), where, tools));
}

/** @param {string} [style] */
function backButton(style) {
  const label = words[me.inClass ? "own-to-class" : "own-to-room"];
  return button(label, () => send({ do: "back" }), style);
}

function drawChallenges() {
  keepingFocus(cards, () => fill(cards, challengeCards(challenges, press, call)));
  drawBar();
}

function showChallenges() {
  sheet.open("challenges", words.challenges, challengeCards(challenges, press, call));
}

/** @param {Message} next */
function showTable(next) {
  const began = message.lobby && !next.lobby;
  const unseated = message.seated && next.lobby && !next.seated;
  if ((began || unseated) && ["reply", "link"].includes(sheet.kind ?? "")) sheet.close();
  if (next.closed && sheet.kind === "picture") sheet.close();
  if (textOf(next) !== textOf(message)) {
    fill(tip);
    if (next.picture || next.closed || began || unseated) fill(notice);
  }
  message = next;
  // An ending's picture shares the stage with what comes next, so it is no board.
  // In a private room one game follows another, and not all have pictures.
  if (message.ending || (inOwnRoom && !message.picture)) board.clear();
  board.show(message.ending ? { ...message, picture: null } : message);
  drawButtons(message.buttons);
  typing.set(message.box);
  board.element.classList.toggle("typed", typing.isOpen);
  board.element.classList.toggle("empty", message === NOTHING);
  sheet.yourTurn(message.mine);
  document.title = message.mine ? `${words["your-turn"]} · ${words.title}` : words.title;
  drawBar();
  drawStage();
  takeFocus();
  showWaiting();
  noteShown();
}

/** @param {Button[][]} rows */
function drawButtons(rows) {
  keepingFocus(buttons, () => fill(buttons, buttonRows(rows, press)));
}

/** The keyboard goes to the next move, unless it is busy elsewhere. */
function takeFocus() {
  if (sheet.kind || document.activeElement?.matches("a, .bar *, .desk *, .stage *, .story")) return;
  if (typing.isOpen) typing.focus();
  else if (!message.lobby && !message.lesson && !board.side.contains(document.activeElement)) {
    const next = buttons.querySelector(message.mine ? "button" : ".primary");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** @type {unknown[] | null} What the stage was last drawn from. */
let staged = null;

function drawStage() {
  const open = Boolean(message.lobby || message.lesson);
  const ending = message.ending ? message.picture : null;
  const from = [ending, board.picture, me, open, place, inOwnRoom, newCode, message.game];
  if (staged?.every((each, at) => each === from[at])) return;
  staged = from;
  if (sheet.kind === "picture" && board.picture) enlarged.show(board.picture);
  if (ending) fill(board.stage, endingScene.show(ending), cards, between(false));
  else if (board.picture) board.paint(enlarge);
  else if (inOwnRoom) fill(board.stage);
  else fill(board.stage, cards, place ? illustrated() : between(open));
}

/** @param {boolean} open */
const between = (open) => (me.inClass ? hall(open) : lounge(open));

/** @param {boolean} open */
function lounge(open) {
  if (open) return illustrated(linkCard(me.link, words["scan-to-join"]));
  return gameCards(me.games, waysToPlay(send));
}

/** @param {boolean} open */
function hall(open) {
  if (!me.admin) {
    const practise = button(words.practise, () => call("practice"));
    const code = newCode && h("div.card", codeCard(me.you ?? "", newCode));
    if (message.ending) return [code, practise];
    return [
      code,
      open ? !code && illustrated() : illustrated(h("p", words["no-lesson"]), practise),
    ];
  }
  /** @param {string} game */
  const lesson = (game) => {
    const begin = () => send({ do: "call", name: "class", values: { game } });
    return button(words["start-lesson"], begin, "primary");
  };
  return [
    !open && gameCards(me.games, lesson),
    h("div.card", linkCard(me.link, words["scan-to-join"])),
  ];
}

/** @param {Child[]} children */
function illustrated(...children) {
  const art = h("img", { src: `/static/${message.game ?? me.games[0].name}.svg`, alt: "" });
  return h("div.card.game.waiting", art, children.length > 0 && h("div", children));
}

function enlarge() {
  if (!board.picture) return;
  enlarged.copy(board.scene);
  sheet.open("picture", words.board, enlarged.element);
  enlarged.element.scrollIntoView({ block: "center", inline: "center" });
}

/**
 * @param {Message} reply
 * @param {string | null} [upload] The command that a file may be sent to.
 */
function showReply(reply, upload) {
  spent = false;
  replyTyping.set(reply.box);
  const rest = h(
    "div.stack",
    replyParts(reply),
    upload && menu.upload(upload),
    replyTyping.element,
  );
  sheet.open("reply", words["only-you"], pictureIn(reply), rest);
  if (reply.box) replyTyping.focus();
  [...rest.querySelectorAll("a")].find((link) => link.download)?.click();
}

/**
 * A report comes as several messages, and none may take the place of the one before.
 * @param {Message} reply
 */
function addToReply(reply) {
  replyTyping.element.before(...nodes([pictureIn(reply), replyParts(reply)]));
}

/** @param {Message} reply */
const pictureIn = ({ picture }) => picture && new Stage().show(picture);

/** @param {Message} reply */
function replyParts(reply) {
  if (reply.grid) return gridOf(reply.grid, press);
  const text = h("div.words", paragraphs(reply), reply.file && download(reply.file));
  return [text, h("div.buttons", buttonRows(reply.buttons, press))];
}

function showMenu() {
  const leave = () => send({ do: "sign-out" });
  const warn = () => sheet.confirm(words["sign-out"], words["sign-out-about"], leave);
  menu.open(
    inOwnRoom && backButton(),
    board.picture && challenges.length > 0 && button(words.challenges, showChallenges),
    me.inClass && button(words["sign-out"], me.admin && !me.cover ? warn : leave),
  );
}

/** @param {string} code */
function showCode(code) {
  const leave = button(words["not-me"], () => send({ do: "sign-out" }));
  sheet.open("code", words["your-code"], codeCard(me.you ?? "", code), leave);
}

function showLink() {
  const about = words[me.inClass ? "new-class-link-about" : "new-link-about"];
  const replace = () =>
    sheet.confirm(words["new-link"], about, () => send({ do: "new-link" }), showLink);
  sheet.open(
    "link",
    words["scan-to-join"],
    linkCard(me.link),
    h(
      "div.row",
      button(words.screen, () => call("screen")),
      !me.inClass && button(words["invite-chat"], () => call("invite")),
      me.admin && !me.cover && button(words["new-link"], replace, "danger"),
    ),
  );
}
