// The organiser's language: the browser's, or that of the switch in the bar. Whatever imports this has its words at once.

import { askPatiently } from "./api.js";
import { el, fill } from "./dom.js";
import { recallText, remember } from "./memory.js";
import { LANGUAGES } from "./routes.js";
import { Words, languageOf, turnToWords, words } from "./words.js";

export { onWords, reword, say, words } from "./words.js";

const menu = el("select", { id: "reading-in", "data-say-label": "page-language" });
/** @type {Map<string, Promise<Words>>} */
const fetched = new Map();
let chosen = recallText("language");
/** @type {Words | null} the open game's own catalogue, if its language is not built in */
let own = null;

/** An option for each language, under its own name. */
export const languageOptions = () => Object.entries(LANGUAGES).map(([code, name]) => el("option", { value: code, lang: code }, name));

/** @param {string} code */
function builtIn(code) {
  const asked = fetched.get(code) ?? askPatiently("words", { language: code }).then((view) => new Words(view));
  fetched.set(code, asked);
  return asked;
}

async function choose() {
  const ownCode = own && languageOf(own.language);
  const code = [chosen ?? "", ...navigator.languages].map(languageOf).find((code) => Object.hasOwn(LANGUAGES, code) || code === ownCode) ?? "en";
  fill(menu, languageOptions(), own && el("option", { value: ownCode, lang: own.language }, own.say("language-name"))).value = code;
  const next = own && code === ownCode ? own : await builtIn(code);
  if (next !== words && menu.value === code) turnToWords(next);
}

/** @param {import("./deck-look.js").Look} look the open game's */
export async function offerOwnWords(look) {
  const offered = look.isOwn && !Object.hasOwn(LANGUAGES, languageOf(look.language)) ? look : null;
  if (offered === own) return;
  own = offered;
  await choose();
}

menu.onchange = () => {
  remember("language", (chosen = menu.value));
  choose();
};
document.querySelector(".bar")?.append(menu);
await choose();
