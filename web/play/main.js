// A player's phone: one card or a page of a book, marked by touch, with the calls as they come.

import { ask } from "../shared/api.js";
import { allCalls, announcement, direction, drawCall, drawNickname, recentCalls } from "../shared/calls.js";
import { onReturn } from "../shared/contact.js";
import { el, fill, forgetDrawn, part, sentence, whenChanged } from "../shared/dom.js";
import { drawGoal, drawPrize } from "../shared/goal.js";
import { follow, look, say } from "../shared/look.js";
import { drawInterval, drawStakes, gameChip, isInterval } from "../shared/night.js";
import { drawLogo } from "../shared/picture.js";
import { freshAwards, holder, ordinal, outcomeOf, suspense, winnersOf } from "../shared/prizes.js";
import { stayAwake } from "../shared/awake.js";
import { recallText, remember } from "../shared/memory.js";
import { Refusal } from "../shared/refusal.js";
import { addClaim, claims, keepClaims, sendClaim } from "./claims.js";
import { drawHand } from "./hand.js";

/** @import { CardView as Card, GameView as Game, Screen } from "../shared/types.js" */

const withheld = suspense(show);
const token = recallText("phone") ?? newToken();

/** @type {Game | null} */
let game = null;
let revision = 0;
/** @type {Card[]} */
let cards = [];
/** @type {number | null} */
let book = null;
/** What the server was last asked for a card under. */
let askedUnder = "";
/** The answer to a claim that failed, which stands only while the game stays as it was then. */
let refusal = { text: "", moment: "" };
let isSending = false;

/** The secret by which the server knows this phone. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("phone", made);
  return made;
}

/** @param {Pick<Screen, "game" | "revision">} screen */
function hear(screen) {
  // A card is of one deck, and must not stand under the calls of another.
  if (screen.game?.look !== game?.look) [cards, askedUnder] = [[], ""];
  ({ game, revision } = screen);
  if (!game) return showNoGame();
  const terms = `${game.name} ${game.seating} ${game.joining}`;
  if (terms !== askedUnder) takeCard(terms);
  show();
}

/** @param {string} terms */
async function takeCard(terms) {
  askedUnder = terms;
  const answer = await ask("player/card", {}, { token }).catch((/** @type {Refusal} */ error) => error);
  if (terms !== askedUnder) return;
  const failed = answer instanceof Refusal;
  // Only the server's own no takes a card away. After any other failure, the next event asks again.
  if (failed && answer.kind !== "conflict") askedUnder = "";
  else [cards, book] = failed ? [[], null] : [[answer, ...answer.others], answer.book];
  fill(part("trouble"), failed && cards.length === 0 && sentence(answer));
  show();
}

function showNoGame() {
  document.title = say("bingo-shout");
  fill(part("trouble"), say("phone-waiting"));
  fill(part("title"), document.title);
  for (const id of ["logo", "card-name", "night", "card", "news", "claims"]) fill(part(id));
  for (const id of ["prepared", "calls", "past"]) part(id).hidden = true;
  forgetDrawn();
}

function show() {
  if (!game) return;
  const shown = game;
  const call = game.called.at(-1);
  document.title = game.title;
  whenChanged(part("logo"), look.logo, () => drawLogo(look));
  fill(part("title"), game.title);
  const [[first], { night }, isPaused] = [cards, game, isInterval(game)];
  fill(part("card-name"), first && [el("b", {}, book ? say("book", { number: book }) : say("card", { card: first.id })), ` · ${first.code}`]);
  whenChanged(part("night"), [night, game.prizes], () => night && (isPaused ? drawInterval(night) : [gameChip(night.game), ...drawStakes(shown)]));
  fill(part("prepared"), say("prepared")).hidden = game.source !== "prepared";
  part("calls").hidden = part("past").hidden = isPaused;
  whenChanged(part("current"), call, () => (call ? drawCall(call) : el("p", { class: "soft" }, say("ready"))));
  whenChanged(part("nickname"), call, () => drawNickname(call));
  whenChanged(part("recent"), game.called.slice(-6), () => recentCalls(shown));
  // Prizes that are open together are drawn on their buttons.
  const [isOne, rule] = [game.prizes.filter(({ figure }) => figure).length === 1, game.source === "prepared" ? null : say(`settle-${game.settle}`)];
  whenChanged(part("goal"), [game.prizes, rule], () => (isOne ? drawGoal(shown.prizes, rule, look) : el("small", {}, rule)));
  whenChanged(part("voice"), announcement(game), () => announcement(shown));
  whenChanged(part("history"), game.called, () => allCalls(shown));
  part("history").dir = direction(game);
  whenChanged(part("card"), [sheetName(), cards], () => drawHand(cards, look, { isBook: book !== null, sheetOf: sheetName, onMark }));
  if (first) deliver();
  showClaims(withheld(game));
}

function onMark() {
  keepClaims(claims.filter((claim) => !isDismissed(claim)));
  show();
}

/** @param {string} id */
const isMine = (id) => cards.some((card) => card.id === id);

