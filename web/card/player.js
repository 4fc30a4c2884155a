// One player's card or book, with no server: from a page of cards, or from a link.

import { drawHand, showMarks } from "../play/hand.js";
import { marksOn, setMarks } from "../play/marks.js";
import { Look } from "../shared/deck-look.js";
import { el, fill, part } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { drawGoal } from "../shared/goal.js";
import { recall, remember } from "../shared/memory.js";
import { drawLogo } from "../shared/picture.js";
import { say, turnToWords } from "../shared/words.js";

/** @import { CardView, HandoutGame, HandoutView, Player } from "../shared/types.js" */

/**
 * Gives the page the language and colour of one of the handout's pages.
 * @param {HandoutView} handout
 * @param {number} page
 */
export function wear({ title, language, phrases, pages }, page) {
  const look = new Look({ ...pages[page].decor, language, phrases: phrases ?? {}, is_own: false });
  turnToWords(look);
  look.paint(document.documentElement);
  document.title = title;
  return look;
}

/** @type {(handout: HandoutView, look: Look, name?: string) => HTMLElement} */
export function drawHeader({ title, code }, look, name) {
  return el("header", {}, el("span", { id: "logo" }, drawLogo(look)), el("h1", { dir: "auto" }, title), el("p", { id: "card-name", class: "soft" }, name && [el("b", {}, name), " · "], code));
}

/**
 * Shows a player's cards for one game.
 * @param {HandoutView} handout
 * @param {Player} player
 * @param {() => void} [leave] leads to another player's
 * @param {unknown} [opened] the game's number
 */
export function showPlayer(handout, player, leave, opened = recall(`game ${handout.code}`)) {
  const { code, are_books, games, pages } = handout;
  const game = games.find(({ number }) => number === opened) ?? games[0];
  const { page } = game;
  const look = wear(handout, page ?? 0);
  const name = are_books ? say("book", { number: player.id }) : say("card", { card: player.id });

  /** @type {(next: HandoutGame, focused: string) => void} */
  function turnTo(next, focused) {
    remember(`game ${code}`, next.number);
    showPlayer(handout, player, leave, next.number);
    part(focused).focus();
  }

  const wayOut = leave && el("button", { onclick: leave }, say("other-number"));
  const cards = page === null ? [] : player.pages[page].map((card) => ({ ...pages[page].face, ...card, code }));
  const play = page === null ? [el("p", { class: "notice" }, say("game-on-paper")), wayOut] : drawPlay(cards, look, game, are_books && name, wayOut);
  fill(part("player"), drawHeader(handout, look, name), are_books && drawGames(games, game, turnTo), play);
}

/** @type {(games: HandoutGame[], game: HandoutGame, turnTo: (next: HandoutGame, focused: string) => void) => HTMLElement} */
function drawGames(games, game, turnTo) {
  const menu = el("select", { id: "game", "aria-label": say("game-in-hand") }, games.map((it) => el("option", { selected: it === game }, it.heading)));
  menu.onchange = () => turnTo(games[menu.selectedIndex], "game");
  const next = games[games.indexOf(game) + 1];
  const onclick = () => turnTo(next, next === games.at(-1) ? "game" : "next-game");
  return el("div", { class: "games" }, menu, next && el("button", { id: "next-game", onclick }, say("next-game")));
}

/**
 * @param {CardView[]} cards
 * @param {Look} look
 * @param {HandoutGame} game
 * @param {string | false} book its name
 * @param {HTMLElement} [wayOut]
 */
function drawPlay(cards, look, { number, prizes, settle }, book, wayOut) {
  const sheetOf = (/** @type {CardView} */ { code, id }) => `${code} ${number} ${id}`;
  let [latest] = cards;
  /** @type {number[][] | null} until the next mark, so that a slip of the finger loses nothing */
  let cleared = null;
  const clear = el("button", {}, say("marks-clear"));

  /** @param {number[][] | null} marks */
  function keepCleared(marks) {
    cleared = marks?.some((cells) => cells.length > 0) ? marks : null;
    fill(clear, say(cleared ? "marks-restore" : "marks-clear"));
  }

  clear.onclick = () => {
    const before = cards.map((card) => marksOn(sheetOf(card)));
    cards.forEach((card, at) => setMarks(sheetOf(card), cleared?.[at] ?? []));
    keepCleared(cleared ? null : before);
    showMarks();
  };

  /** @param {CardView} card */
  function onMark(card) {
    latest = card;
    keepCleared(null);
  }

  /** @type {(...parts: (string | false | null)[]) => string} */
  const joined = (...parts) => parts.filter(Boolean).join(" · ");
  const note = joined(prizes.length === 1 && prizes[0].worth, say(`settle-${settle}`));
  return [
    el("div", { class: "goal" }, drawGoal(prizes, note, look, (at) => joined(prizes[at].figure.goal, prizes[at].worth))),
    el("div", { id: "card" }, drawHand(cards, look, { isBook: Boolean(book), sheetOf, onMark })),
    el("div", { class: "row tidy" }, clear, wayOut),
    el("div", { id: "shout" }, el("div", { id: "claims" }, el("button", { class: "primary", onclick: () => shout(cards, latest, book) }, say("bingo-shout")))),
  ];
}

/**
 * Shows a card's number in large. On a page of several it is the one marked last, and another can be picked.
 * @param {CardView[]} cards
 * @param {CardView} latest
 * @param {string | false} book its name
 */
function shout(cards, latest, book) {
  const [number, name] = [el("b", { class: "number" }), el("p", { role: "status" })];
  /** @param {CardView} card */
  function show({ id, code }) {
    fill(number, fitted(id));
    fill(name, book && `${book} · `, say("card", { card: id }), ` · ${code}`);
  }
  const choice = (/** @type {CardView} */ card) => el("label", { class: "tick" }, el("input", { type: "radio", name: "card", checked: card === latest, onchange: () => show(card) }), card.id);
  const choices = cards.length > 1 && el("div", { class: "row", role: "radiogroup", "aria-label": say("which-card") }, cards.map(choice));
  const back = el("button", { autofocus: true }, say("shout-back"));
  // The controls are at the top, where the second half of a double tap cannot land.
  const dialog = el("dialog", { class: "shouted", "aria-labelledby": "shouted" }, back, choices, el("h2", { id: "shouted" }, say("bingo-shout")), number, name, el("p", {}, say("shout-advice")));
  back.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  part("player").append(dialog);
  dialog.showModal();
  show(latest);
}
