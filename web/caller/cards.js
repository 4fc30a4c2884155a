// Handing out the cards: on paper, on phones, and which of them are in play.

import { latestOnly } from "../shared/api.js";
import { onReturn, tell } from "../shared/contact.js";
import { invitation } from "../shared/display.js";
import { button, byId, el, fill, part, whenChanged } from "../shared/dom.js";
import { askFirst } from "./ask-first.js";
import { act, request, save, state, watch } from "./desk.js";
import { fieldsOf, onSubmit } from "../shared/forms.js";
import { say, words } from "../shared/language.js";
import { drawOutlook } from "./outlook.js";
import { download, pages } from "./paper.js";

/** @import { Reprint } from "../shared/types.js" */
/** @import { State } from "./desk.js" */

const [printForm, inPlayForm, asideForm] = ["print", "in-play", "aside"].map((id) => byId(id, HTMLFormElement));

const nextSignal = latestOnly();
/** The cards and stages whose odds are shown. */
let oddsFor = "";

export function enterCards() {
  if (state) show(state);
}

/** @param {State} state */
function show({ game, desk, join }) {
  if (part("cards").hidden) return;
  fill(part("deck-label"), desk.kind);
  fill(part("deck-code"), desk.label);
  whenChanged(part("invitation"), join, () => join && invitation(join));
  const onPhones = desk.night ? desk.on_phones && say("books-on-phones", { numbers: desk.on_phones }) : say("phone-count", { count: game.phones, cards: desk.on_phones });
  fill(part("phone-count"), onPhones);
  const addresses = byId("address", HTMLSelectElement);
  whenChanged(addresses, [desk.addresses, join], () => desk.addresses.map((address) => el("option", { value: address, selected: address === join }, new URL(address).hostname)));
  part("addressing").hidden = desk.addresses.length < 2;
  if (!asideForm.contains(document.activeElement)) fieldsOf(asideForm).cards.value = desk.set_aside;
  fill(part("aside-note"), desk.set_aside && say("aside-note", { cards: desk.set_aside }));
  button("collect").disabled = game.phones === 0;
  part("screens").hidden = desk.night?.has_pages === false;
  part("phones").hidden = part("screens").hidden || (!join && game.phones === 0);
  if (desk.night || game.bought) return;

  if (!inPlayForm.contains(document.activeElement)) showAway();
  part("reprint").hidden = !desk.reprint?.count;
  whenChanged(part("reprint"), desk.reprint, () => desk.reprint && drawReprint(desk.reprint));
  button("download-calls").hidden = !desk.cover;
  part("closer-odds").hidden = Boolean(desk.cover);
  button("phones-in-play").hidden = game.phones === 0;
  const count = say("in-play-count", { playing: words.grouped(desk.in_play), count: desk.dealt });
  whenChanged(part("in-play-count"), count, () => count);
  whenChanged(part("roll"), game.name, () => desk.roll.map(({ id }) => el("label", {}, el("input", { type: "checkbox", value: id }), id)));
  part("roll").querySelectorAll("input").forEach((box, card) => (box.checked = desk.roll[card].in_play));

  const terms = JSON.stringify([words.language, game.name, desk.code, desk.only, desk.prizes, game.settle, desk.cover, desk.settings.skip_unused]);
  if (terms === oddsFor) return;
  oddsFor = terms;
  showOdds("game/odds");
}

/** @param {Reprint} reprint */
function drawReprint({ cards, count, old_code }) {
  const print = el("button", { id: "download-changed", type: "button" }, say("reprint-download"));
  print.onclick = () => download(print.id, (name) => save(`${name}-changed.pdf`, "game/cards.pdf", { ...pages(), only: cards }));
  return [el("span", {}, say("reprint", { count, cards, code: old_code })), el("span", {}, print)];
}

/** @param {"game/odds" | "game/odds/close"} route */
async function showOdds(route) {
  const signal = nextSignal();
  fill(part("odds"), el("p", { class: "soft" }, say("odds-working")));
  try {
    const outlook = await request(route, {}, signal);
    fill(part("odds"), drawOutlook(outlook, state?.desk.cover ?? null), state?.desk.dealt_tie_free && !state.desk.cover && !outlook.promise && el("p", { class: "notice bad" }, say("odds-tie-free-lapsed")));
  } catch (error) {
    if (signal.aborted) return;
    oddsFor = "";
    tell(part("odds"), error, (text) => el("p", { class: "notice bad" }, text));
  }
}

/** @param {string} only */
const putInPlay = (only) => act("game/in-play", { only }).then(showAway);

function showAway() {
  fieldsOf(inPlayForm).away.value = state?.desk.away ?? "";
}

watch(show);
onReturn(enterCards);
onSubmit(printForm, () => (state?.desk.night ? button("download-books").click() : download("download-pdf", (name) => save(`${name}.pdf`, "game/cards.pdf", pages()))));
button("download-calls").onclick = () => download("download-calls", (name) => save(`${name}-calls-${state?.game.number}.pdf`, "game/calls.pdf", pages()));
button("download-deck").onclick = () => download("download-deck", (name) => save(`${name}.json`, "game/deck.json", {}));
onSubmit(inPlayForm, ({ away }) => act("game/in-play/away", { away: away.value }));
button("close-odds").onclick = () => showOdds("game/odds/close");
button("all-in-play").onclick = () => putInPlay("");
button("phones-in-play").onclick = () => putInPlay(state?.desk.on_phones ?? "");
part("roll").onchange = (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  act("game/in-play/card", { card: box.value, in_play: box.checked });
};
onSubmit(asideForm, ({ cards }) => act("game/set-aside", { cards: cards.value }));
part("address").onchange = () => act("game/settings", { address: byId("address", HTMLSelectElement).value });
button("collect").onclick = async () => {
  const answer = await askFirst(say("collect-question"), say("collect-warning"), say("collect-yes"));
  if (answer !== null) act("game/collect", {});
};
