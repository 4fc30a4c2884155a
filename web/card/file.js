// A page of cards: it asks for a player's number, unless the address ends in one, as `#7`.

import { stayAwake } from "../shared/awake.js";
import { el, fill, part } from "../shared/dom.js";
import { recallText, remember } from "../shared/memory.js";
import { keepPictures } from "../shared/picture.js";
import { say } from "../shared/words.js";
import { drawHeader, showPlayer, wear } from "./player.js";

/** @type {import("../shared/types.js").HandoutView} */
const handout = JSON.parse(`${part("handout").textContent}`);

/** @param {string} typed an id in any case, or such as `card 07` */
function playerNamed(typed) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").trim().toLowerCase();
  const number = (/** @type {string} */ text) => plain(text).match(/^0*(\d+)$/)?.[1];
  const asked = number(typed.replace(/^\D*/, ""));
  const ways = [(/** @type {string} */ id) => id === typed, (/** @type {string} */ id) => plain(id) === plain(typed), (/** @type {string} */ id) => asked && number(id) === asked];
  return ways.map((isIt) => handout.players.filter(({ id }) => isIt(id))).find((found) => found.length === 1)?.[0];
}

/** @param {string} unknown what was asked for in vain, if anything */
function askForNumber(unknown) {
  const look = wear(handout, 0);
  const inputmode = handout.players.every(({ id }) => /^\d+$/.test(id)) && "numeric";
  const field = el("input", { inputmode, autocomplete: "off", required: true, value: unknown || recallText(`number ${handout.code}`) });
  const form = el("form", { class: "asking" }, el("label", { class: "field" }, say(handout.are_books ? "your-book" : "your-card"), field), el("button", { class: "primary" }, say("open-cards")));
  form.onsubmit = (event) => {
    event.preventDefault();
    location.hash = encodeURIComponent(playerNamed(field.value)?.id ?? field.value.trim());
  };
  fill(part("player"), drawHeader(handout, look), form, unknown && el("p", { class: "notice bad", role: "alert" }, say("no-such-number", { typed: unknown })));
  field.focus();
  field.select();
}

function followAddress() {
  // Unlike decodeURIComponent, this takes a stray % as it is.
  const asked = new URLSearchParams(`id=${location.hash.slice(1).replace(/[+&]/g, encodeURIComponent)}`).get("id") ?? "";
  const player = playerNamed(asked);
  if (!player) return askForNumber(asked);
  remember(`number ${handout.code}`, player.id);
  showPlayer(handout, player, () => (location.hash = ""));
}

keepPictures(handout.files);
addEventListener("hashchange", followAddress);
followAddress();
stayAwake();
