// How the climbers got from one picture to the next, as hops in time.

/** @import { Climb, Path } from "./plyt.js" */

/** @typedef {{ square: number, leaves: number, lands: number }} Hop Times are in ms. */
/** @typedef {{ colour: string, start: number, hops: Hop[] }} Move */

const HOP = 140;
const LEAP = 420; // to another level
const PAUSE = 220; // between two moves
const LONGEST = 3200; // for them all: more hops are quicker ones
const FARTHEST = 30; // squares. Any further, and it was not one turn.

/**
 * @param {Climb} before
 * @param {Climb} climb
 * @param {number} summit
 * @returns {Path[]}
 */
export function pathsBetween(before, climb, summit) {
  // A picture keeps the paths of the turn so far, and of the computers who played before.
  const firstNew = climb.paths.findIndex((path, n) => `${path}` !== `${before.paths[n]}`);
  const told = firstNew < 0 ? [] : climb.paths.slice(firstNew);
  /** @type {Path[]} */
  const untold = [];
  for (const { colour, square } of climb.climbers) {
    const was = before.climbers.find((each) => each.colour === colour)?.square ?? square;
    const first = told.find((path) => path[0] === colour);
    const start = first?.[1] ?? square;
    if (was === start) continue;
    // A counted path grows by a hop at a time.
    if (first && !first[3] && start < was && was <= first[2]) {
      told[told.indexOf(first)] = [colour, was, first[2], false];
    } else if (climb.climbers.length === 1 && start < was) {
      // Alone, a climber sets out again from the foot.
      untold.push(
        [colour, was, summit, false],
        [colour, summit, 0, true],
        [colour, 0, start, false],
      );
    } else untold.push([colour, was, start, Math.abs(start - was) > FARTHEST]);
  }
  return [...untold, ...told].filter(([, start, end]) => start !== end);
}

/**
 * The squares that it lands on.
 * @param {Path} path
 */
export function squaresOf([, start, end, byLevel]) {
  if (byLevel) return [end];
  const way = Math.sign(end - start);
  return Array.from({ length: Math.abs(end - start) }, (_, n) => start + way * (n + 1));
}

/**
 * One after another.
 * @param {Path[]} paths
 * @param {number} wait Before the last, for its card to be turned.
 * @returns {Move[]}
 */
export function timed(paths, wait) {
  /** @param {Path} path */
  const pace = (path) => (path[3] ? LEAP : HOP);
  const whole = paths.reduce((sum, path) => sum + PAUSE + pace(path) * squaresOf(path).length, 0);
  const haste = Math.min(1, LONGEST / whole);
  let time = 0;
  return paths.map((path, n) => {
    time += (n > 0 ? PAUSE * haste : 0) + (n === paths.length - 1 ? wait : 0);
    const hops = squaresOf(path).map((square) => {
      const leaves = time;
      time += pace(path) * haste;
      return { square, leaves, lands: time };
    });
    return { colour: path[0], start: path[1], hops };
  });
}
