// The saved games in IndexedDB: each log in the pieces in which it was written.
//
// Any number of tabs and workers may share it. Each change names the revision that it was made
// from, and is stored only if that is still the latest, so none can overwrite another.

import { Refusal } from "../../web/shared/refusal.js";

/** @typedef {{ name: string, at: number, bytes: Uint8Array }} Piece */
/** @typedef {{ name: string, start: Uint8Array, changed: number }} Listing */
/** @typedef {{ revision: number, current?: string }} Head */
/** @typedef {Head & { games: Map<string, Listing>, logs: Map<string, Piece[]> }} Stored */
/** @typedef {{ pieces: Piece[], games: Listing[], removed: string[], current?: string }} Changes */

const STORES = ["head", "games", "pieces"];
const FULL = "the browser's storage is full. Save the game to a file, free some space on this device, and try again";
const BLOCKED = "this browser lets the page store nothing. Allow it to keep site data, or open the file in another browser";

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("cubingo", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("head");
    request.result.createObjectStore("games", { keyPath: "name" });
    request.result.createObjectStore("pieces", { keyPath: ["name", "at"] });
  };
  const database = await resultOf(request);
  // The browser closes it when its user clears the site's data.
  database.onclose = () => (opening = undefined);
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const database = await (opening ??= open()).catch((error) => {
    opening = undefined;
    throw error;
  });
  const transaction = database.transaction(STORES, mode, { durability: "strict" });
  const [heads, games, pieces] = STORES.map((name) => transaction.objectStore(name));
  /** @type {Head} */
  const head = (await resultOf(heads.get("head"))) ?? { revision: 0 };
  return { transaction, head, heads, games, pieces };
}

/** @type {(name: string, at: number) => IDBKeyRange} */
const piecesFrom = (name, at) => IDBKeyRange.bound([name, at], [name, Infinity]);

/**
 * What is stored, with the open game's log and those `wanted`; nothing if it is still as at `known`.
 * @param {number | undefined} known
 * @param {string[]} wanted
 * @returns {Promise<Stored | undefined>}
 */
export async function readStored(known, wanted) {
  const begun = await begin("readonly").catch(() => null);
  // Previews and nets need no storage, so its lack is told only when something must be kept.
  if (!begun) return known === undefined ? { revision: 0, games: new Map(), logs: new Map() } : undefined;
  const { head, games, pieces } = begun;
  if (head.revision === known) return undefined;
  /** @type {Listing[]} */
  const listings = await resultOf(games.getAll());
  /** @type {Stored} */
  const stored = { ...head, games: new Map(listings.map((game) => [game.name, game])), logs: new Map() };
  for (const name of head.current ? [head.current, ...wanted] : wanted) {
    stored.logs.set(name, await resultOf(pieces.getAll(piecesFrom(name, 0))));
  }
  return stored;
}

/**
 * Stores all of `changes` for good, unless another has been stored since revision `from`.
 * @param {Changes} changes
 * @param {number} from
 * @param {number} revision the one that they make
 * @returns {Promise<boolean>} whether they were stored
 * @throws {Refusal}
 */
export async function store(changes, from, revision) {
  /** @type {IDBTransaction | undefined} */
  let unfinished;
  try {
    const { transaction, head, heads, games, pieces } = await begin("readwrite");
    unfinished = transaction;
    if (head.revision !== from) return false;
    for (const piece of changes.pieces) {
      pieces.delete(piecesFrom(piece.name, piece.at));
      pieces.put(piece);
    }
    changes.games.forEach((game) => games.put(game));
    for (const name of changes.removed) {
      games.delete(name);
      pieces.delete(piecesFrom(name, 0));
    }
    heads.put({ revision, current: changes.current ?? head.current }, "head");
    unfinished = undefined;
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    // A write that throws leaves those before it to be committed.
    unfinished?.abort();
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Refusal(`that could not be saved, so it has not happened: ${isFull ? FULL : BLOCKED}`, "unsaved");
  }
}
