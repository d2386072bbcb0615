// The server says which page this is. Every word on it comes from the server too.

import { start } from "./dom.js";
import { showGone, showHome, showTeachers, showTv } from "./front.js";
import { showRoom } from "./room.js";
import { showScreen } from "./screen.js";
import { guardTaps } from "./taps.js";

const views = {
  home: showHome,
  tv: showTv,
  teachers: showTeachers,
  table: showRoom,
  screen: showScreen,
  gone: showGone,
};
guardTaps();
views[start.view]();

// A pupil's card or a teacher's link, opened over the page that it leads to.
addEventListener("hashchange", () => location.reload());
