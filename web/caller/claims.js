// Checking claims. Everyone who shouts together is checked together, so that the rule for ties can place them.

import { drawCard } from "../shared/card.js";
import { tell } from "../shared/contact.js";
import { byId, el, fill, sentence } from "../shared/dom.js";
import { pause } from "./auto.js";
import { act, request, send, state, watch } from "./desk.js";
import { fieldsOf, onSubmit } from "../shared/forms.js";
import { say, words } from "../shared/language.js";
import { look } from "../shared/look.js";
import { awardInWords, holder, ordinal } from "../shared/prizes.js";
import { Refusal } from "../shared/refusal.js";
import { areKeysFree } from "./keys.js";

/** @import { ClaimView as Claim, ClaimantView as Claimant, GameView as Game, RulingView as Ruling, Tick } from "../shared/types.js" */

const dialog = byId("claims", HTMLDialogElement);
const form = byId("claim-form", HTMLFormElement);
const field = fieldsOf(form).claim;
const trouble = byId("claim-trouble", HTMLElement);
const acceptButton = byId("accept", HTMLButtonElement);

/** @type {string[]} what the caller has typed; claims from phones wait in the app */
let typed = [];
/** @type {Tick[]} the prizes that the caller has said were claimed, or were not */
let ticks = [];
/** @type {Ruling | null} */
let ruling = null;
/** Checks run one after another, so that each starts from the claims that the last one left. */
let checking = Promise.resolve();
let unchecked = 0;
let isAccepting = false;
/** Whether it may close when the claims are settled. Not under somebody who may be about to type. */
let mayClose = false;

/** @param {boolean} [isShouted] whether a phone has claimed, which every device has heard */
export function openClaims(isShouted = false) {
  if (!state || (!isShouted && byId("open-claims", HTMLButtonElement).disabled) || document.querySelector("dialog[open]")) return;
  pause();
  // Another device may be calling by itself. If this fails, so will the check, which says why.
  if (!isShouted) send("game/claims/hold", {}).catch(() => {});
  const { bought } = state.game;
  fill(byId("claim-label", HTMLElement), say(bought ? "claim-read-back" : "claim-cards"));
  field.placeholder = bought ? "4 17 33 58 81" : say("claim-example");
  [typed, ticks, field.value, mayClose] = [[], [], "", isShouted];
  show(null);
  dialog.showModal();
  check((claims) => claims);
}

/**
 * Judges the claims as `change` leaves them. If the app refuses, they stay as they were.
 * @param {(claims: string[]) => string[]} change
 * @param {(error?: unknown) => void} [then]
 */
function check(change, then) {
  unchecked++;
  checking = checking.then(async () => {
    try {
      const answer = await request("game/claims/check", { claims: change(typed), ticks });
      typed = answer?.claimants.flatMap((claimant) => claimant.typed ?? []) ?? [];
      show(answer);
      then?.();
    } catch (error) {
      tell(trouble, error);
      then?.(error);
    }
    unchecked--;
  });
}

/** @param {Ruling | null} answer */
function show(answer) {
  ruling = answer;
  // Why a claim was refused stays for as long as it stands in the field, whatever else is checked.
  if (!field.value) fill(trouble);
  const [game, awards, focused] = [state?.game, answer?.awards ?? [], document.activeElement?.id];
  fill(acceptButton, game ? acceptLabel(game, awards) : say("claim-accept")).disabled = awards.length === 0;
  const panel = fill(byId("ruling", HTMLElement));
  if (!game || !answer || answer.claimants.length === 0) return;
  const { claimants, rule } = answer;
  const reasons = answer.reasons.map((reason) => el("p", {}, el("b", {}, reason)));
  const isTie = awards.some(({ prize, winners, lots }) => (game.prizes[prize].settle !== "countback" || lots?.length) && new Set(winners.map(({ place }) => place)).size < winners.length);
  fill(
    panel,
    el("div", { class: "claims" }, claimants.map((claimant) => drawClaimant(game, claimant, answer))),
    reasons.length > 0 && el("div", { class: "notice" }, reasons, el("small", {}, say("claim-countback", { rule }))),
    isTie && el("p", { class: "notice" }, rule),
  );
  if (focused?.startsWith("tick-")) document.getElementById(focused)?.focus();
}

/** @type {(game: Game, awards: Ruling["awards"]) => string} */
function acceptLabel(game, awards) {
  if (awards.some(({ lots }) => lots?.length)) return say("claim-accept-lots");
  const winners = awards.filter((award) => award.winners.length > 0).map((award) => awardInWords(game, award, words));
  return winners.length > 0 ? say("claim-accept-winners", { winners: winners.join("; ") }) : say(awards.length > 0 ? "claim-record" : "claim-accept");
}

/**
 * @param {Game} game
 * @param {Claimant} claimant
 * @param {Ruling} ruling
 */
