// The caller's page: its views, named by the address's fragment.

import { byId } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { stayAwake } from "../shared/awake.js";
import { onWords } from "../shared/language.js";
import { Refusal } from "../shared/refusal.js";
import { ignoreSecondTaps } from "../shared/taps.js";
import { isAutomatic, pause } from "./auto.js";
import "./books.js";
import "./calling.js";
import { enterCards } from "./cards.js";
import { act, catchUp, complain, forgetRevision, send, state, watch } from "./desk.js";
import { rest } from "./keys.js";
import { enterPlanner, leavePlanner } from "./planner/main.js";
import "./rescue.js";
import { showReady } from "./ready.js";
import { listSaved } from "./saved.js";
import "./screens.js";
import { enterSetup, leaveSetup } from "./setup.js";

/** @typedef {(typeof VIEWS)[number]} View */

/** Those that need no game. */
const ALWAYS = /** @type {const} */ (["home", "setup", "evening", "first-game", "first-evening"]);
const VIEWS = /** @type {const} */ (["locked", ...ALWAYS, "cards", "call"]);
/** @type {NodeListOf<HTMLInputElement>} */
const settings = document.querySelectorAll("[data-setting]");

let isLocked = false;
/** @type {View | undefined} */
let shown;

/** @returns {View[]} the views that can be shown, the usual one first */
function openViews() {
  if (isLocked) return ["locked"];
  if (!state) return [...ALWAYS];
  return state.game.bought && !state.game.night ? ["call", ...ALWAYS] : ["call", "cards", ...ALWAYS];
}

function route() {
  const open = openViews();
  const view = open.find((name) => location.hash === `#${name}`) ?? open[0];
  for (const name of VIEWS) {
    byId(name, HTMLElement).hidden = name !== view;
    const link = document.querySelector(`nav [href="#${name}"]`);
    // Until there is a game, the bar has only the way back.
    link?.toggleAttribute("hidden", !open.includes(name) || (!state && (view === "home" || (name !== "home" && name !== view))));
    if (link) link.ariaCurrent = name === view ? "page" : null;
  }
  byId("projector", HTMLElement).hidden = !state;
  if (view === shown) return;
  shown = view;
  if (!isLocked) history.replaceState(null, "", `#${view}`);
  pause();
  complain(null);
  enter();
  if (view === "call") rest();
  scrollTo(0, 0);
}

function enter() {
  if (shown === "home") showReady().then(afterPaint).then(listSaved);
  if (shown === "setup") enterSetup();
  else leaveSetup();
  if (shown === "evening") enterPlanner();
  else leavePlanner();
  if (shown === "cards") enterCards();
}

/** A hidden tab paints nothing, and does not wait. */
function afterPaint() {
  return document.hidden || new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** @param {Promise<void>} loading */
async function routeAfter(loading) {
  try {
    await loading;
    isLocked = false;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    isLocked = error.kind === "stranger";
    if (error.kind === "failed") queueMicrotask(() => complain(error));
  }
  route();
}

watch(({ game, desk }) => {
  document.title = `${game.title} · cubingo`;
  document.body.classList.toggle("has-programme", Boolean(game.night));
  for (const box of settings) {
    box.checked = { ...desk.settings, late_claims: desk.late_claims }[/** @type {"joining"} */ (box.dataset.setting)];
  }
});
for (const box of settings) {
  box.onchange = () => act("game/settings", { [`${box.dataset.setting}`]: box.checked });
}
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

// A window can be dragged to the other screen, where a tab would only cover the caller's.
byId("projector", HTMLAnchorElement).onclick = (event) => {
  const { href, target } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  if (window.open(href, target, "popup,width=1024,height=576")) event.preventDefault();
};

addEventListener("hashchange", () => shown && route());
if (!(await host.mayHaveGame())) {
  route();
  if (shown === "home") await showReady().then(afterPaint);
}
await routeAfter(send("game", {}));
onWords(() => routeAfter(send("game", {})).then(enter));
host.follow(
  (screen) => routeAfter(catchUp(screen)),
  (isUp) => {
    byId("offline", HTMLElement).hidden = isUp;
    if (isUp) forgetRevision();
  },
  isAutomatic,
);
byId("may-sleep", HTMLElement).hidden = stayAwake();
ignoreSecondTaps();
