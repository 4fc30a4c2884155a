// Saved games: those that the host keeps, and those in files.

import { onReturn } from "../shared/contact.js";
import { button, byId, el, fill } from "../shared/dom.js";
import { onSubmit, whileBusy } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { say, words } from "../shared/language.js";
import { Refusal } from "../shared/refusal.js";
import { askFirst } from "./ask-first.js";
import { act, codeOf, complain, request, save, state } from "./desk.js";
import { replacePlan } from "./plan.js";
import { planFrom } from "./planner/main.js";
import { drawSamples } from "./samples.js";

/** @import { SavedEntry } from "../shared/types.js" */

/** The latest so many are shown at first, which keeps the ready-made games in sight. */
const FEW = 3;

const chooser = byId("open-game", HTMLInputElement);
const saveButton = byId("save-game", HTMLButtonElement);
const finder = byId("find-saved", HTMLInputElement);

/** @type {SavedEntry[]} */
let saved = [];
let showsAll = false;

export async function listSaved() {
  saved = (await request("setup/saved", {}).catch(complain))?.saved ?? [];
  show();
}

/** @param {string} text without its case and accents */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function show() {
  finder.hidden = saved.length <= FEW;
  const sought = finder.hidden ? [] : (plain(finder.value).match(/\S+/g) ?? []);
  const textOf = (/** @type {SavedEntry} */ { title, label, changed }) => plain(`${title} ${label} ${words.dateAndTime(changed)}`);
  const found = saved.filter((entry) => sought.every((word) => textOf(entry).includes(word)));
  const shown = showsAll || sought.length > 0 ? found : found.slice(0, FEW);
  fill(byId("saved", HTMLElement), shown.length > 0 ? shown.map(drawEntry) : el("li", {}, say("saved-none")));
  fill(button("all-saved"), say("saved-all", { count: found.length })).hidden = shown.length === found.length;
  byId("saved-games", HTMLElement).hidden = saved.length === 0;
}

/** @param {SavedEntry} entry */
function drawGlimpse({ glimpse, has_programme }) {
  if (glimpse?.of === "deck") return drawSamples(glimpse.samples, glimpse.colour);
  return document.querySelector(`.doors [href="${has_programme ? "#evening" : "#setup"}"] img`)?.cloneNode();
}

/** @param {SavedEntry} entry */
function drawEntry(entry) {
  const { name, title, label, changed, damaged, has_programme } = entry;
  const isOpen = name === state?.game.name;
  /** @type {(id: string, onclick: () => unknown) => HTMLElement} */
  const action = (id, onclick) => el("button", { class: "quiet", "aria-label": `${say(id)}: ${title}`, onclick }, say(id));
  const facts = [damaged ? say("saved-damaged") : label, isOpen ? say("saved-open") : changed > 0 && words.dateAndTime(changed)];
  const open = el("button", { class: "open" }, drawGlimpse(entry), el("span", {}, el("bdi", {}, title), facts.map((fact) => fact && el("small", {}, fact))));
  open.onclick = async () => (await act("setup/saved/open", { name })) && location.assign("#call");
  const item = el("li", { class: "panel", "aria-current": isOpen && "true" });
  const actions = [
    has_programme && action("saved-copy", () => planFrom(name, true)),
    !damaged && !has_programme && action("saved-edit", () => request("setup/saved/plan", { name }).then((plan) => replacePlan({ ...plan, from: name }), complain)),
    !damaged && action("saved-rename", () => rename(item, entry)),
    action("save-game", () => saveGame(name, `${name}.jsonl`)),
    action("saved-delete", () => remove(entry)),
  ];
  return fill(item, open, el("div", {}, actions));
}

/**
 * @param {HTMLElement} item
 * @param {SavedEntry} entry
 */
function rename(item, { name, title }) {
  const field = el("input", { value: title, maxlength: 80, dir: "auto" });
  const form = el("form", { class: "entry" }, el("label", { class: "field" }, say("saved-title"), field), el("button", {}, say("saved-save")));
  onSubmit(form, async () => (await act("setup/saved/rename", { name, title: field.value })) && listSaved());
  field.onkeydown = ({ key }) => void (key === "Escape" && listSaved());
  fill(item, form);
  field.select();
}

/** @param {SavedEntry} entry */
async function remove({ name, title, label }) {
  const chosen = await askFirst(say("delete-question", { title }), (label && `${label}. `) + say("delete-warning"), say("delete-yes"));
  if (chosen !== null && (await act("setup/saved/delete", { name }))) listSaved();
}

/**
 * @param {string} name the game's
 * @param {string} fileName
 */
async function saveGame(name, fileName) {
  complain(null);
  try {
    for (const warning of await save(fileName, "setup/saved/log.jsonl", { name })) complain(new Refusal(warning, "failed"));
  } catch (error) {
    complain(error);
  }
}

onReturn(listSaved);
finder.oninput = show;
button("all-saved").onclick = () => {
  showsAll = true;
  show();
  /** @type {HTMLElement | undefined} */ (document.querySelectorAll("#saved .open")[FEW])?.focus();
};
byId("kept-in-browser", HTMLElement).hidden = host.isServer;
chooser.onchange = async () => {
  const file = chooser.files?.[0];
  if (file && (await act("setup/saved/upload", { file }))) location.assign("#call");
  // Or choosing the same file again would pass for no change.
  chooser.value = "";
};
saveButton.onclick = () => whileBusy(saveButton, () => saveGame(`${state?.game.name}`, `bingo-${codeOf()}.jsonl`));
