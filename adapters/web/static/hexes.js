// The Colony's hexagons. A cell is axial, [q, r], and cell 0,0 is centred on 0, 0.

/** @import { Cell } from "./frames.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{ width: number, row: number }} Grid */

/** @type {Cell[]} */
const STEPS = [
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
];

/** @param {Cell} cell */
export const nameOf = ([q, r]) => `${q},${r}`;

/** @param {string} name */
export const cellOf = (name) => /** @type {Cell} */ (name.split(",").map(Number));

/**
 * The names of the six cells that touch one.
 * @param {string} name
 */
export function around(name) {
  const [q, r] = cellOf(name);
  return STEPS.map(([across, down]) => nameOf([q + across, r + down]));
}

/**
 * @param {string} name
 * @param {Grid} grid
 * @returns {Point}
 */
export function centreOf(name, { width, row }) {
  const [q, r] = cellOf(name);
  return [(q + r / 2) * width, r * row];
}

/**
 * The cell that a point is in, and then any other that it only just misses.
 * @param {Point} point
 * @param {Grid} grid
 */
export function cellsAt([x, y], grid) {
  const r = Math.round(y / grid.row);
  const guess = nameOf([Math.round(x / grid.width - r / 2), r]);
  /** @param {string} name */
  const distance = (name) => {
    const [across, down] = centreOf(name, grid);
    return Math.hypot(across - x, down - y) / grid.width;
  };
  return [guess, ...around(guess)]
    .filter((name) => distance(name) < 0.72)
    .sort((one, other) => distance(one) - distance(other));
}

/**
 * Where an arrow key leads. Up and down zigzag, so that a run of them keeps to its column.
 * @param {string} from
 * @param {Point} way
 * @param {string[]} names
 */
export function towards(from, [right, down], names) {
  const unit = { width: 1, row: 1 };
  const [x, y] = centreOf(from, unit);
  const column = x + (y % 2 ? -0.1 : 0.1);
  const ranked = names.flatMap((name) => {
    const [across, row] = centreOf(name, unit);
    const ahead = down ? (row - y) * down > 0 : row === y && (across - x) * right > 0;
    return ahead ? { name, far: 100 * Math.abs(row - y) + Math.abs(across - column) } : [];
  });
  return ranked.sort((one, other) => one.far - other.far)[0]?.name ?? from;
}
