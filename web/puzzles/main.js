// The puzzles page: an input on one side, and on the other its answer and why. The app knows the rules.

import { ask, askPatiently, latestOnly } from "../shared/api.js";
import { onReturn, tell } from "../shared/contact.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { onWords, say, words } from "../shared/language.js";
import { recall, remember } from "../shared/memory.js";
import { showCube } from "./cube.js";
import { showNets } from "./nets.js";
import { pointAt } from "./fault.js";
import { showTies } from "./ties.js";

/** @import { Puzzle, PuzzleMenu, Solved } from "../shared/types.js" */

const PUZZLES = {
  cube: { question: "ask-cube", format: "format-cube" },
  ties: { question: "ask-ties", format: "format-ties" },
  nets: { question: "ask-nets", format: "format-nets" },
};
/** So that a number is not judged while it is half typed. */
const TYPING_PAUSE = 250;

const text = byId("text", HTMLTextAreaElement);
const example = byId("example", HTMLSelectElement);
const size = byId("size", HTMLInputElement);
const result = byId("result", HTMLElement);
const trouble = byId("trouble", HTMLElement);
const tabs = [...byId("puzzles", HTMLElement).querySelectorAll("button")];

const address = new URLSearchParams(location.search);
/** The tab keeps each puzzle's input, so a reload or a visit to another page loses nothing. */
const kept = /** @type {Partial<Record<Puzzle | "last", string>>} */ (recall("puzzles", "sessionStorage") ?? {});
const nextSignal = latestOnly();
/** @type {Puzzle} */
let puzzle = "cube";
/** @type {PuzzleMenu} */
let menu;
let typing = 0;

/**
 * Does some asking, and shows a refusal. Newer work ends older.
 * @param {(signal: AbortSignal) => Promise<void>} work
 */
async function attempt(work) {
  clearTimeout(typing);
  const signal = nextSignal();
  result.ariaBusy = "true";
  try {
    await work(signal);
  } catch (error) {
    if (signal.aborted) return;
    show(null);
    tell(trouble, error);
  }
  result.ariaBusy = "false";
}

/**
 * @param {AbortSignal} signal
 * @param {[number, number] | null} pair the cards to explain
 */
async function solve(signal, pair = null) {
  keep();
  const solved = await ask("puzzles/solve", { puzzle, text: text.value, pair }, { signal });
  signal.throwIfAborted();
  show(solved);
}

/** @param {Solved | null} solved */
function show(solved) {
  for (const name of Object.keys(PUZZLES)) byId(name, HTMLElement).hidden = !(solved && name in solved);
  fill(trouble, solved && "fault" in solved && [...pointAt(solved.fault, text), solved.fault.is_damaged_sample && offerSample()]);
  if (!solved || "fault" in solved) answer(null, "");
  else if ("cube" in solved) showCube(solved.cube, answer);
  else if ("nets" in solved) showNets(solved.nets, answer);
  else showTies(solved.ties, answer, (pair) => attempt((signal) => solve(signal, pair)));
}

function offerSample() {
  const load = () => {
    example.selectedIndex = 0;
    attempt(loadExample);
  };
  return el("p", {}, say("damaged-sample"), " ", el("button", { type: "button", onclick: load }, say("sound-sample")));
}

/** @typedef {typeof answer} Answer */

/**
 * @param {string | number | null} printed what the judge expects
 * @param {string} why
 */
function answer(printed, why) {
  const draw = () => (printed === null ? [] : [el("b", {}, el("small", {}, say("answer"), " "), printed), " ", el("span", {}, sentence(why))]);
  whenChanged(byId("answer", HTMLElement), [printed, why], draw);
}

function keep() {
  remember("puzzles", Object.assign(kept, { [puzzle]: text.value, last: puzzle }), "sessionStorage");
}

const chosenTrap = () => menu[puzzle].traps.find(({ name }) => name === example.value);

function describeExample() {
  const trap = chosenTrap();
  byId("size-field", HTMLElement).hidden = !trap || !menu[puzzle].sizes;
  fill(byId("make", HTMLElement), say(trap ? "example-another" : "example-load"));
  fill(byId("about", HTMLElement), trap && sentence(trap.about));
}

/** @param {AbortSignal} signal */
async function loadExample(signal) {
  describeExample();
  const wanted = size.value === "" ? null : Math.max(0, Math.min(Math.trunc(size.valueAsNumber), 2 ** 31));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const made = chosenTrap() && (await ask("puzzles/generate", { puzzle, kind: example.value, size: wanted, seed }, { signal }));
  signal.throwIfAborted();
  text.value = made?.text ?? menu[puzzle].samples[example.selectedIndex];
  await solve(signal);
}

/** @param {string} [name] */
function choose(name) {
  puzzle = name === "ties" || name === "nets" ? name : "cube";
  address.set("puzzle", puzzle);
  history.replaceState(null, "", `?${address}`);
  const { samples, traps, sizes } = menu[puzzle];
  tabs.forEach((tab) => (tab.ariaPressed = String(tab.value === puzzle)));
  fill(byId("question", HTMLElement), say(PUZZLES[puzzle].question));
  fill(byId("format", HTMLElement), say(PUZZLES[puzzle].format));
  document.title = `${say("nav-puzzles")} · cubingo`;
  const command = el("code", {}, `cubingo test ${puzzle} -- ./mine`);
  fill(byId("own-program", HTMLElement), words.parts("own-program", { command }));
  fill(
    example,
    el("optgroup", { label: say("samples") }, samples.map((_, index) => el("option", {}, say("sample", { number: index + 1 })))),
    el("optgroup", { label: say("traps") }, traps.map(({ name, about }) => el("option", { value: name }, words.language === "en" ? name : about))),
  );
  [size.value, size.min, size.max] = ["", ...(sizes ?? ["", ""]).map(String)];
  describeExample();
  text.value = kept[puzzle] ?? samples[0];
}

attempt(async (signal) => {
  menu = await askPatiently("puzzles/menu", {});
  choose(address.get("puzzle") ?? kept.last);
  onReturn(() => attempt(solve));
  onWords(() =>
    attempt(async (signal) => {
      menu = await askPatiently("puzzles/menu", {});
      choose(puzzle);
      await solve(signal);
    }),
  );
  for (const tab of tabs) {
    tab.onclick = () => {
      choose(tab.value);
      attempt(solve);
    };
  }
  text.oninput = () => {
    keep();
    nextSignal();
    result.ariaBusy = "true";
    clearTimeout(typing);
    typing = setTimeout(() => attempt(solve), TYPING_PAUSE);
  };
  example.onchange = () => attempt(loadExample);
  byId("examples", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    attempt(loadExample);
  };
  await solve(signal);
});
