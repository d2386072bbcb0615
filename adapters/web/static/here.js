// Who this page is and where, as the server last said. room.js writes it, and its parts read it.

/** @import { Hello, Message } from "./frames.js" */

/** @type {Message} */
export const NOTHING = {
  ...{ paragraphs: [], buttons: [], box: null, picture: null, file: null },
  ...{ seconds: null, mark: null, mine: false, lobby: false, lesson: false, game: null },
  ...{ seated: false, closed: false, ending: false, grid: null },
};

export const here = {
  /** Empty until the first hello, which comes before any other frame. */
  me: /** @type {Hello} */ ({}),
  /** The name of a lesson's room. */
  place: "",
  inOwnRoom: false,
  message: NOTHING,
  /** @type {Message[]} */
  challenges: [],
  /** @type {string | null} A new pupil's, on show until they have a game to look at. */
  newCode: null,
};

export const isTeacher = () => here.me.inClass && here.me.admin;
