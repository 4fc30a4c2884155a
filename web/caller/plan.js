// The state of Set up. The form shows it, and nothing is read from the form but what has just been changed.

import { byId, fill } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { recall, remember } from "../shared/memory.js";
import { askFirst } from "./ask-first.js";
import { draftOf } from "./draft.js";
import { PARTS, fields, form, games } from "./plan-fields.js";

/** @import { Plan } from "../shared/types.js" */
/** @import { Part } from "./plan-fields.js" */
/**
 * `from` names the saved game that the plan was last that of, and `isUnused` says that its list or
 * pictures have changed since. `ready` names its list, while that is a ready-made one.
 * @typedef {Plan & { from: string | null, isUnused: boolean, ready: string | null }} Draft
 */

const LISTS = ["words", "clues"];
/** Other cards may not suit the prizes that were chosen. */
const RESETS_PRIZES = ["game", "reading.game"];

const draft = await draftOf("set-up");
/** @type {((isTyping: boolean) => void)[]} */
const watchers = [];
export const plan = /** @type {Draft} */ (/** @type {unknown} */ ({ file: null, file_name: "", reading: {}, pictures: [], prizes: [], settle: null, ties: null, look: {}, from: null, isUnused: false, ready: null }));

/** @type {(path: string) => unknown} */
const valueAt = (path) => path.split(".").reduce((outer, name) => Reflect.get(outer, name), plan) ?? null;

/** @type {(part: Part) => Partial<Draft>} */
function changeOf({ path, read }) {
  const [outer, inner] = path.split(".");
  return { [outer]: inner ? { ...Reflect.get(plan, outer), [inner]: read() } : read() };
}

/** @param {(typeof watchers)[number]} watcher is called after each change */
export function watchPlan(watcher) {
  watchers.push(watcher);
}

/**
 * The one way in which the plan changes.
 * @param {Partial<Draft>} changes
 */
export function change(changes, isTyping = false) {
  const isEdit = "text" in changes || "pictures" in changes;
  const changed = { ...(isEdit && { isUnused: true }), ...((isEdit || "source" in changes || "file" in changes) && { ready: null }), ...changes };
  Object.assign(plan, changed);
  const unkept = byId("unkept", HTMLElement);
  draft.keep(changed).catch(() => (unkept.hidden = false));
  show();
  watchers.forEach((watcher) => watcher(isTyping));
}

/**
 * Opens Set up on another game, unless that would lose a list and the organiser would rather not.
 * @param {Partial<Draft>} other
 */
export async function replacePlan(other) {
  const wouldLose = plan.isUnused && (plan.text.trim() || plan.pictures.length > 0);
  if (wouldLose && (await askFirst(say("replace-question"), say("replace-warning"), say("replace-yes"))) === null) return;
  change({ ...other, isUnused: false });
  location.assign("#setup");
}

/** Shows the plan, and only the fields that apply to it. */
function show() {
  // A field that agrees is left alone, so that nothing changes under the keys.
  for (const { path, read, show } of PARTS) if (JSON.stringify(read()) !== JSON.stringify(valueAt(path))) show(valueAt(path));
  const isOwn = typeof plan.look.catalogue === "string";
  fields.language.value = isOwn ? "own" : (plan.look.language ?? "");
  for (const option of games.options) option.disabled = !suitsSource(option);
  const holds = { other: games.value === "other", plain: !games.selectedOptions[0].dataset.for, tickets: "tickets" in games.selectedOptions[0].dataset, centred: plan.game === "75", typed: !plan.file, chosen: plan.file, own: isOwn, unready: !plan.ready, nicknamed: fields.nicknames.value === "own", pictured: isPictured() };
  form.classList.toggle("ready", Boolean(plan.ready));
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-for], [data-when]"))) {
    const when = /** @type {keyof holds | undefined} */ (part.dataset.when);
    part.hidden = !suitsSource(part) || (when !== undefined && !holds[when]);
  }
  fill(byId("file-name", HTMLElement), plan.file_name);
  // No choice that bears on the cards is folded away.
  const inTable = byId("list-table", HTMLElement).firstChild ? ["column", "header", "header_line", "sheet"] : [];
  byId("misread", HTMLDetailsElement).open ||= Object.entries(plan.reading).some(([name, value]) => value !== null && !inTable.includes(name));
  byId("seeded", HTMLDetailsElement).open ||= Boolean(plan.seed);
}

