// The saved games: this window's copy of them, kept in step with IndexedDB.
//
// Any number of tabs may share the database. A change is stored only if it was made from what the
// database holds, so none can overwrite another.

import { committed } from "../../web/shared/database.js";
import { queue } from "../../web/shared/queue.js";
import { Refusal } from "../../web/shared/refusal.js";
import { say } from "../../web/shared/words.js";
import { begin, piecesFrom, readListings, readPieces } from "./database.js";
import { change, logIn } from "./stored.js";

/** @import { Begun } from "./database.js" */
/** @import { Changes, Stored } from "./stored.js" */

/** @type {Stored} */
const latest = { revision: 0, games: new Map(), logs: new Map() };
/** The head's revision when `latest` was read or written. */
let headRevision = /** @type {number | undefined} */ (undefined);
/** How many games were listed then. With storage full, a game is deleted and the head stays as it is. */
let listed = -1;
const inTurn = queue();
/** @type {(log: Blob) => void} */
let rescue = () => {};
/** @type {Promise<unknown> | undefined} */
let persisting;

/** @param {typeof rescue} listener is given the open game, if the browser clears what is stored */
export function onCleared(listener) {
  rescue = listener;
}

/** The revision of the latest answers. */
export const knownRevision = () => latest.revision;

/** @param {Begun} begun */
const isAsKnown = ({ head, count }) => Object.is(head?.revision, headRevision) && count === listed;

/**
 * What is stored, with the open game's log and those `wanted`.
 * @param {string[]} wanted
 * @param {boolean} [isNeeded] previews and nets need no storage
 * @throws {Refusal}
 */
export async function readStored(wanted, isNeeded) {
  // That there is none at all is told only when something must be kept.
  await inTurn(() => catchUp(wanted)).catch((error) => {
    if (isNeeded && error?.name === "VersionError") throw new Refusal(say("storage-newer"), "failed");
  });
  return latest;
}

/** @param {string[]} wanted */
async function catchUp(wanted) {
  const begun = await begin("readonly");
  if (!isAsKnown(begun)) {
    const games = await readListings(begun);
    const lost = !begun.head && games.size === 0 && latest.current && logIn(latest, latest.current);
    Object.assign(latest, { revision: latest.revision + 1, current: begun.head?.current, games, logs: new Map() });
    [headRevision, listed] = [begun.head?.revision, begun.count];
    if (lost) rescue(new Blob([lost]));
  }
  /** @type {Stored["logs"]} */
  const logs = new Map();
  for (const name of [latest.current ?? "", ...wanted].filter((name) => latest.games.has(name))) {
    logs.set(name, latest.logs.get(name) ?? (await readPieces(begun, name)));
  }
  latest.logs = logs;
}

/**
 * Stores all of `changes` for good, unless another change has come since revision `from`.
 * @param {Changes} changes
 * @param {number} from
 * @param {number} revision the one that they make
 * @returns {Promise<boolean>} whether they were stored
 * @throws {Refusal}
 */
export function store(changes, from, revision) {
  return inTurn(async () => {
    const current = changes.current ?? latest.current;
    const head = { revision: Math.max(Date.now(), Number(headRevision) + 1 || 0), current };
    const needsRoom = changes.pieces.length > 0;
    if (from !== latest.revision || !(await write(changes, needsRoom ? head : undefined))) return false;
    // Opening or deleting a game must work when nothing more fits, so these can do without the head.
    if (!needsRoom) await write({ pieces: [], games: [], removed: [] }, head).catch(() => {});
    change(latest, changes);
    latest.revision = revision;
    // Or the browser may clear the games by itself when the device runs short.
    persisting ??= navigator.storage?.persist?.().catch(() => {});
    return true;
  });
}

/**
 * @param {Changes} changes
 * @param {import("./database.js").Head} [head]
 * @returns {Promise<boolean>} whether the database was still as this window knew it
 */
async function write(changes, head) {
  /** @type {IDBTransaction | undefined} */
  let unfinished;
  try {
    const begun = await begin("readwrite");
    const { transaction, heads, games, pieces } = begun;
    if (!isAsKnown(begun)) return false;
    unfinished = transaction;
    for (const piece of changes.pieces) {
      pieces.delete(piecesFrom(piece.name, piece.at));
      pieces.put(piece);
    }
    changes.games.forEach((game) => games.put(game));
    for (const name of changes.removed) {
      games.delete(name);
      pieces.delete(piecesFrom(name, 0));
    }
    if (head) heads.put(head, "head");
    const counting = games.count();
    unfinished = undefined;
    await committed(transaction);
    [headRevision, listed] = [head?.revision ?? headRevision, counting.result];
    return true;
  } catch (error) {
    // A write that throws leaves those before it to be committed.
    unfinished?.abort();
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new Refusal(say("unsaved", { reason: say(isFull ? "storage-full" : "storage-blocked") }), "unsaved");
  }
}
