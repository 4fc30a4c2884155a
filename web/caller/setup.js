// Setting up: a preview that follows the form.

import { latestOnly, uploadOf } from "../shared/api.js";
import { drawCard } from "../shared/card.js";
import { onReturn } from "../shared/contact.js";
import { byId, el, fill, sentence } from "../shared/dom.js";
import { onSubmit, whileBusy } from "../shared/forms.js";
import { say, words } from "../shared/language.js";
import { Look } from "../shared/deck-look.js";
import { drawLogo, keepPictures } from "../shared/picture.js";
import { drawGoal } from "../shared/goal.js";
import { Refusal } from "../shared/refusal.js";
import { askFirst } from "./ask-first.js";
import { act, complain, request, state } from "./desk.js";
import { refreshTable } from "./list-table.js";
import "./look-form.js";
import { drawNotice } from "./notices.js";
import { drawOutlook } from "./outlook.js";
import { arePicturesComing, filesIn, takePictures } from "./pictures.js";
import { fields, form } from "./plan-fields.js";
import { asked, change, plan, turnTo, watchPlan } from "./plan.js";
import { PrizePicker } from "./prize-picker.js";
import { followLanguage } from "./ready.js";

/** @import { Offer, Preview, Reprint } from "../shared/types.js" */

const TYPING_PAUSE = 300;

const panel = byId("preview-panel", HTMLElement);
const startButton = byId("start", HTMLButtonElement);
const picker = new PrizePicker(byId("plan-stages", HTMLElement), (changes) => change(changes, true));

/** @type {Preview | null} */
let preview = null;
/** The size of the last cards seen, for when prizes are refused and only a file could tell it. */
let lastShape = "";
const nextSignal = latestOnly();

export function enterSetup() {
  refresh();
  followLanguage();
}

/** Nobody is waiting for the preview any more. */
export function leaveSetup() {
  nextSignal();
}

/** @param {number} [delay] */
function refresh(delay = 0) {
  const signal = nextSignal();
  panel.ariaBusy = "true";
  preview = null;
  // Not disabled, which would take it out of the keyboard's path and drop its focus.
  startButton.ariaDisabled = "true";
  startButton.textContent = say(plan.source === "bought" ? "start-calling" : "use-cards");
  setTimeout(() => signal.aborted || fetchPreview(signal), delay);
}

/** What has yet to be given before there can be a preview. */
function lacking() {
  const { source, look, pictures, file, text } = plan;
  if (look.catalogue === "") return say("lacks-catalogue");
  if (source === "pictures" && arePicturesComing()) return say("lacks-time");
  if (source === "pictures" && pictures.length === 0) return say("lacks-pictures");
  if (source === "file" && !file) return say("lacks-file");
  const isEmpty = (source === "words" || source === "clues") && !file && !text.trim();
  return isEmpty ? say(source === "words" ? "lacks-words" : "lacks-clues") : "";
}

/** @param {AbortSignal} signal */
async function fetchPreview(signal) {
  try {
    await refreshTable(signal);
    signal.throwIfAborted();
    if (lacking()) return show(null, [el("p", { class: "notice" }, lacking())]);
    const answer = await request("setup/preview", asked(), signal);
    show(answer, [...answer.warnings.map((warning) => drawNotice(warning, false)), answer.reprint && drawReprint(answer.reprint), drawLonger(answer)]);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const others = error.alternatives.map(offer);
    const lead = others.length > 0 ? [el("p", {}, say("would-work"))] : [];
    show(null, [drawNotice(error, true), ...lead, ...others]);
  }
}

/** @param {Offer} other */
function offer({ text, game, balls, free, prizes, alone }) {
  const draw = alone ? "prepared" : plan.draw === "prepared" ? "computer" : plan.draw;
  return el("button", { onclick: () => change({ game, balls, free, prizes, draw }) }, sentence(text));
}

/** @param {Preview} preview */
function drawLonger({ longer, outlook }) {
  if (!longer || !outlook) return null;
  const told = say("too-short", { count: Math.round(outlook.mean_calls) });
  return el("div", { id: "longer", class: "notice stack" }, el("p", {}, told), offer({ ...longer, alone: plan.draw === "prepared" }));
}

/** @param {Reprint} reprint */
function drawReprint({ count, old_code }) {
  const afresh = el("button", { onclick: () => change({ from: null }) }, say("mended-afresh"));
  const changed = count === 0 ? say("mended-none") : say("mended-some", { count });
  return el("div", { class: "notice stack good" }, el("p", {}, say("mended", { code: old_code }), " ", changed), el("p", {}, afresh));
}

/**
 * @param {Preview | null} answer
 * @param {(HTMLElement | null)[]} notices
 */
function show(answer, notices) {
  preview = answer;
  panel.ariaBusy = "false";
  startButton.ariaDisabled = `${!answer}`;
  fill(byId("plan-trouble", HTMLElement), notices);
  fill(byId("preview", HTMLElement), answer && drawPreview(answer));
  fill(byId("seed-used", HTMLElement), answer?.seed && say(answer.tuned ? "seed-tuned" : "seed-used", { seed: answer.seed }));
  lastShape = answer?.shape ?? (plan.prizes.length > 0 ? lastShape : "");
  const shape = (plan.source === "file" ? plan.reading.game : plan.game !== "auto" && plan.game) || lastShape;
  picker.show(answer ?? { shape, free: shape === "75" ? !plan.no_free : plan.free }, answer ?? plan);
}

