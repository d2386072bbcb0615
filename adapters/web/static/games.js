// Where each game's own script plugs into a board.

import { Colony } from "./colony.js";
import { LessonPlug } from "./lesson.js";
import { PlytPlug } from "./plyt.js";
import { SprintPlug } from "./sprint.js";

/** @import { Board } from "./board.js" */
/** @import { Message, Move, Picture } from "./frames.js" */

/**
 * Every plug hears of every game, and knows its own by the picture's layers or the message.
 * It follows the picture with `board.scene.listeners`, and moves with `board.send`.
 * @typedef {object} Plug
 * @property {(message: Message) => unknown} [show] The table's message, before its picture.
 * @property {(message: Message) => unknown} [reply] A hint or a refusal, for this page alone.
 * @property {(picture: Picture) => HTMLElement | null} [arrange] Shows it in place of the scene.
 * @property {(text: string) => Move | null | undefined} [typed] What to send in its place.
 * @property {() => unknown} [clear] The picture has gone.
 */

/** @type {(new (board: Board) => Plug)[]} */
export const PLUGS = [Colony, PlytPlug, SprintPlug, LessonPlug];
