// A worker's copy of the stored games. The app cannot wait for IndexedDB, so it reads and writes this.

/** @import { Changes, Stored } from "./storage.js" */

/** More than any log's first line. */
const LOG_START = 4096;

export class Mirror {
  /** @type {Changes} what has been written since they were last taken */
  #changes = { pieces: [], games: [], removed: [] };
  /** @type {string | undefined} a log that was asked for, and is not here */
  lacking;

  /** @param {Stored} stored */
  constructor(stored) {
    this.stored = stored;
  }

  names = () => [...this.stored.games.keys()];
  current = () => this.stored.current;
  startOf = (/** @type {string} */ name) => this.stored.games.get(name)?.start;
  changedAt = (/** @type {string} */ name) => this.stored.games.get(name)?.changed;

  /** @param {string} name */
  setCurrent(name) {
    this.stored.current = this.#changes.current = name;
  }

  /** @param {string} name */
  read(name) {
    if (!this.stored.games.has(name)) return undefined;
    const pieces = this.stored.logs.get(name);
    if (!pieces) throw new Error((this.lacking = name));
    const last = pieces[pieces.length - 1];
    const log = new Uint8Array(last.at + last.bytes.length);
    // A piece may reach past where the next one begins, and what it holds there has been replaced.
    for (const { at, bytes } of pieces) log.set(bytes.subarray(0, log.length - at), at);
    return log;
  }

  /**
   * Replaces all that follows the first `at` bytes of a log.
   * @param {string} name
   * @param {number} at
   * @param {Uint8Array} lent valid only during the call
   */
  write(name, at, lent) {
    const { games, logs } = this.stored;
    const piece = { name, at, bytes: lent.slice() };
    const start = (at > 0 && games.get(name)?.start) || lent.slice(0, LOG_START);
    const game = { name, start, changed: Math.floor(Date.now() / 1000) };
    games.set(name, game);
    logs.set(name, [...(logs.get(name) ?? []).filter((old) => old.at < at), piece]);
    this.#changes.pieces.push(piece);
    this.#changes.games.push(game);
  }

  /** @param {string} name */
  remove(name) {
    this.stored.games.delete(name);
    this.stored.logs.delete(name);
    this.#changes.removed.push(name);
  }

  takeChanges() {
    const changes = this.#changes;
    this.#changes = { pieces: [], games: [], removed: [] };
    return changes;
  }
}