function drawClaimant(game, claimant, ruling) {
  const { card, marked, claims, also } = claimant;
  const name = holder(game, card.id, words);
  const main = claims.find((claim) => claim.is_claimed) ?? claims.find((claim) => claim.counts) ?? claims[0];
  const remove = el("button", { class: "quiet", "aria-label": say("claim-remove-card", { card: name }), onclick: () => withdraw(game, claimant) }, say("claim-remove"));
  /** @param {Claim} claim */
  const told = ({ prize, text, joins }) => [sentence(text), joins && say("claim-joins"), joins && game.prizes[prize].settle !== "share" && say("claim-afresh")].filter(Boolean).join(" ");
  /** @param {Claim} claim */
  function asked(claim) {
    const { prize, counts, is_claimed, text } = claim;
    if (!counts) return el("small", {}, say("prize-winners", { prize: game.prizes[prize].name, winners: text }));
    const box = el("input", { type: "checkbox", id: `tick-${prize}-${card.id}`, checked: is_claimed });
    box.onchange = () => {
      ticks.push({ card: card.id, prize, is_claimed: box.checked });
      check((claims) => claims);
    };
    return el("label", { class: "tick" }, box, el("span", {}, el("b", {}, game.prizes[prize].name), el("small", {}, told(claim))));
  }
  const isUnticked = main.counts && !main.is_claimed;
  const isOne = claims.length === 1 && !isUnticked;
  return el(
    "article",
    { class: "claim panel stack" },
    el("header", {}, el("h3", {}, name), drawVerdict(game, main, ruling), remove),
    drawCard(card, look, { marked, line: main.line }),
    isUnticked && el("p", {}, el("b", {}, say("claim-tick"))),
    !isOne && el("div", { class: "asked" }, [...claims].sort((one, other) => Number(other.counts) - Number(one.counts)).map(asked)),
    (isOne || also.length > 0) && el("p", {}, isOne && told(main), also.map((goal) => ` ${say("claim-also", { goal })}`)),
  );
}

/** @type {(game: Game, claim: Claim, ruling: Ruling) => HTMLElement} */
function drawVerdict(game, { prize, place, standing, counts }, { claimants }) {
  const placed = claimants.flatMap(({ claims }) => claims.filter((other) => other.prize === prize && other.place));
  const isRanked = game.prizes[prize].places > 1 || placed.some((other) => other.place !== 1);
  return el("span", { class: counts ? "verdict good" : "verdict" }, place && isRanked ? ordinal(place, words) : say(`standing-${standing}`));
}

/**
 * @param {Game} game
 * @param {Claimant} claimant
 */
async function withdraw(game, { card, typed }) {
  if (game.shouts.some((shout) => shout.card === card.id)) await act("game/claims/dismiss", { card: card.id });
  ticks = ticks.filter((tick) => tick.card !== card.id);
  check((claims) => claims.filter((text) => text !== typed));
  field.focus();
}

/** Checks what stands in the field, which is cleared at once for the next claim. */
function checkTyped() {
  const text = field.value;
  field.value = "";
  fill(trouble);
  check((claims) => [...claims, text], (error) => {
    if (error instanceof Refusal && error.kind === "odd-ticket") trouble.append(el("button", { onclick: () => vouchFor(text) }, say("claim-vouch")));
    if (!error || field.value) return;
    field.value = text;
    field.select();
  });
}

/**
 * Overrules our doubt about a ticket.
 * @param {string} text
 */
function vouchFor(text) {
  field.value = `${text}!`;
  field.focus();
  checkTyped();
}

onSubmit(form, checkTyped);
field.oninput = () => (mayClose = false);

acceptButton.onclick = async () => {
  // Nothing is accepted while a claim has been typed but not seen.
  if (field.value.trim()) checkTyped();
  if (unchecked > 0 || isAccepting) return;
  isAccepting = mayClose = true;
  try {
    await send("game/claims/accept", { claims: typed, ticks, awards: ruling?.awards });
  } catch (error) {
    mayClose = false;
    check((claims) => claims, () => tell(trouble, error));
  }
  isAccepting = false;
};

watch(({ game, desk }, before) => {
  const was = before?.game;
  const isSettled = game.awards.length !== was?.awards.length || game.number !== was.number || game.name !== was.name;
  // A phone's claim for another prize keeps it open.
  if (isSettled && mayClose && game.shouts.length === 0) dialog.close();
  if (isSettled) {
    ticks = [];
    show(null);
  }
  const isNewShout = game.shouts.some(({ card, prize }) => !was?.shouts.some((old) => old.card === card && old.prize === prize));
  const facts = (/** @type {Game | undefined} */ game) => JSON.stringify([game?.called, game?.shouts, game?.seating]);
  if (dialog.open && isSettled) check(() => []);
  else if (dialog.open && (facts(game) !== facts(was) || desk.late_claims !== before?.desk.late_claims)) check((claims) => claims);
  else if (isNewShout && areKeysFree()) openClaims(true);
});
