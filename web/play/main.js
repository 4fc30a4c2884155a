// A player's phone: one card, marked by touch, with the calls as they come.

import { ask } from "../shared/api.js";
import { allCalls, announcement, direction, drawCall, drawGoal, freshAward, ordinal, recentCalls, winnersOf } from "../shared/calls.js";
import { drawCard } from "../shared/card.js";
import { onReturn } from "../shared/contact.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { follow, look, say } from "../shared/look.js";
import { drawLogo } from "../shared/picture.js";
import { stayAwake } from "../shared/awake.js";
import { recallText, remember } from "../shared/memory.js";
import { Refusal } from "../shared/refusal.js";
import { sendClaim } from "./claim.js";
import { mark, marksOn } from "./marks.js";

/** @import { CardView as Card, GameView as Game, Screen } from "../shared/types.js" */

/** @param {string} id */
const part = (id) => byId(id, HTMLElement);
const claimButton = byId("claim", HTMLButtonElement);
const token = recallText("phone") ?? newToken();

/** @type {Game | null} */
let game = null;
/** @type {Card | null} */
let card = null;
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

/** @param {Pick<Screen, "game">} screen */
function hear(screen) {
  game = screen.game;
  if (!game) return void fill(part("trouble"), say("phone-waiting"));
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
  else card = failed ? null : answer;
  fill(part("trouble"), failed && !card && sentence(answer));
  show();
}

function show() {
  if (!game) return;
  const shown = game;
  const call = game.called.at(-1);
  document.title = game.title;
  whenChanged(part("logo"), look.logo, () => drawLogo(look));
  fill(part("title"), game.title);
  fill(part("card-name"), card && [el("b", {}, say("card", { card: card.id })), ` · ${card.code}`]);
  fill(part("prepared"), say("prepared")).hidden = !game.prepared;
  part("calls").hidden = part("past").hidden = false;
  whenChanged(part("current"), call, () => (call ? drawCall(call) : el("p", { class: "soft" }, say("ready"))));
  whenChanged(part("recent"), game.called.slice(-6), () => recentCalls(shown));
  whenChanged(part("goal"), [game.figure, game.prizes], () => drawGoal(shown));
  whenChanged(part("voice"), announcement(game), () => announcement(shown));
  whenChanged(part("history"), game.called, () => allCalls(shown));
  part("history").dir = direction(game);
  const sheet = sheetName();
  /** @type {(cell: number, isMarked: boolean) => void} */
  const toggle = (cell, isMarked) => mark(sheet, cell, isMarked);
  whenChanged(part("card"), [sheet, card], () => card && drawCard(card, look, { marked: marksOn(sheet), toggle }));
  showNews(game);
}

/** Names the game and the card, so that a new game starts clean. */
function sheetName() {
  return `${game?.name} ${game?.number} ${card?.id}`;
}

function moment() {
  return JSON.stringify([sheetName(), game?.called, game?.awards.length]);
}

/** @param {Game} game */
function showNews(game) {
  const isWaiting = card !== null && game.shouts.includes(card.id);
  const [kind, text] = isWaiting ? ["good", say("phone-checking")] : isSending ? ["", say("phone-sending")] : news(game);
  part("news").className = `notice ${kind}`;
  if (part("news").textContent !== text) fill(part("news"), text);
  claimButton.hidden = !card || game.over;
  claimButton.disabled = isWaiting || isSending;
}

/** @param {Game} game */
function news(game) {
  if (refusal.text && refusal.moment === moment()) return ["bad", refusal.text];
  const award = freshAward(game);
  if (!award) return ["", ""];
  const awards = game.awards.filter(({ stage }) => stage === award.stage);
  const mine = awards.flatMap(({ winners }) => winners).find((winner) => winner.card === card?.id);
  if (mine) return ["won", game.prizes > 1 ? say("phone-won-place", { place: ordinal(mine.place) }) : say("phone-won")];
  const next = say(game.over ? "phone-over" : "phone-play-on");
  return ["", [say("phone-others-won", { winners: winnersOf(game, awards) }), ...award.reasons, next].join(" ")];
}

claimButton.onclick = async () => {
  if (!game) return;
  const tapped = moment();
  isSending = true;
  show();
  refusal = { text: await sendClaim(game, token), moment: tapped };
  isSending = false;
  show();
};

// Another tab has marked the card.
addEventListener("storage", () => {
  const marks = marksOn(sheetName());
  for (const cell of part("card").querySelectorAll("button")) cell.ariaPressed = `${marks.includes(Number(cell.dataset.cell))}`;
});
onReturn(() => game && hear({ game }));
follow(hear, (isUp) => (part("offline").hidden = isUp));
part("may-sleep").hidden = stayAwake();