async function deliver() {
  const claim = claims.find(({ heardAt }) => heardAt === undefined);
  if (!claim || isSending) return;
  isSending = true;
  const text = await sendClaim(claim, token);
  [refusal, isSending] = [{ text, moment: moment() }, false];
  show();
}

/** @type {(prize?: number) => boolean} whether this card's claim waits for the caller */
const isWaiting = (prize) => Boolean(game?.shouts.some((shout) => isMine(shout.card) && shout.prize === (prize ?? shout.prize)));

/** @type {(prize?: number) => boolean} whether a card here has won it, or lost it in a tie */
const isSettled = (prize) => settled(prize).length > 0;

/** @type {(prize: number) => boolean} whether all have, so that none can claim it */
const isSpent = (prize) => settled(prize).length === cards.length;

/** @param {number} [prize] */
function settled(prize) {
  const awards = game?.awards.filter((award) => award.prize === prize) ?? [];
  return awards.flatMap(({ winners, beaten }) => [...winners.map((won) => won.card), ...beaten]).filter(isMine);
}

/** @type {(claim: import("./claims.js").Claim) => boolean} whether it reached the caller, waits no longer, and came to nothing */
function isDismissed({ tap, sheet, heardAt }) {
  return heardAt !== undefined && heardAt <= revision && sheet === sheetName() && !isWaiting(tap.prize) && !isSettled(tap.prize);
}

/** Names the game and the card, so that a new game starts clean. */
function sheetName(card = cards.at(0)) {
  return `${game?.name} ${game?.number} ${card?.id}`;
}

function moment() {
  return JSON.stringify([sheetName(), game?.called, game?.awards.length]);
}

/** @param {Game} game */
function showClaims(game) {
  const answered = claims.filter(({ tap, heardAt }) => heardAt !== undefined && isSettled(tap.prize));
  if (answered.length > 0) keepClaims(claims.filter((claim) => !answered.includes(claim)));
  const isRefused = refusal.text && refusal.moment === moment();
  const [kind, text] = isSending ? ["", say("phone-sending")] : isRefused ? ["bad", refusal.text] : isWaiting() ? ["good", say("phone-checking")] : news(game);
  part("news").className = `notice ${kind}`;
  if (part("news").textContent !== text) fill(part("news"), text);

  const together = game.prizes.filter(({ figure }) => figure).length > 1;
  const offered = game.prizes.flatMap((prize, at) => (cards.length > 0 && !isInterval(game) && ((together && prize.figure) || (prize.hears && !isSpent(at))) ? [at] : []));
  const outcomes = offered.map((prize) => outcomeOf(game, prize));
  whenChanged(part("claims"), [offered, outcomes, game.prizes], () => offered.map((prize, at) => drawButton(game.prizes[prize], prize, together && outcomes[at])));
  part("claims").classList.toggle("together", together);
  for (const [at, button] of [...part("claims").querySelectorAll("button")].entries()) {
    const prize = offered[at];
    button.disabled = !game.prizes[prize].hears || isSpent(prize) || isWaiting(prize) || claims.some(({ tap, heardAt }) => tap.prize === prize && heardAt === undefined);
  }
}

/** @type {(prize: Game["prizes"][number], at: number, outcome: string | false) => HTMLElement} */
function drawButton(prize, at, outcome) {
  function onclick() {
    if (game) addClaim(game, at, sheetName());
    refusal.text = "";
    show();
  }
  return el("button", { class: prize.state === "open" && "primary", onclick }, outcome === false ? prize.shout : drawPrize(prize, outcome || (prize.worth ?? "")));
}

/** @param {Game} game */
function news(game) {
  const fresh = freshAwards(game);
  const mineOf = (/** @type {(typeof fresh)[number]} */ award) => award.winners.find((winner) => isMine(winner.card));
  if (fresh.some(({ winners, lots }) => winners.length === 0 && lots.length > 0)) return ["", say("lots-drawing")];
  const won = fresh.flatMap((award) => {
    const [mine, { places }] = [mineOf(award), game.prizes[award.prize]];
    if (!mine) return [];
    const level = award.winners.filter(({ place }) => place === mine.place);
    const shared = level.length > 1 && say("phone-shared", { winners: level.map((it) => holder(game, it.card)).join(" · ") });
    return [game.prizes.length > 1 && award.shout, places > 1 ? say("phone-won-place", { place: ordinal(mine.place) }) : say("phone-won"), mine.worth && say("phone-takes", { card: mine.card, worth: mine.worth }), shared].filter(Boolean);
  });
  if (won.length > 0) return ["won", won.join(" ")];
  if (claims.some(isDismissed)) return ["bad", say("phone-dismissed")];
  if (fresh.length === 0) return ["", ""];
  const told = fresh.flatMap((award) => {
    const winners = winnersOf(game, [award]) || outcomeOf(game, award.prize);
    return [award.shout, `${winners}.`, ...(award.beaten.some(isMine) ? [say("phone-beaten")] : []), ...award.reasons];
  });
  return ["", [...told, say(game.over ? "phone-over" : "phone-play-on")].join(" ")];
}

onReturn(() => game && hear({ game, revision }));
follow(hear, (isUp) => (part("offline").hidden = isUp));
part("may-sleep").hidden = stayAwake();
