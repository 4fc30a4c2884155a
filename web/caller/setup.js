// Setting up: a preview that follows the form.

import { latestOnly } from "../shared/api.js";
import { drawGoal } from "../shared/calls.js";
import { drawCard } from "../shared/card.js";
import { onReturn } from "../shared/contact.js";
import { byId, counted, el, fill, sentence } from "../shared/dom.js";
import { countIn, onSubmit, whileBusy } from "../shared/forms.js";
import { Refusal } from "../shared/refusal.js";
import { askFirst } from "./ask-first.js";
import { act, request, state } from "./desk.js";
import { drawNotice } from "./notices.js";
import { drawOutlook } from "./outlook.js";
import { adopt, adoptWhole, arrange, chooseFile, chosenGame, fields, forgetReading, form, keepForm, lacking, readPlan, restoreForm } from "./plan.js";
import { lastPlayed, listSaved, offerEditing } from "./saved.js";
import { StagePicker } from "./stages.js";

/** @import { Offer, Preview } from "../shared/types.js" */

const TYPING_PAUSE = 300;
/** Other cards may not suit the stages that were chosen. */
const RESETS_STAGES = ["source", "game", "size", "file", "fileGame"];

const panel = byId("preview-panel", HTMLElement);
const startButton = byId("start", HTMLButtonElement);
const picker = new StagePicker(byId("plan-stages", HTMLElement), (stages) => {
  patterns = stages;
  refresh();
});

/** None until the caller chooses. */
let patterns = restoreForm();
/** @type {Preview | null} */
let preview = null;
const nextSignal = latestOnly();

export function enterSetup() {
  refresh();
  listSaved();
}

/** Nobody is waiting for the preview any more. */
export function leaveSetup() {
  nextSignal();
}

/** @param {number} [delay] */
function refresh(delay = 0) {
  arrange();
  keepForm(patterns);
  const signal = nextSignal();
  panel.ariaBusy = "true";
  preview = null;
  // Not disabled, which would take it out of the keyboard's path and drop its focus.
  startButton.ariaDisabled = "true";
  startButton.textContent = fields.source.value === "bought" ? "Start calling" : "Use these cards";
  setTimeout(() => signal.aborted || fetchPreview(signal), delay);
}

/** @param {AbortSignal} signal */
async function fetchPreview(signal) {
  if (lacking()) return show(null, [el("p", { class: "notice" }, lacking())]);
  try {
    const answer = await request("setup/preview", readPlan(patterns), signal);
    show(answer, answer.warnings.map((warning) => drawNotice(warning, false)));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const others = error.alternatives.map(offer);
    const lead = others.length > 0 ? [el("p", {}, "These would work:")] : [];
    show(null, [drawNotice(error, true), ...lead, ...others]);
  }
}

/** @param {Offer} other */
function offer(other) {
  const button = el("button", {}, sentence(other.text));
  button.onclick = () => {
    adopt(other);
    patterns = other.patterns;
    refresh();
  };
  return button;
}

/**
 * @param {Preview | null} answer
 * @param {HTMLElement[]} notices
 */
function show(answer, notices) {
  preview = answer;
  panel.ariaBusy = "false";
  startButton.ariaDisabled = `${!answer}`;
  fill(byId("plan-trouble", HTMLElement), notices);
  fill(byId("preview", HTMLElement), answer && drawPreview(answer));
  picker.show(answer?.shape ?? chosenGame(), answer?.stages ?? patterns);
}

/** @param {Preview} preview */
function drawPreview({ label, balls, seed, tuned, entries, left_out, card, figure, outlook, cover }) {
  const stock = counted(balls, card?.cells.some((ball) => typeof ball === "string") ? "word" : "ball");
  const note = [label, stock, tuned && "tuned to tie less", seed && `seed ${seed}`].filter(Boolean).join("; ");
  /** @type {(lead: string, items: string[]) => HTMLElement | false} */
  const listed = (lead, items) =>
    items.length > 0 && el("div", {}, el("b", {}, lead), el("ol", { class: "history entries", tabindex: 0, "aria-label": lead }, items.map((item) => el("li", { dir: "auto" }, item))));
  return [
    card ? drawCard(card) : el("p", {}, "cubingo draws the balls and keeps the board. To check a claim, you type the numbers that the player reads back."),
    el("div", { class: "goal" }, drawGoal({ figure, prizes: countIn(fields.prizes) }, note)),
    listed(`Read from your list: ${entries.length.toLocaleString("en")}`, entries),
    listed("Left out, since these cards do not need them:", left_out),
    outlook && drawOutlook(outlook, cover),
  ];
}

/**
 * Whether to start afresh or to go on with a saved game; nothing if the caller would rather not.
 * @param {Preview} preview
 */
async function agree({ held }) {
  if (held) {
    const text = `They are those of “${held.title}”, last played ${lastPlayed(held)}. Its winners are kept either way.`;
    const chosen = await askFirst("These cards have been played before", text, "Start a new game", "Go on with that game");
    return chosen === null ? null : chosen === 0;
  }
  if (!state || (state.game.bought && state.game.called.length === 0)) return true;
  const text = `${state.game.bought ? "" : "Cards that you have printed for it will not work with the new game. "}It stays under Saved games.`;
  return (await askFirst(`Leave “${state.game.title}”?`, text, "Leave it")) === null ? null : true;
}

form.oninput = (event) => {
  const { name } = /** @type {HTMLInputElement} */ (event.target);
  if (!name) return;
  if (name === "heading") return keepForm(patterns);
  if (name === "source") forgetReading();
  if (name === "file" && fields.file.files?.[0]) chooseFile(fields.file.files[0]);
  if (RESETS_STAGES.includes(name)) patterns = [];
  refresh(TYPING_PAUSE);
};
form.addEventListener("reread", () => refresh());
byId("drop-file", HTMLButtonElement).onclick = () => {
  chooseFile();
  refresh();
};
// A form of many fields and no button of its own is not submitted by Enter.
form.onkeydown = ({ key, target }) => void (key === "Enter" && target instanceof HTMLInputElement && target.type !== "file" && startButton.focus());
onSubmit(form, () => {});
offerEditing((plan) => {
  adoptWhole(plan);
  patterns = plan.patterns;
  refresh();
  /** @type {HTMLElement} */ (fields[plan.source] ?? fields.cards).focus();
});
onReturn(() => byId("setup", HTMLElement).hidden || preview || refresh());

startButton.onclick = async () => {
  const seen = preview;
  const afresh = seen && (await agree(seen));
  if (!seen || afresh === null) return;
  const isStarted = await whileBusy(startButton, () => act("setup/start", { draft: seen.draft, title: fields.heading.value, afresh }));
  if (isStarted) location.assign(state?.game.bought || !afresh ? "#call" : "#cards");
  else refresh();
};
