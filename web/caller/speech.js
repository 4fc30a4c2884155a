// Reading the calls aloud, in a voice of the browser's.

import { voiced } from "../shared/calls.js";
import { button, byId, el, fill } from "../shared/dom.js";
import { recall, remember } from "../shared/memory.js";
import { onWords, say, words } from "../shared/language.js";
import { look } from "../shared/look.js";
import { languageOf } from "../shared/words.js";
import { state, watch } from "./desk.js";

const box = byId("speak", HTMLInputElement);
const list = byId("voice", HTMLSelectElement);
const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** Other voices would send the words to a service on the internet. */
function localVoices() {
  return synthesis?.getVoices().filter((voice) => voice.localService) ?? [];
}

/** A voice is chosen for each language. */
const voiceKey = () => (look.language === "en" ? "voice" : `voice ${look.language}`);
const isByEar = () => Boolean(state?.desk.settings.by_ear);
const isOn = () => box.checked || isByEar();
/** Whether a voice gives the hidden word, so that not even the caller's screen need show it. */
export const speaksSecrets = () => isByEar() && Boolean(list.value);

function listVoices() {
  const voices = localVoices();
  const native = voices.filter((voice) => languageOf(voice.lang) === languageOf(look.language));
  // English is also the language of decks that name none, whose words may be in the device's own.
  const likeliest = look.language === "en" || native.length === 0 ? voices : native;
  const chosen =
    voices.find((voice) => voice.name === recall(voiceKey())) ??
    likeliest.find((voice) => voice.default) ??
    likeliest.find((voice) => voice.lang === navigator.language) ??
    native[0];
  fill(list, voices.map((voice) => el("option", { value: voice.name, selected: voice === chosen }, `${voice.name} (${voice.lang})`)));
  list.hidden = !isOn() || voices.length < 2;
  byId("voice-none", HTMLElement).hidden = !isOn() || voices.length > 0;
  const language = new Intl.DisplayNames(words.locale, { type: "language" }).of(look.language) ?? look.language;
  fill(byId("voice-lacking", HTMLElement), say("voice-lacking", { language })).hidden = !isOn() || voices.length === 0 || native.length > 0;
}

/** @param {string} text */
function speak(text) {
  const voice = localVoices().find((voice) => voice.name === list.value);
  // Given no voice, the browser would choose one, which may be online.
  if (!voice) return listVoices();
  synthesis?.cancel();
  synthesis?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: look.language, rate: 0.9 }));
}

function speakLatest() {
  const call = state?.game.called.at(-1);
  const heard = call && (isByEar() ? { ...call, ball: state?.calls.at(-1) } : call);
  if (isOn() && heard && (heard.clue ?? heard.ball) !== undefined) speak(voiced(heard));
}

watch(({ game, desk }, before) => {
  if (before?.game.name !== game.name || before.desk.settings.by_ear !== desk.settings.by_ear) listVoices();
  button("say-again").hidden = !speaksSecrets() || game.called.length === 0 || game.over;
  if (before?.game.name === game.name && game.called.length > before.game.called.length) speakLatest();
});
button("say-again").onclick = speakLatest;
onWords(listVoices);

// iOS lets a page speak only once it has spoken inside a tap.
let hasSpoken = false;
addEventListener("click", () => {
  if (!isOn() || hasSpoken || !list.value) return;
  speak("");
  hasSpoken = true;
});

box.disabled = !synthesis;
box.checked = !box.disabled && recall("speak") === true;
box.onchange = () => {
  remember("speak", box.checked);
  listVoices();
};
list.onchange = () => remember(voiceKey(), list.value);
synthesis?.addEventListener("voiceschanged", listVoices);
listVoices();
