// A player's phone: one card, marked by touch, with the calls as they come.

import { ask } from "../shared/api.js";
import { PREPARED, allCalls, announcement, drawCall, drawGoal, freshAward, ordinal, recentCalls, winnersOf } from "../shared/calls.js";
import { drawCard } from "../shared/card.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { stayAwake } from "../shared/awake.js";
import { recall, recallText, remember } from "../shared/memory.js";
import { Refusal } from "../shared/refusal.js";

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
/** The answer to a claim that failed, which stands until the next call. */
let refusal = { text: "", after: 0 };

/** The secret by which the server knows this phone. */
function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("phone", made);
  return made;
}

/** @param {Screen} screen */
function hear(screen) {
  game = screen.game;
  if (!game) return void fill(part("trouble"), "The caller is still setting up. Your card will appear here.");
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
  fill(part("title"), game.title);
  fill(part("card-name"), card && [el("b", {}, `Card ${card.id}`), ` · ${card.code}`]);
  fill(part("prepared"), PREPARED).hidden = !game.prepared;
  part("calls").hidden = part("past").hidden = false;
  whenChanged(part("current"), call, () => (call ? drawCall(call) : el("p", { class: "soft" }, "Ready")));
  whenChanged(part("recent"), game.called.slice(-6), () => recentCalls(shown));
  whenChanged(part("goal"), [game.figure, game.prizes], () => drawGoal(shown));
  whenChanged(part("voice"), announcement(game), () => announcement(shown));
  fill(part("history"), allCalls(game));
  const sheet = `${game.name} ${game.number} ${card?.id}`;
  whenChanged(part("card"), [sheet, card], () => card && markable(card, sheet));
  showNews(game);
}

/**
 * The card with the marks that this phone has kept for it.
 * @param {Card} card
 * @param {string} sheet names the game and the card, so that a new game starts clean
 */
function markable(card, sheet) {
  const kept = /** @type {{ sheet: string, cells: number[] } | null} */ (recall("marks"));
  /** @type {Set<number>} */
  const marks = new Set(kept?.sheet === sheet ? kept.cells : []);
  /** @param {number} cell */
  function toggle(cell) {
    if (!marks.delete(cell)) marks.add(cell);
    remember("marks", { sheet, cells: [...marks] });
  }
  return drawCard(card, { marked: [...marks], toggle });
}

/** @param {Game} game */
function showNews(game) {
  const isWaiting = card !== null && game.shouts.includes(card.id);
  const [kind, text] = isWaiting ? ["good", "The caller is checking your card."] : news(game);
  part("news").className = `notice ${kind}`;
  if (part("news").textContent !== text) {
    fill(part("news"), text);
    // A small phone has no room for both the news and the calls.
    part(text ? "news" : "title").scrollIntoView({ block: "nearest" });
  }
  claimButton.hidden = !card || game.over;
  claimButton.disabled = isWaiting;
}

/** @param {Game} game */
function news(game) {
  if (refusal.text && refusal.after === game.called.length && !game.over) return ["bad", refusal.text];
  const award = freshAward(game);
  if (!award) return ["", ""];
  const awards = game.awards.filter(({ stage }) => stage === award.stage);
  const mine = awards.flatMap(({ winners }) => winners).find((winner) => winner.card === card?.id);
  if (mine) return ["won", game.prizes > 1 ? `You have won ${ordinal(mine.place)} prize!` : "You have won!"];
  const next = game.over ? "The game is over." : "Play on.";
  return ["", [`Bingo! ${winnersOf(game, awards)}.`, ...award.reasons, next].join(" ")];
}

claimButton.onclick = async () => {
  let text;
  try {
    const answer = await ask("player/claim", {}, { token });
    text = answer.standing === "wins" || answer.standing === "late" ? "" : sentence(answer.text);
  } catch (error) {
    text = sentence(error);
  }
  refusal = { text, after: game?.called.length ?? 0 };
  show();
};

host.follow(hear, (isUp) => (part("offline").hidden = isUp));
stayAwake();