function isPictured() {
  return plan.source === "pictures" || (plan.source === "words" && /^\p{Extended_Pictographic}/mu.test(plan.text));
}

/** @type {(part: HTMLElement, source?: string) => boolean} */
function suitsSource(part, source = plan.source) {
  return part.dataset.for?.split(" ").includes(source) ?? true;
}

/**
 * What goes with other things on the cards.
 * @param {Plan["source"]} source
 * @returns {Partial<Plan>}
 */
export function turnTo(source) {
  const keepsFile = LISTS.includes(source) && LISTS.includes(plan.source);
  const game = source === "file" || suitsSource(games.selectedOptions[0], source) ? plan.game : source === "numbers" || source === "bought" ? "75" : "auto";
  const draw = source === "bought" && plan.draw === "prepared" ? "computer" : plan.draw;
  return { source, game, draw, prizes: [], reading: {}, ...(!keepsFile && { file: null, file_name: "" }) };
}

/** The plan as the app is to have it, without what the form has hidden. */
export function asked() {
  const { from, ...rest } = plan;
  const look = isPictured() ? plan.look : { ...plan.look, captions: null };
  const nicknames = suitsSource(/** @type {HTMLElement} */ (fields.nicknames.parentElement)) ? plan.nicknames : null;
  return { from, plan: { ...rest, look, nicknames, pictures: plan.source === "pictures" ? plan.pictures : [] } };
}

form.oninput = ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  const part = PARTS.find(({ names }) => names.includes(name));
  if (!part) return;
  if (name === "colour") fields.coloured.checked = true;
  const changes = name === "source" ? turnTo(/** @type {Plan["source"]} */ (value)) : changeOf(part);
  if (name === "language") changes.look = { ...changes.look, catalogue: value === "own" ? "" : null };
  // What was said of how to read one list does not hold for the next.
  if (part.path === "text" && value.split("\n", 1)[0] !== plan.text.split("\n", 1)[0]) changes.reading = {};
  change(RESETS_PRIZES.includes(part.path) ? { ...changes, prizes: [] } : changes, true);
};

/** The release kept the form's fields by name, and its pictures and look apart. */
function takeOlderForm() {
  const older = /** @type {{ values: [string, string][] } | null} */ (recall("plan"));
  if (!older) return;
  const values = new URLSearchParams(older.values);
  for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[name]:not([type=file])"))) {
    if (field.type === "checkbox" || field.type === "radio") field.checked = values.getAll(field.name).includes(field.value) || (field.type === "radio" && field.checked);
    else field.value = values.get(field.name) ?? field.value;
  }
  readForm();
  const { logo, catalogue } = /** @type {Plan["look"]} */ (recall("look") ?? {});
  const look = { ...plan.look, logo, catalogue: fields.language.value === "own" ? (catalogue ?? "") : null };
  const places = Number(values.get("prizes"));
  const prizes = places > 1 ? [{ pattern: plan.game === "30" ? "house" : "line", places }] : [];
  change({ ...plan, look, prizes, pictures: /** @type {Plan["pictures"]} */ (recall("pictures") ?? []), isUnused: true });
  for (const name of ["plan", "look", "pictures"]) remember(name, null);
}

function readForm() {
  for (const part of PARTS) Object.assign(plan, changeOf(part));
}

readForm();
Object.assign(plan, await draft.recall());
takeOlderForm();
show();
