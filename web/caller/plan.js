// The set-up form: which fields apply, and the plan that they add up to.

import { byId, el, fill } from "../shared/dom.js";
import { countIn, fieldsOf } from "../shared/forms.js";

/** @import { CellKind, Offer, PreviewOf, TiePolicy } from "../shared/types.js" */

const HIGHEST_TABLE = 12;

export const form = byId("plan", HTMLFormElement);
export const fields = fieldsOf(form);
const games = /** @type {HTMLSelectElement} */ (form.elements.namedItem("game"));

/** @param {number} table */
const tableChip = (table) => el("label", {}, el("input", { type: "checkbox", name: "tables", value: table, checked: table > 1 }), table);
fill(byId("tables", HTMLElement), Array.from({ length: HIGHEST_TABLE }, (_, index) => tableChip(index + 1)));

/** The game as the command line names it; empty if a file is to tell. */
export function chosenGame() {
  if (fields.source.value === "file") return fields.fileGame.value.trim();
  return games.value === "other" ? fields.size.value.trim() : games.value;
}

/** Shows only the fields that apply. */
export function arrange() {
  /** @param {HTMLElement} part */
  const suitsSource = (part) => part.dataset.for?.split(" ").includes(fields.source.value) ?? true;
  for (const option of games.options) option.disabled = !suitsSource(option);
  if (games.selectedOptions[0].disabled && fields.source.value !== "file") games.value = "4x4";
  const holds = { other: games.value === "other", plain: isPlain() };
  for (const part of /** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-for], [data-when]"))) {
    const when = /** @type {keyof holds | undefined} */ (part.dataset.when);
    part.hidden = !suitsSource(part) || (when !== undefined && !holds[when]);
  }
}

function isPlain() {
  return !games.selectedOptions[0].dataset.for;
}

/** What has yet to be given before there can be a preview. */
export function lacking() {
  const source = fields.source.value;
  if (source === "file") return fields.file.files?.length ? "" : "Choose a file to see its first card.";
  const isEmpty = (source === "words" || source === "clues") && !fields[source].value.trim();
  return isEmpty ? `Type or paste your ${source} to see a card.` : "";
}

/**
 * The plan, as the app takes it.
 * @param {string[]} patterns
 * @returns {PreviewOf}
 */
export function readPlan(patterns) {
  const source = /** @type {PreviewOf["source"]} */ (fields.source.value);
  const plan = { game: chosenGame() || null, patterns, prizes: countIn(fields.prizes) };
  if (source === "file") return { ...plan, source, ...readFile() };
  const order = {
    ...plan,
    cards: countIn(fields.cards),
    ties: /** @type {TiePolicy} */ (fields.ties.value),
    free: isPlain() && fields.free.checked,
    balls: isPlain() && fields.balls.value ? countIn(fields.balls) : null,
    seed: fields.seed.value.trim() || null,
  };
  if (source === "tables") return { ...order, source, tables: new FormData(form).getAll("tables").map(Number) };
  return source === "words" || source === "clues" ? { ...order, source, text: fields[source].value } : { ...order, source };
}

function readFile() {
  /** @param {HTMLInputElement} field */
  const answer = (field) => (field.value ? field.value === "true" : null);
  return {
    file: /** @type {File} */ (fields.file.files?.[0]),
    balls: fields.fileBalls.value ? countIn(fields.fileBalls) : null,
    ids: answer(fields.ids),
    header: answer(fields.header),
    cells: /** @type {CellKind} */ (fields.cells.value) || null,
    sheet: fields.sheet.value || null,
    encoding: fields.encoding.value.trim() || null,
  };
}

/**
 * Fills in the form with a plan that the app has offered.
 * @param {Offer} other
 */
export function adopt({ game, balls, free, ties }) {
  games.value = game;
  if (games.value !== game) [games.value, fields.size.value] = ["other", game];
  fields.balls.value = `${balls ?? ""}`;
  fields.free.checked = free;
  fields.ties.value = ties;
}
