// The evening that is being planned, which outlasts a reload.

import { part } from "../../shared/dom.js";
import { onWords } from "../../shared/language.js";
import { request } from "../desk.js";
import { draftOf } from "../draft.js";

/** @import { Item, PagePlan, PlannedGame, Programme, UsualEvening } from "../../shared/types.js" */
/**
 * A list as the organiser gave it. The page's own `list` is what the app has read from that.
 * @typedef {{ source: "words" | "clues" | "pictures", text: string, isUnread: boolean }} Typed
 * @typedef {PagePlan & { typed?: Typed }} Page
 * @typedef {{ kind: "game" } & PlannedGame & { page: Page }} Game
 */
/**
 * `of` names the saved evening that it is to change.
 * @typedef {{ programme: Programme, of: string | null, isChanged: boolean, isUsual?: boolean }} Draft
 */

const kept = await draftOf("evening");

/** @type {Draft | null} */
export let draft = /** @type {{ draft?: Draft }} */ (await kept.recall()).draft ?? null;
/** @type {() => void} */
let onChange = () => {};
/** @type {Promise<UsualEvening> | undefined} */
let usual;

export function usualEvening() {
  usual ??= request("setup/evening/usual", { region: new Intl.Locale(navigator.language).maximize().region ?? "" });
  usual.catch(() => (usual = undefined));
  return usual;
}

onWords(() => (usual = undefined));

/** @param {typeof onChange} watcher */
export function watchDraft(watcher) {
  onChange = watcher;
}

/** @param {Draft | null} next */
export function replaceDraft(next) {
  draft = next;
  kept.keep({ draft }).catch(() => (part("evening-unkept").hidden = false));
}

/**
 * The one way in which the plan changes.
 * @template {object} Part
 * @param {Part} part the programme, or something in it
 * @param {Partial<Part>} changes
 */
export function change(part, changes) {
  Object.assign(part, changes);
  replaceDraft(draft && Object.assign(draft, { isChanged: true }));
  onChange();
}

/** @type {(item: Item) => item is Game} */
export const isGame = (item) => item.kind === "game";

/** @type {(programme: Programme) => Game[]} */
export const gamesOf = ({ items }) => items.filter(isGame);

/** @type {(programme: Programme, game: Game) => boolean} whether its cards may be in the players' hands */
export const isFixed = ({ fixed }, { number }) => number > 0 && number <= fixed;

/**
 * The game whose page this one is played on: itself, or one before it.
 * @param {Programme} programme
 * @param {Game} game
 * @returns {Game}
 */
export function ownerOf(programme, game) {
  const games = gamesOf(programme);
  if (isFixed(programme, game)) return games.find((other) => isFixed(programme, other) && other.page.number === game.page.number) ?? game;
  const before = games[games.indexOf(game) - 1];
  return game.same_cards && before ? ownerOf(programme, before) : game;
}
