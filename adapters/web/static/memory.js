// What this browser remembers. It may refuse to, and then the pages manage without.

function use(storage, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[storage].getItem(key));
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    return null;
  }
}

/** The path of the last "room" or "class" that was open here. */
export const lastVisited = (kind) => use("localStorage", kind);

export const visited = (path) => use("localStorage", path.split("/")[1], path);

export function forgetVisit(path) {
  const kind = path.split("/")[1];
  if (lastVisited(kind) === path) use("localStorage", kind, null);
}

/** What was chosen on a front page, to be done once by the page that it leads to. */
export const intend = (action) => use("sessionStorage", "intent", action);

export function takeIntent() {
  const action = use("sessionStorage", "intent");
  intend(null);
  return action;
}
