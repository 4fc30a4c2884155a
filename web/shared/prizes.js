// Prizes and their winners, as every page words them.

import { look, say } from "./look.js";

/** @import { Award, GameView as Game } from "./types.js" */
/** @import { Words } from "./words.js" */

const LOTS_TAKE = 3000;

/** @type {(place: number, by?: Words) => string} `by` is the players' language unless another is given, here and below */
export function ordinal(place, by = look) {
  return by.say("ordinal", { count: place });
}

/**
 * What a claimant is called: `Card 7`, or `Ticket A` where the tickets are the players' own.
 * @param {Game} game
 * @param {string} id
 * @param {Words} by
 */
export function holder(game, id, by = look) {
  return by.say(game.bought ? "ticket" : "card", { card: id });
}

/**
 * Who has won these awards: `Card 7`, or `1st: Card 7 · 2nd: Card 3`.
 * @param {Game} game
 * @param {Pick<Award, "prize" | "winners" | "closes">[]} awards
 * @param {Words} by
 */
export function winnersOf(game, awards, withWorth = false, by = look) {
  /** @type {(prize: number, won: Award["winners"][number] & { worth?: string | null }) => string} */
  function named(prize, { place, card, name, worth }) {
    const winner = holder(game, card, by) + (name ? ` (\u2068${name}\u2069)` : "") + (worth && withWorth ? ` – \u2068${worth}\u2069` : "");
    return game.prizes[prize].places > 1 ? by.say("winner-placed", { place: ordinal(place, by), winner }) : winner;
  }
  return awards.flatMap(({ prize, winners, closes }) => (closes ? by.say("prize-closed") : winners.map((won) => named(prize, won)))).join(" · ");
}

/**
 * The same after the prize's name, if the game has several.
 * @type {(game: Game, award: Pick<Award, "prize" | "winners" | "closes">, by?: Words) => string}
 */
export function awardInWords(game, award, by = look) {
  const winners = winnersOf(game, [award], false, by);
  return game.prizes.length > 1 ? by.say("prize-winners", { prize: game.prizes[award.prize].name, winners }) : winners;
}

/** @type {(game: Game, prize: number) => string} who has won it so far */
export const outcomeOf = (game, prize) => winnersOf(game, game.awards.filter((award) => award.prize === prize));

/**
 * The prizes that were claimed since the last call, the latest last. Each has the winners and reasons of all its awards.
 * @param {Game} game
 */
export function freshAwards({ awards, called }) {
  const fresh = awards.filter(({ after, closes }) => after === called.length && !closes);
  const lasts = fresh.filter(({ prize }, at) => !fresh.slice(at + 1).some((later) => later.prize === prize));
  return lasts.map((last) => {
    const same = fresh.filter(({ prize }) => prize === last.prize);
    const winners = same.flatMap((it) => it.winners);
    const lots = winners.length > 0 && last.lots.length > 0 ? [say("lots-drawn", { cards: last.lots.join(", ") })] : [];
    return { ...last, shout: same[0].shout, winners, beaten: same.flatMap((it) => it.beaten), reasons: [...same.flatMap((it) => it.reasons), ...lots] };
  });
}

/**
 * Gives the function that keeps the outcome of new lots back for a moment, so that the hall can watch them being drawn.
 * @param {() => void} reveal is called when the moment is over
 * @returns {(game: Game) => Game}
 */
export function suspense(reveal) {
  let [seen, from, timer] = [Infinity, Infinity, 0];
  return (game) => {
    const count = game.awards.length;
    if (game.awards.slice(seen).some(({ lots }) => lots.length > 0)) {
      clearTimeout(timer);
      [from, timer] = [seen, setTimeout(() => ((from = Infinity), reveal()), LOTS_TAKE)];
    }
    seen = count;
    return { ...game, awards: game.awards.map((award, at) => (at >= from && award.lots.length > 0 ? { ...award, winners: [], beaten: [] } : award)) };
  };
}