/** @param {Preview} preview */
function drawPreview({ label, balls, entries, left_out, card, shown, outlook, cover, look: view, files }) {
  const look = new Look(view);
  keepPictures(files);
  const hasWords = card?.cells.some((ball) => typeof ball === "string");
  const stock = view.pictures.length + view.emoji.length > 0 ? "stock-pictures" : hasWords ? "stock-words" : "stock-balls";
  /** @type {(lead: string, items: string[]) => HTMLElement | false} */
  const listed = (lead, items) =>
    items.length > 0 && el("div", {}, el("b", {}, lead), el("ol", { class: "history entries", tabindex: 0, "aria-label": lead }, items.map((item) => el("li", { dir: "auto" }, item))));
  return [
    drawLogo(look),
    card ? drawCard(card, look) : el("p", {}, say("bought-advice")),
    el("div", { class: "goal" }, drawGoal(shown, `${label}; ${say(stock, { count: balls })}`, look)),
    outlook && drawOutlook(outlook, cover),
    !plan.ready && listed(say("entries-read", { count: entries.length }), entries),
    listed(say("entries-left-out"), left_out),
  ];
}

/**
 * Whether to start afresh or to go on with a saved game; nothing if the caller would rather not.
 * @param {Preview} preview
 */
async function agree({ held, reprint }) {
  if (held) {
    const text = say("held-advice", { title: held.title, time: words.dateAndTime(held.changed) });
    const chosen = await askFirst(say("held"), text, say("held-new"), say("held-resume"));
    return chosen === null ? null : chosen === 0;
  }
  if (reprint && state?.game.name === plan.from) {
    const isPlaying = state.game.called.length > 0 && !state.game.over;
    return !isPlaying || (await askFirst(say("end-question"), say("end-warning"), say("end-yes"))) !== null || null;
  }
  const isDone = state?.game.over && !state.game.night;
  if (!state || isDone || (state.game.bought && state.game.called.length === 0)) return true;
  const text = [!state.game.bought && say("other-game-warning"), say("other-game-advice")].filter(Boolean).join(" ");
  return (await askFirst(say("other-game-question", { title: state.game.title }), text, say("leave-yes"))) === null ? null : true;
}

/**
 * Makes `file` the one to read. What was said of the last one holds only for a mended copy of it.
 * @param {File} [file]
 */
async function chooseFile(file) {
  const upload = file && (await uploadOf(file, "setup/preview").catch(complain));
  if (file && upload === undefined) return;
  if (upload === "") return complain(new Refusal(say("file-empty", { file: `${file?.name}` }), "bad"));
  change({ file: upload ?? null, file_name: file?.name ?? "", ...(file?.name !== plan.file_name && { reading: {}, prizes: [] }) });
}

watchPlan((isTyping) => byId("setup", HTMLElement).hidden || refresh(isTyping ? TYPING_PAUSE : 0));
// The field is kept empty, so that a mended file of the same name is a change.
fields.file.onchange = () => fields.file.files?.[0] && chooseFile(fields.file.files[0]).then(() => (fields.file.value = ""));
byId("drop-file", HTMLButtonElement).onclick = () => chooseFile();
// Anywhere on the page, since a file dropped beside the form would take the page's place.
document.ondragover = (event) => void (event.dataTransfer?.types.includes("Files") && event.preventDefault());
document.ondrop = async (event) => {
  const isOnChooser = event.target instanceof HTMLInputElement && event.target.type === "file" && event.target.id !== "picture-files";
  if (!event.dataTransfer?.types.includes("Files") || isOnChooser) return;
  event.preventDefault();
  if (!byId("home", HTMLElement).hidden) location.assign("#setup");
  else if (byId("setup", HTMLElement).hidden) return;
  complain(null);
  const files = await filesIn(event.dataTransfer).catch(complain);
  if (!files) return;
  const arePictures = plan.source === "pictures" || files.length !== 1 || files[0].type.startsWith("image/");
  const source = arePictures ? "pictures" : plan.source === "words" || plan.source === "clues" ? plan.source : "file";
  if (source !== plan.source) change(turnTo(source));
  return arePictures ? takePictures(files) : chooseFile(files[0]);
};
// A form of many fields and no button of its own is not submitted by Enter.
form.onkeydown = ({ key, target }) => void (key === "Enter" && target instanceof HTMLInputElement && target.type !== "file" && startButton.focus());
onSubmit(form, () => {});
onReturn(() => byId("setup", HTMLElement).hidden || preview || refresh());

startButton.onclick = async () => {
  const seen = preview;
  const afresh = seen && (await agree(seen));
  if (!seen || afresh === null) return;
  const isStarted = await whileBusy(startButton, () => act("setup/start", { draft: seen.draft, afresh }));
  if (!isStarted || !state) return refresh();
  const isUsed = plan.source === "pictures" ? !plan.text.trim() : seen.entries.length > 0 && !plan.file && plan.pictures.length === 0;
  location.assign(state.game.bought || !afresh ? "#call" : "#cards");
  change({ from: state.game.name, isUnused: plan.isUnused && !isUsed });
};
