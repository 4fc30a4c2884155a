// Handing out the cards: on paper, on phones, and which of them are in play.

import { latestOnly } from "../shared/api.js";
import { invitation } from "../shared/display.js";
import { byId, counted, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { act, complain, request, save, state, watch } from "./desk.js";
import { fieldsOf, onSubmit, whileBusy } from "../shared/forms.js";
import { drawOutlook } from "./outlook.js";

/** @import { Paper } from "../shared/types.js" */
/** @import { State } from "./desk.js" */

/** @param {string} id */
const part = (id) => byId(id, HTMLElement);
/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
const [printForm, inPlayForm] = ["print", "in-play"].map((id) => byId(id, HTMLFormElement));
const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

const nextSignal = latestOnly();
/** The cards and stages whose odds are shown. */
let oddsFor = "";

export function enterCards() {
  if (state) show(state);
}

/** @param {State} state */
function show({ game, desk, join }) {
  if (part("cards").hidden || game.bought) return;
  fill(part("deck-label"), game.label);
  whenChanged(part("invitation"), join, () => (join ? invitation(join) : withoutNetwork()));
  part("phone-controls").hidden = !join && game.phones === 0;
  fill(part("phone-count"), `${counted(game.phones, "card")} on phones`, desk.on_phones && `: ${desk.on_phones}`);
  button("collect").disabled = game.phones === 0;
  button("phones-in-play").hidden = game.phones === 0;
  const count = `${desk.in_play.toLocaleString("en")} of ${counted(desk.dealt, "card")}`;
  whenChanged(part("in-play-count"), count, () => count);
  whenChanged(part("roll"), game.name, () => desk.roll.map(({ id }) => el("label", {}, el("input", { type: "checkbox", value: id }), id)));
  part("roll").querySelectorAll("input").forEach((box, card) => (box.checked = desk.roll[card].in_play));

  const terms = JSON.stringify([game.name, desk.only, game.stages]);
  if (terms === oddsFor) return;
  oddsFor = terms;
  fieldsOf(inPlayForm).only.value = desk.only;
  showOdds("game/odds");
}

function withoutNetwork() {
  const how = host.isServer
    ? "To let players join by QR code, connect to their Wi-Fi and start "
    : "Phones cannot join this page: they need the cubingo program. Save the game to a file, and open that in ";
  return el("p", { class: "soft" }, how, el("code", {}, "cubingo serve --lan"), ".");
}

/** @param {"game/odds" | "game/odds/close"} route */
async function showOdds(route) {
  const signal = nextSignal();
  fill(part("odds"), el("p", { class: "soft" }, "Working out the odds…"));
  try {
    const outlook = await request(route, {}, signal);
    const broken = "This deck cannot tie only when all its cards play for the pattern that it was dealt for. As things stand, it can.";
    fill(part("odds"), drawOutlook(outlook), state?.desk.dealt_tie_free && !outlook.promise && el("p", { class: "notice bad" }, broken));
  } catch (error) {
    if (signal.aborted) return;
    oddsFor = "";
    fill(part("odds"), el("p", { class: "notice bad" }, sentence(error)));
  }
}

/**
 * @param {string} id the button's
 * @param {(name: string) => Promise<string[]>} saving
 */
async function download(id, saving) {
  complain(null);
  const warnings = await whileBusy(button(id), () => saving(`bingo-${state?.desk.code}`).catch(complain));
  fill(part("print-warnings"), warnings ? warnings.map((warning) => el("p", { class: "notice" }, sentence(warning))) : []);
}

/** @param {string} only */
const putInPlay = (only) => act("game/in-play", { only });

watch(show);
if (LETTER_COUNTRIES.test(navigator.language)) fieldsOf(printForm).paper.value = "letter";
onSubmit(printForm, ({ paper, perPage, callerSheet }) => {
  const pages = { paper: /** @type {Paper} */ (paper.value), per_page: Number(perPage.value) || null, caller_sheet: callerSheet.checked };
  download("download-pdf", (name) => save(`${name}.pdf`, "game/cards.pdf", pages));
});
button("download-deck").onclick = () => download("download-deck", (name) => save(`${name}.json`, "game/deck.json", {}));
onSubmit(inPlayForm, ({ only }) => putInPlay(only.value));
button("close-odds").onclick = () => showOdds("game/odds/close");
button("all-in-play").onclick = () => putInPlay("");
button("phones-in-play").onclick = () => putInPlay(state?.desk.on_phones ?? "");
part("roll").onchange = (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  act("game/in-play/card", { card: box.value, in_play: box.checked });
};
button("collect").onclick = () => {
  if (confirm("Take every card back? Phones that are still here get a new one.")) act("game/collect", {});
};
