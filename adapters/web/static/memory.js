// What this browser remembers. It may refuse to, and then the pages manage without.

/** @import { Action, Entered, KeptAction, Sighting } from "./frames.js" */

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} [value]
 */
function use(storage, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[storage].getItem(key) ?? "null");
    return window[storage].setItem(key, JSON.stringify(value));
  } catch {
    return null;
  }
}

/**
 * The path of the last "room" or "class" that was open here.
 * @type {(kind: string) => string | null}
 */
export const lastVisited = (kind) => use("localStorage", kind);

/** @param {string} path */
export const visited = (path) => use("localStorage", path.split("/")[1], path);

/** @param {string} path */
export function forgetVisit(path) {
  const kind = path.split("/")[1];
  if (lastVisited(kind) === path) use("localStorage", kind, null);
}

/**
 * What was chosen on a front page, to be done once by the page that it leads to.
 * @param {Action | null} [action]
 */
export const intend = (action) => use("sessionStorage", "intent", action);

/** @returns {Action | null} */
export function takeIntent() {
  const action = use("sessionStorage", "intent");
  intend(null);
  return action;
}

/**
 * This tab's actions that are not done yet, if it is still where it made them.
 * @returns {KeptAction[]}
 */
export function kept() {
  const found = use("sessionStorage", "kept");
  return found?.path === location.pathname ? found.actions : [];
}

/** @param {KeptAction[]} actions */
export const keep = (actions) =>
  use("sessionStorage", "kept", { path: location.pathname, actions });

/**
 * True only the first time in a row that this tab asks about a version, so it cannot reload for ever.
 * @param {string} version
 */
export function isUntried(version) {
  if (use("sessionStorage", "version") === version) return false;
  use("sessionStorage", "version", version);
  return true;
}

/** @type {() => Sighting[]} */
export const sightings = () => use("localStorage", "sightings") ?? [];

/** @param {Sighting[]} all */
export const sighted = (all) => use("localStorage", "sightings", all);

/**
 * A teacher's keys, while they are on show in this tab: the server cannot give them again.
 * @type {() => Entered | null}
 */
export const keptKeys = () => use("sessionStorage", "keys");

/** @param {Entered | null} keys */
export const keepKeys = (keys) => use("sessionStorage", "keys", keys);

/**
 * Null until the sound switch has been used here.
 * @type {() => boolean | null}
 */
export const soundChoice = () => use("localStorage", "sound");

/** @param {boolean} on */
export const rememberSound = (on) => use("localStorage", "sound", on);
