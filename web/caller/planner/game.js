// One game of the evening, opened to be changed.

import { el, fill } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { PrizePicker } from "../prize-picker.js";
import { change, gamesOf, isFixed, ownerOf } from "./evening.js";
import { amountInput, choice, countInput, field, keepingFocus, textInput, tick } from "./fields.js";
import { listField, typedOf } from "./lists.js";
import { stakeFields } from "./stakes.js";

/** @import { GameForecast, PlannedPrize, Programme } from "../../shared/types.js" */
/** @import { Game, Page } from "./evening.js" */

/** @typedef {{ colours: [string, string][], played: number[] }} Terms */

const TICKETS = ["90", "tambola", "tombola"];
const NUMBERS = [...TICKETS, "75", "80", "30"];
const LISTS = ["words", "clues", "pictures"];
const USUAL_PACE = 8;

/** @type {(values: (string | number)[], chosen: string) => [string, string][]} with the chosen one, which a file may have given */
const among = (values, chosen) => [...new Set([...values.map(String), chosen])].map((value) => [value, value]);

/**
 * Gives the editor, and the function that tells it what the app has made of the game.
 * @param {Programme} programme
 * @param {Game} game
 * @param {Terms} terms
 */
export function gameEditor(programme, game, { colours, played }) {
  const [cards, rules, prizes] = [el("div", { class: "pair" }), el("div", { class: "pair" }), el("fieldset", { class: "stage-picker" })];
  const picker = new PrizePicker(prizes, takePrizes, (prize, at, alter) => stakeFields(prize, at, programme.currency, alter));

  /** @param {Partial<import("../prize-picker.js").Chosen>} chosen */
  function takePrizes({ prizes, settle }) {
    const planned = prizes?.map((prize) => ({ worth: [], jackpot: null, ...prize, alongside: Boolean(prize.alongside) }));
    change(game, planned ? { prizes: planned } : { settle });
  }

  function showPrizes() {
    const { page } = ownerOf(programme, game);
    picker.show({ shape: page.game, free: page.free ?? page.game === "75" }, { prizes: game.prizes, settle: game.settle });
  }

  /** @type {(part: Game | Page, changes: Partial<Game & Page>) => void} for a change that brings other fields, or other cards */
  function reshape(part, changes) {
    const was = ownerOf(programme, game).page.game;
    change(part, changes);
    // Other cards may not suit the prizes, here or in the games that use this page again.
    const { page } = ownerOf(programme, game);
    if (page.game !== was) for (const other of gamesOf(programme)) if (ownerOf(programme, other).page === page && !isFixed(programme, other)) change(other, { prizes: [] });
    keepingFocus(cards, drawCards);
    showPrizes();
  }

  /** @param {string} kind */
  function turnTo(kind) {
    const blank = { cards: null, free: null, balls: null, list: null, typed: undefined };
    if (kind !== "words" && kind !== "clues" && kind !== "pictures") return reshape(game.page, { ...blank, game: kind });
    const text = kind === "pictures" ? "" : (typedOf(game.page)?.text ?? "");
    reshape(game.page, { ...blank, game: "4x4", bought: false, list: [], typed: { source: kind, text, isUnread: kind !== "pictures" } });
  }

  function pageFields() {
    const { page } = game;
    const [typed, isTickets] = [typedOf(page), TICKETS.includes(page.game)];
    /** @type {(prefix: string) => (kind: string) => [string, string]} */
    const said = (prefix) => (kind) => [kind, say(prefix + kind)];
    const kinds = [...NUMBERS.map(said("game-")), ...LISTS.map(said("holds-")), ...(typed || NUMBERS.includes(page.game) ? [] : among([], page.game))];
    const ownColour = page.colour && colours.every(([name]) => name !== page.colour) ? among([], page.colour) : [];
    const count = `${page.cards ?? (isTickets ? 6 : 1)}`;
    return [
      field(say("which-colour"), choice([["", say("colour-any")], ...colours, ...ownColour], page.colour ?? "", (colour) => change(page, { colour: colour || null }))),
      field(say("nav-cards"), choice(kinds, typed?.source ?? page.game, turnTo)),
      field(say("cards-a-page"), choice(among([1, 2, 3, 4, 6], count), count, (cards) => change(page, { cards: Number(cards) }))),
      typed && field(say("rows-by-columns"), choice(among(["3x3", "4x4", "5x5"], page.game), page.game, (size) => reshape(page, { game: size, free: null }))),
      typed && listField(page, typed),
      page.game === "75" && tick(say("no-free-centre"), page.free === false, (has) => reshape(page, { free: has ? false : null })),
      !typed && tick(say("on-bought-paper"), page.bought, (bought) => change(page, { bought })),
      tick(say("sold-apart"), Boolean(page.apart), (is) => reshape(page, { apart: is ? { sheets: programme.books, price: 10 ** programme.currency.digits } : null })),
    ];
  }

  function drawCards() {
    const [isKept, owner] = [isFixed(programme, game), ownerOf(programme, game)];
    const apart = owner === game && game.page.apart;
    fill(
      cards,
      field(say("name-of-game"), textInput(game.name, (name) => change(game, { name }))),
      isKept && el("p", { class: "soft whole" }, say("keeps-cards")),
      !isKept && owner === game && pageFields(),
      !isKept && owner === game && programme.fixed > 0 && el("p", { class: "notice whole" }, say("lacks-page")),
      apart && field(say("sheets"), countInput(apart.sheets, (sheets) => change(apart, { sheets }))),
      apart && field(say("sheet-price"), amountInput(apart.price, programme.currency, (price) => change(apart, { price }))),
      !isKept && (game.same_cards || gamesOf(programme)[0] !== game) && tick(say("same-page"), game.same_cards, (same_cards) => reshape(game, { same_cards })),
    );
  }

  /** Each keeps its own jackpots. */
  function copyPrizes() {
    const kindOf = (/** @type {Game} */ it) => ownerOf(programme, it).page.game;
    for (const other of gamesOf(programme).filter((it) => it !== game && !(isFixed(programme, it) && played.includes(it.number)) && kindOf(it) === kindOf(game))) {
      const jackpotFor = (/** @type {PlannedPrize} */ { pattern }) => other.prizes.find((own) => own.pattern === pattern)?.jackpot ?? null;
      change(other, { prizes: game.prizes.map((prize) => ({ ...structuredClone(prize), jackpot: jackpotFor(prize) })), settle: game.settle, late_claims: game.late_claims, pace: game.pace });
    }
  }

  const late = choice([["", say("late-usual")], ["true", say("late-yes")], ["false", say("late-no")]], `${game.late_claims ?? ""}`, (value) => change(game, { late_claims: value ? value === "true" : null }));
  fill(rules, field(say("late"), late), field(say("seconds-between"), countInput(game.pace ?? USUAL_PACE, (pace) => change(game, { pace }))));
  drawCards();
  showPrizes();
  const copy = el("button", { type: "button", onclick: copyPrizes }, say("copy-prizes"));
  return {
    root: el("div", { class: "stack editor" }, cards, prizes, rules, el("p", {}, copy)),
    /** @param {GameForecast} forecast */
    hear: (forecast) => picker.showRule(game.settle ?? forecast.settle),
  };
}
