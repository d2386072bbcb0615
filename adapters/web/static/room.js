// A room or a class: what the server sends is handed to the part that shows it, and what is tapped
// is sent back.

import { Bar } from "./bar.js";
import { Between } from "./between.js";
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { now } from "./countdown.js";
import { Desk } from "./desk.js";
import { fill, h, speak, takeHash, words } from "./dom.js";
import { Door } from "./door.js";
import { showGone } from "./front.js";
import { here, isTeacher, NOTHING } from "./here.js";
import { Line } from "./line.js";
import { takeIntent, visited } from "./memory.js";
import { Menu } from "./menu.js";
import { paragraph, textOf } from "./message.js";
import { Replies } from "./replies.js";
import { Sheet } from "./sheet.js";
import { hold, release } from "./taps.js";
import { showKeptKeys } from "./teacher.js";

/** @import { Child } from "./dom.js" */
/** @import { Action, Handlers, Message } from "./frames.js" */

/** @param {string} name */
const call = (name) => menu.run(name);

const sheet = new Sheet(takeFocus);
const menu = new Menu(sheet, send);
const desk = new Desk(sheet, menu, send);
const replies = new Replies(sheet, menu, send);
const board = new Board(call, send);
const controls = new Controls(board, send);
const bar = new Bar(sheet, menu, send, board);
const between = new Between(send, call);

/** @type {Line} */
let line;
/** @type {Door | null} */
let door = null;
/** @type {Action | null} */
let firstAction = null;
let spent = false; // the sheet has been acted on, and nothing has come to take its place

export function showRoom() {
  const code = takeHash();
  firstAction = code ? { do: "sign-in", code } : takeIntent();
  line = new Line(handlers, showWaiting);
  document.addEventListener("visibilitychange", noteShown);
  document.body.className = "playing";
  fill(document.body, bar.element, bar.called, line.banner, line.sign, sheet.element);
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
  fill(controls.notice);
  if (door) fill(door.notice);
  if (!sheet.kind) board.forgetNews();
  return true;
}

/** @type {Handlers} */
const handlers = {
  hello(hello) {
    const first = !here.me.path;
    const relinked = hello.path !== here.me.path && sheet.kind === "confirm";
    if (hello.name !== here.me.name) {
      if (sheet.kind === "code") sheet.close();
      here.newCode = null;
      fill(controls.notice);
    }
    here.me = desk.me = hello;
    speak(hello.words);
    if (sheet.kind === "reply") sheet.retitle(words["only-you"]); // the language may have changed
    menu.sections = hello.menu;
    history.replaceState(null, "", hello.path);
    visited(hello.path);
    drawPage();
    desk.reconnected();
    if (first && isTeacher()) showKeptKeys(sheet);
    if (relinked) showing(() => bar.showLink());
    if (firstAction) send(firstAction);
    firstAction = null;
  },
  place({ name, own = false }) {
    showChallenges([]); // after a reconnection, those that are still open are sent again
    bar.callBack(null);
    if (name === here.place && own === here.inOwnRoom) return;
    if (own || here.inOwnRoom || (!isTeacher() && sheet.kind !== "code")) sheet.close();
    here.place = name;
    here.inOwnRoom = menu.inOwnRoom = own;
    document.body.classList.toggle("own-room", own);
    board.clear();
    showTable(NOTHING);
    desk.draw({ here: name });
  },
  challenges: ({ messages }) => showChallenges(messages),
  called: ({ to }) => bar.callBack(to),
  table: (frame) => showTable(frame.message ?? NOTHING),
  clock({ mark, age }) {
    if (mark === here.message.mark) board.countdown.start(now() - age);
  },
  sheet: ({ message, upload, more }) =>
    more ? replies.add(message) : showing(() => replies.show(message, upload)),
  tip({ message }) {
    controls.showTip(message);
    board.reply(message);
    takeFocus();
  },
  notice({ message }) {
    showNotice(message.paragraphs.map((lines) => paragraph(lines, call)));
    board.reply(message);
    replies.practice.refused(message);
  },
  ask({ box }) {
    if (sheet.kind !== "reply" && board.picture) return controls.ask(box);
    const paragraphs = [[[{ kind: "Strong", text: box.title }]]];
    showing(() => replies.show({ ...NOTHING, box, paragraphs }));
  },
  done() {
    if (line.kept.actions.length > 0) return;
    if (spent) sheet.close();
    spent = false;
    controls.typing.forget();
  },
  "my-code": (frame) => {
    // A latecomer is at a table, or about to be, where the board leaves no room for it.
    const late = here.place || (here.message.lesson && !here.message.lobby);
    if (!frame.new || late) return showing(() => bar.showCode(frame.code));
    here.newCode = frame.code;
    drawStage();
  },
  rooms: ({ rooms }) => desk.draw({ rooms }),
  pupils: ({ pupils }) => showing(() => desk.showPupils(pupils)),
  cards: ({ pupils }) => showing(() => desk.showCards(pupils)),
  keys: (keys) => showing(() => desk.showKeys(keys)),
  gone: showGone,
};

