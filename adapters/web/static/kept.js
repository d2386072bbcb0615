// What the server has yet to hear of: the player's actions, and when a question was first shown.
// Both outlast a reload.

import { now } from "./countdown.js";
import { keep, kept, sighted, sightings } from "./memory.js";

/** @import { Action, KeptAction, Sighting } from "./frames.js" */

const SECONDS = 600; // the server knows a repeat for as long
const MOST_ACTIONS = 20;
const MOST_SIGHTINGS = 10; // for all of a browser's tabs

export class Kept {
  actions = kept();
  /** @type {Sighting | undefined} */
  #sighting = sightings().filter(isHere).pop();

  /** In bytes. */
  get size() {
    return sizeOf(this.actions);
  }

  /**
   * Whether it is the last one over again, from someone who has yet to see anything happen.
   * @param {Action} action
   */
  isRepeat(action) {
    const last = this.actions[this.actions.length - 1];
    return (
      Boolean(last) && JSON.stringify(framed(action, last.id, last.at)) === JSON.stringify(last)
    );
  }

  /**
   * Its frame, or null if there is no room for it.
   * @param {Action} action
   * @param {number} largest In bytes.
   */
  add(action, largest) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const frame = framed(action, id, now());
    if (this.actions.length >= MOST_ACTIONS || sizeOf(frame) >= largest) return null;
    this.#set([...this.actions, frame]);
    return frame;
  }

  /** @param {string} [id] The server names none if it could not read it, but goes in order. */
  remove(id = this.actions[0]?.id) {
    this.#set(this.actions.filter((each) => each.id !== id));
  }

  expire() {
    this.#set(this.actions.filter(isRecent));
  }

  clear() {
    this.#set([]);
  }

  /**
   * When that question was first shown in any tab, which may be now.
   * @param {string} mark
   */
  see(mark) {
    const all = sightings();
    const known = [this.#sighting, ...all.filter(isHere)].find((each) => each?.mark === mark);
    this.#sighting = known ?? { path: location.pathname, mark, at: now() };
    if (!known) sighted([...all, this.#sighting].slice(-MOST_SIGHTINGS));
    return this.#sighting.at;
  }

  /** The frame that tells of the last question to have been shown. */
  shown() {
    if (!this.#sighting || !isRecent(this.#sighting)) return null;
    const { mark, at } = this.#sighting;
    return { do: "shown", mark, at, age: Math.max(0, now() - at) };
  }

  /** @param {KeptAction[]} actions */
  #set(actions) {
    this.actions = actions;
    keep(actions);
  }
}

/**
 * @param {Action} action
 * @param {string} id
 * @param {number} at
 * @returns {KeptAction}
 */
const framed = (action, id, at) => ({ ...action, about: "id" in action ? action.id : "", id, at });

/** @param {{ at: number }} thing */
const isRecent = ({ at }) => now() - at < SECONDS;

/** @param {Sighting} sighting */
const isHere = (sighting) => sighting.path === location.pathname && isRecent(sighting);

/** @param {object} frame */
const sizeOf = (frame) => new Blob([JSON.stringify(frame)]).size;
