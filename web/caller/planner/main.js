// Planning a whole evening: its terms, its games, and figures that follow them.

import { latestOnly } from "../../shared/api.js";
import { onReturn, tell } from "../../shared/contact.js";
import { button, byId, el, fill, part, sentence } from "../../shared/dom.js";
import { onSubmit, whileBusy } from "../../shared/forms.js";
import { say, words } from "../../shared/language.js";
import { LANGUAGES } from "../../shared/routes.js";
import { askFirst } from "../ask-first.js";
import { complain, request, send, state } from "../desk.js";
import { change, draft, gamesOf, replaceDraft, usualEvening, watchDraft } from "./evening.js";
import { amountInput, choice, countInput, field, keepingFocus, textInput, tick } from "./fields.js";
import { drawFigures } from "./figures.js";
import { addGame, addInterval, hearItems, showItems } from "./items.js";
import { listWarnings, readLists } from "./lists.js";

/** @import { Currency, Programme, UsualEvening } from "../../shared/types.js" */

const TYPING_PAUSE = 200;
const NO_CURRENCY = { code: "", sign: "", digits: 2 };

const form = byId("programme", HTMLFormElement);
const [panel, trouble, terms] = ["evening-figures", "evening-trouble", "evening-terms"].map(part);
const nextSignal = latestOnly();

export async function enterPlanner() {
  try {
    const usual = await usualEvening();
    // One that was only looked at is made again, since the page's language may be another.
    if (!draft || (draft.isUsual && !draft.isChanged)) replaceDraft({ isUsual: true, programme: structuredClone(usual.programme), of: null, isChanged: false });
    if (!draft) return;
    fill(part("evening-title"), say(draft.of ? "planner-change" : "planner-title"));
    fill(button("save-evening"), say(draft.of ? "planner-save" : "planner-make"));
    fill(button("drop-evening"), say(draft.of ? "planner-drop" : "planner-again"));
    drawTerms(draft.programme, usual);
    showItems(draft.programme, { colours: usual.colours, played: playedGames(draft.of) });
    refresh();
  } catch (error) {
    complain(error);
  }
}

/** Nobody is waiting for the figures any more, and an evening that was only looked at is let go. */
export function leavePlanner() {
  nextSignal();
  if (draft?.of && !draft.isChanged) replaceDraft(null);
}

/**
 * Opens the planner on a saved evening: to change it, or else to make another like it.
 * @param {string} name
 * @param {boolean} isCopy
 */
export async function planFrom(name, isCopy) {
  if (isCopy || draft?.of !== name || !draft.isChanged) {
    const programme = await request("setup/saved/programme", { name }).catch(complain);
    if (!programme || !(await mayDropDraft())) return;
    replaceDraft({ programme: isCopy ? { ...programme, fixed: 0 } : programme, of: isCopy ? null : name, isChanged: false });
  }
  location.assign("#evening");
}

/** @param {string | null} name the evening's */
function playedGames(name) {
  const items = (state?.game.name === name && state.desk.night?.items) || [];
  return items.flatMap(({ game, is_played }) => (game && is_played ? game.number : []));
}

async function mayDropDraft() {
  return !draft?.isChanged || (await askFirst(say("drop-question"), say("drop-warning", { title: draft.programme.title }), say("drop-yes"))) !== null;
}

/** @type {(programme: Programme, usual: UsualEvening) => void} */
function drawTerms(programme, { currencies, nicknames }) {
  const { title, books, book_price, round_to, currency, look, fixed } = programme;
  const names = new Intl.DisplayNames(words.locale, { type: "currency" });
  const known = [...currencies].sort((one, other) => one.code.localeCompare(other.code));
  /** @type {[string, string][]} */
  const codes = [["", say("currency-none")], ...known.map(({ code }) => /** @type {[string, string]} */ ([code, `${code}, ${names.of(code)}`]))];
  const languages = Object.entries(LANGUAGES);
  if (look.catalogue) languages.push(["own", say("catalogue")]);
  const numbered = gamesOf(programme).filter(({ page }) => !page.list);

  keepingFocus(terms, () =>
    fill(
      terms,
      field(say("title"), textInput(title, (title) => change(programme, { title }))),
      field(say("books"), countInput(books, (books) => change(programme, { books }))),
      field(say("book-price"), amountInput(book_price, currency, (book_price) => change(programme, { book_price }))),
      field(say("currency"), choice(codes, currency.code, (code) => (changeCurrency(programme, known.find((it) => it.code === code) ?? NO_CURRENCY), enterPlanner()))),
      field(say("round-to"), amountInput(round_to, currency, (round_to) => change(programme, { round_to }))),
      field(say("players-language"), choice(languages, look.catalogue ? "own" : (look.language ?? "en"), (code) => change(programme, { look: { ...programme.look, language: code === "own" ? null : code, catalogue: code === "own" ? look.catalogue : null } }))),
      logoField(programme),
      tick(say("with-nicknames"), Boolean(look.nicknames), (has) => change(programme, { look: { ...programme.look, nicknames: has ? nicknames : null } })),
      fixed === 0 && tick(say("bought-books"), numbered.length > 0 && numbered.every(({ page }) => page.bought), (bought) => {
        for (const { page } of gamesOf(programme)) change(page, { bought: bought && !page.list });
        enterPlanner();
      }),
    ),
  );
}