/** @param {() => void} open */
function showing(open) {
  spent = false;
  open();
}

/** @param {Child} said */
function showNotice(said) {
  const staying = sheet.kind && (!spent || (sheet.kind === "reply" && replies.typing.isOpen));
  if (staying) sheet.note(said);
  else fill(door?.notice ?? controls.notice, said);
  if (staying) spent = false;
  (staying ? replies : controls).typing.restore();
}

/** A question's clock starts when it is before the player, which in a hidden tab it is not. */
function noteShown() {
  const { mark, mine, buttons } = here.message;
  if (!mark || document.hidden) return;
  const at = line.shown(mark);
  if (mine || buttons.length > 0) board.countdown.start(at);
}

function showWaiting() {
  controls.showWaiting(line.kept.actions);
  if (line.kept.actions.length > 0) return;
  release();
  desk.settle();
}

function takeFocus() {
  if (!sheet.kind) controls.takeFocus();
}

function drawPage() {
  const { me } = here;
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
  if (isTeacher()) bar.element.after(desk.element);
  else desk.element.remove();
  desk.draw();
  bar.draw();
  drawStage();
}

/** @param {Message[]} messages */
function showChallenges(messages) {
  here.challenges = messages;
  between.drawChallenges();
  bar.draw();
}

/** @param {Message} message */
function showTable(message) {
  const last = here.message;
  const began = last.lobby && !message.lobby;
  const unseated = last.seated && message.lobby && !message.seated;
  if ((began || unseated) && ["reply", "link"].includes(sheet.kind ?? "")) sheet.close();
  if (textOf(message) !== textOf(last)) {
    fill(controls.tip);
    if (message.picture || message.closed || began || unseated) fill(controls.notice);
  }
  here.message = message;
  // An ending's picture shares the stage with what comes next, so it is no board.
  // In a private room one game follows another, and not all have pictures.
  if (message.ending || (here.inOwnRoom && !message.picture)) board.clear();
  board.show(message.ending ? { ...message, picture: null } : message);
  controls.show(message);
  board.element.classList.toggle("empty", message === NOTHING);
  sheet.yourTurn(message.mine);
  document.title = message.mine ? `${words["your-turn"]} · ${words.title}` : words.title;
  bar.draw();
  drawStage();
  takeFocus();
  showWaiting();
  noteShown();
}

/** @type {unknown[] | null} What the stage was last drawn from. */
let staged = null;

function drawStage() {
  const { me, message, place, inOwnRoom, newCode } = here;
  const open = message.lobby || message.lesson;
  const ending = message.ending ? message.picture : null;
  const from = [ending, board.picture, me, open, place, inOwnRoom, newCode, message.game];
  if (staged?.every((each, at) => each === from[at])) return;
  staged = from;
  if (board.picture) board.paint();
  else fill(board.stage, between.contents());
}
