// The controls of Set up's form, as the parts of a plan that they stand for.

import { byId, el, fill } from "../shared/dom.js";
import { countIn, fieldsOf } from "../shared/forms.js";
import { languageOptions } from "../shared/language.js";

/**
 * `names` are its controls', and `path` is where the plan has it.
 * @typedef {{ path: string, names: string[], read(): unknown, show(value: unknown): void }} Part
 */

const USUAL_TABLES = Array.from({ length: 12 }, (_, index) => index + 1);

export const form = byId("plan", HTMLFormElement);
export const fields = fieldsOf(form);
export const games = /** @type {HTMLSelectElement} */ (form.elements.namedItem("game"));

/** @type {(path: string, name: string, read?: (field: HTMLInputElement) => unknown, shown?: (value: unknown) => unknown) => Part} */
const field = (path, name, read, shown) => ({
  path,
  names: [name],
  read: () => (read ? read(fields[name]) : fields[name].value || null),
  show: (value) => (fields[name].value = `${(shown ? shown(value) : value) ?? ""}`),
});
/** @type {(path: string, name: string) => Part} */
const count = (path, name) => field(path, name, (field) => (field.value ? countIn(field) : null));
/** @type {(path: string, name: string) => Part} */
const answer = (path, name) => field(path, name, ({ value }) => (value ? value === "yes" : null), (value) => (value ? "yes" : value === false ? "no" : ""));
/** @type {(path: string, name: string) => Part} an empty field means the usual words, so a space stands for none */
const words = (path, name) => field(path, name, undefined, (value) => (value === "" ? " " : value));
/** @type {(name: string) => Part} */
const tick = (name) => ({ path: name, names: [name], read: () => fields[name].checked, show: (value) => (fields[name].checked = Boolean(value)) });

/** @param {number[]} ticked */
function showTables(ticked) {
  const chip = (/** @type {number} */ table) => el("label", {}, el("input", { type: "checkbox", name: "tables", value: table, checked: ticked.includes(table) }), table);
  fill(byId("tables", HTMLElement), [...new Set([...USUAL_TABLES, ...ticked])].map(chip));
}
showTables(USUAL_TABLES.slice(1));
byId("usual-language", HTMLElement).after(...languageOptions());

/** The look that cards have if the plan names none. */
const usualTheme = () => (fields.source.value === "file" ? "" : "classic");

/** @type {Part[]} */
export const PARTS = [
  field("title", "heading", ({ value }) => value),
  field("source", "source"),
  field("draw", "draw"),
  field("seed", "seed", ({ value }) => value.trim() || null),
  field("cards", "cards", countIn),
  count("balls", "balls"),
  tick("strips"),
  tick("free"),
  tick("no_free"),
  field("reading.game", "fileGame"),
  count("reading.balls", "fileBalls"),
  ...["ids", "header"].map((name) => answer(`reading.${name}`, name)),
  ...["cells", "column", "separator", "sheet", "encoding"].map((name) => field(`reading.${name}`, name)),
  field("look.language", "language", ({ value }) => (value !== "own" && value) || null),
  field("look.theme", "theme", ({ value }) => (value === usualTheme() ? null : value), (theme) => theme ?? usualTheme()),
  answer("look.captions", "captions"),
  words("look.free_text", "freeText"),
  words("look.heading", "letters"),
  { path: "tables", names: ["tables"], read: () => new FormData(form).getAll("tables").map(Number), show: showTables },
  {
    path: "text",
    names: ["words", "clues"],
    read: () => fields[fields.source.value === "clues" ? "clues" : "words"].value,
    show: (text) => (fields.words.value = fields.clues.value = `${text}`),
  },
  {
    path: "game",
    names: ["game", "size"],
    read: () => (games.value === "other" ? fields.size.value.trim() : games.value),
    show(game) {
      games.value = `${game}`;
      if (games.value !== game) [games.value, fields.size.value] = ["other", `${game}`];
    },
  },
  {
    path: "nicknames",
    names: ["nicknames", "ownNicknames"],
    read: () => (fields.nicknames.value === "own" ? fields.ownNicknames.value : fields.nicknames.value || null),
    show(nicknames) {
      fields.nicknames.value = nicknames === null ? "" : nicknames === "traditional" ? nicknames : "own";
      if (fields.nicknames.value === "own") fields.ownNicknames.value = `${nicknames}`;
    },
  },
  {
    path: "look.colour",
    names: ["coloured", "colour"],
    read: () => (fields.coloured.checked ? fields.colour.value : null),
    show: (colour) => ([fields.coloured.checked, fields.colour.value] = [Boolean(colour), `${colour ?? fields.colour.value}`]),
  },
];
