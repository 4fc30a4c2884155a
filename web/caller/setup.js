// Setting up: a preview that follows the form.

import { latestOnly } from "../shared/api.js";
import { drawGoal } from "../shared/calls.js";
import { drawCard } from "../shared/card.js";
import { byId, counted, el, fill, sentence } from "../shared/dom.js";
import { Refusal } from "../shared/refusal.js";
import { act, request, state } from "./desk.js";
import { countIn, onSubmit, whileBusy } from "../shared/forms.js";
import { drawOutlook } from "./outlook.js";
import { adopt, arrange, chosenGame, fields, form, lacking, readPlan } from "./plan.js";
import { listSaved } from "./saved.js";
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

/** @type {string[]} none until the caller chooses */
let patterns = [];
/** @type {Preview | null} */
let preview = null;
const nextSignal = latestOnly();

export function enterSetup() {
  refresh();
  listSaved();
}

/** @param {number} [delay] */
function refresh(delay = 0) {
  arrange();
  const signal = nextSignal();
  panel.ariaBusy = "true";
  startButton.disabled = true;
  startButton.textContent = fields.source.value === "bought" ? "Start calling" : "Use these cards";
  setTimeout(() => signal.aborted || fetchPreview(signal), delay);
}

/** @param {AbortSignal} signal */
async function fetchPreview(signal) {
  if (lacking()) return show(null, [el("p", { class: "notice" }, lacking())]);
  try {
    const answer = await request("setup/preview", readPlan(patterns), signal);
    show(answer, answer.warnings.map((warning) => el("p", { class: "notice" }, sentence(warning))));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    const others = error.alternatives.map(offer);
    const lead = others.length > 0 ? [el("p", {}, "These would work:")] : [];
    show(null, [el("p", { class: "notice bad" }, sentence(error)), ...lead, ...others]);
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
  startButton.disabled = !answer;
  fill(byId("plan-trouble", HTMLElement), notices);
  fill(byId("preview", HTMLElement), answer && drawPreview(answer));
  picker.show(answer?.shape ?? chosenGame(), answer?.stages ?? patterns);
}

/** @param {Preview} preview */
function drawPreview({ label, balls, seed, card, figure, outlook }) {
  const stock = counted(balls, card?.cells.some((ball) => typeof ball === "string") ? "word" : "ball");
  return [
    card ? drawCard(card) : el("p", {}, "cubingo draws the balls and keeps the board. To check a claim, you type the numbers that the player reads back."),
    el("div", { class: "goal" }, drawGoal({ figure, prizes: countIn(fields.prizes) }, `${label}; ${stock}${seed ? `; seed ${seed}` : ""}`)),
    outlook && drawOutlook(outlook),
  ];
}

form.oninput = (event) => {
  const { name } = /** @type {HTMLInputElement} */ (event.target);
  if (!name || name === "heading") return;
  if (RESETS_STAGES.includes(name)) patterns = [];
  refresh(TYPING_PAUSE);
};
onSubmit(form, () => startButton.focus());

startButton.onclick = () =>
  whileBusy(startButton, async () => {
    const isStarted = preview && await act("setup/start", { draft: preview.draft, title: fields.heading.value });
    if (isStarted) location.assign(state?.game.bought ? "#call" : "#cards");
  });
