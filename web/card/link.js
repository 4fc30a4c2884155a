// The card that a link carries. It needs nothing of the app but its words.

import { askPatiently } from "../shared/api.js";
import { stayAwake } from "../shared/awake.js";
import { el, fill, part } from "../shared/dom.js";
import { words } from "../shared/language.js";
import { turnToWords } from "../shared/words.js";
import { showPlayer } from "./player.js";
import { unpackLink } from "./unpack.js";

/** The reader's own, since a damaged link names no language. */
const reader = words;

async function openLink() {
  const { hash } = location;
  fill(part("player"));
  try {
    const handout = await unpackLink(hash.slice(1));
    const phrases = handout.phrases ?? (await askPatiently("words", { language: handout.language })).phrases;
    if (hash === location.hash) showPlayer({ ...handout, phrases }, handout.players[0]);
  } catch {
    if (hash !== location.hash) return;
    turnToWords(reader);
    document.title = reader.say("link-damaged");
    fill(part("player"), el("div", { class: "asking" }, el("h1", {}, document.title), el("p", { role: "alert" }, reader.say("link-damaged-advice"))));
  }
}

addEventListener("hashchange", openLink);
openLink();
stayAwake();