/** @param {Programme} programme */
function logoField(programme) {
  const chooser = el("input", { type: "file", accept: "image/png,image/jpeg,image/webp,image/gif" });
  const use = (/** @type {string | null} */ logo) => (change(programme, { look: { ...programme.look, logo } }), enterPlanner());
  chooser.onchange = () => chooser.files?.[0] && request("setup/logo", { name: chooser.files[0].name, file: chooser.files[0] }).then(({ value }) => use(value), complain);
  return el("div", { class: "whole" }, programme.look.logo ? el("button", { type: "button", class: "quiet", onclick: () => use(null) }, say("logo-remove")) : field(say("logo-choose"), chooser));
}

/**
 * Amounts keep their figures, as far as the new currency has the places.
 * @type {(programme: Programme, currency: Currency) => void}
 */
function changeCurrency(programme, currency) {
  const places = currency.digits - programme.currency.digits;
  const anew = (/** @type {number} */ amount) => Math.round(places < 0 ? amount / 10 ** -places : amount * 10 ** places);
  for (const { page, prizes } of gamesOf(programme)) {
    if (page.apart) page.apart.price = anew(page.apart.price);
    for (const prize of prizes) {
      prize.worth = prize.worth.map((worth) => (typeof worth === "string" ? worth : anew(worth)));
      if (prize.jackpot) prize.jackpot.cash = anew(prize.jackpot.cash);
    }
  }
  const round_to = programme.round_to === 1 ? 1 : Math.max(1, anew(programme.round_to));
  change(programme, { currency, book_price: anew(programme.book_price), round_to });
}

function refresh(delay = 0) {
  const signal = nextSignal();
  panel.ariaBusy = "true";
  setTimeout(() => signal.aborted || !draft || foresee(draft.programme, signal), delay);
}

/** @type {(programme: Programme, signal: AbortSignal) => Promise<void>} */
async function foresee(programme, signal) {
  try {
    await readLists(programme, signal);
    const games = gamesOf(programme);
    const answer = await request("setup/evening/forecast", { programme }, signal);
    hearItems(games, answer);
    const warnings = [...answer.warnings, ...games.flatMap(({ page }) => (page.list && listWarnings.get(page)) || [])];
    fill(trouble, warnings.map((warning) => el("p", { class: "notice" }, sentence(warning))));
    fill(part("forecast"), ...drawFigures(programme, answer));
  } catch (error) {
    if (signal.aborted) return;
    refuse(error);
    fill(part("forecast"));
  }
  panel.ariaBusy = "false";
}

/** @param {unknown} error */
function refuse(error) {
  tell(trouble, error, (text) => el("p", { class: "notice bad" }, text));
}

async function save() {
  if (!draft || !form.reportValidity()) return;
  const { programme, of } = draft;
  if (!of && state && (await askFirst(say("other-game-question", { title: state.game.title }), say("other-game-advice"), say("leave-yes"))) === null) return;
  try {
    nextSignal();
    await readLists(programme);
    await (of ? send("game/programme", { name: of, programme }) : send("setup/start/evening", { programme }));
    replaceDraft(null);
    location.assign(of && state?.desk.night?.has_begun ? "#call" : "#cards");
  } catch (error) {
    refuse(error);
  }
  panel.ariaBusy = "false";
}

watchDraft(() => part("evening").hidden || refresh(TYPING_PAUSE));
onReturn(() => part("evening").hidden || refresh());
onSubmit(form, () => {});
button("add-game").onclick = () => usualEvening().then((usual) => addGame(gamesOf(usual.programme)[0]), complain);
button("add-interval").onclick = addInterval;
button("save-evening").onclick = () => whileBusy(button("save-evening"), save);
button("drop-evening").onclick = async () => {
  const wasChange = draft?.of;
  if (!(await mayDropDraft())) return;
  replaceDraft(null);
  if (wasChange) location.assign("#cards");
  else enterPlanner();
};
