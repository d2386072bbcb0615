// A sprint's mountain: each team hops up the trail to where the new picture has it.

import { apart, centreOf, Motion } from "./motion.js";
import { sound } from "./sound.js";

/** @import { Board } from "./board.js" */
/** @import { Point } from "./motion.js" */
/** @import { Changes } from "./stage.js" */

/** @typedef {{ teams: string[], step: number, at: Point }} Party */

const HOP = 220; // ms
const MOST_HOPS = 8;

export class SprintPlug {
  #motion = new Motion();
  /** @type {Party[]} */
  #parties = [];

  /** @param {Board} board */
  constructor({ scene }) {
    this.scene = scene;
    scene.listeners.push((changes) => this.#moved(changes));
  }

  clear() {
    this.#parties = [];
  }

  /** @param {Changes} changes */
  #moved({ added }) {
    const before = this.#parties;
    this.#parties = /** @type {Party[]} */ (this.scene.note("note parties") ?? []);
    this.#motion.cut();
    if (!before.length) return;
    const trail = /** @type {Point[]} */ (this.scene.note("note trail"));
    for (const { teams, step, at } of this.#parties) {
      // Teams that are level share a sprite, so one may have come from another's.
      const was = before.find((each) => each.teams.includes(teams[0]));
      const element = this.scene.shown.get(`party ${teams.join(" ")}`)?.element;
      if (!was || !element || apart(was.at, at) < 1) continue;
      const hops = Math.max(1, Math.min(MOST_HOPS, Math.round(Math.abs(step - was.step) / 2)));
      const stops = Array.from({ length: hops + 1 }, (_, n) => {
        const passing = trail[Math.round(was.step + ((step - was.step) * n) / hops)];
        const place = n === 0 ? was.at : n === hops ? at : passing;
        return { at: place, leaves: (n - 1) * HOP, lands: n * HOP };
      });
      this.#motion.hop(element, stops);
    }
    for (const { item, element } of added) {
      if (item.is !== "sprite") continue;
      if (item.kind === "stars") sound("win");
      if (item.kind !== "stars" && item.kind !== "footstep") continue;
      const behind = apart(centreOf(item.box), before[0].at);
      this.#motion.play(
        element,
        { opacity: [0, 1], scale: [0.3, 1] },
        HOP,
        Math.min(4 * behind, 1600),
      );
    }
  }
}
