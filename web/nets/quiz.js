// The form that sets a quiz: its worksheet and its key, as PDF files. Only cubes have a choice of faces.

import { download } from "../shared/api.js";
import { el, fill } from "../shared/dom.js";
import { countIn, fieldsOf } from "../shared/forms.js";
import { languageOptions, onWords, reword, say, words } from "../shared/language.js";
import { recallText, remember } from "../shared/memory.js";
import { handle } from "./form.js";

/** @import { Level, Paper, QuestionKind, QuizFaces } from "../shared/types.js" */

const CHOICES = ["seed", "questions", "faces", "level", "language", "paper", "heading"];

/**
 * @param {string} memory the name under which the browser keeps the choices
 * @param {string} exampleTitle a message's id
 */
export function offerQuiz(memory, exampleTitle) {
  const form = handle("quiz", ({ seed: field, questions, faces, level, language, paper, heading }, button) => {
    const [seed, key] = [field.valueAsNumber, button.name === "key"];
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new Error(say("set-seed-fault"));
    }
    return download(`quiz-${seed}${key ? "-key" : ""}.pdf`, "nets/quiz.pdf", {
      seed,
      key,
      questions: countIn(questions),
      kinds: /** @type {QuestionKind[]} */ (new FormData(form).getAll("kind")),
      faces: /** @type {QuizFaces} */ (faces?.value ?? "letters"),
      level: /** @type {Level} */ (level.value),
      language: language.value,
      paper: /** @type {Paper} */ (paper.value),
      title: heading.value,
    });
  });
  addCommonFields(form, exampleTitle);
  keepChoices(form, memory);
}

/**
 * A page's own form has only its kinds of question and its faces.
 * @param {HTMLFormElement} form
 * @param {string} exampleTitle
 */
function addCommonFields(form, exampleTitle) {
  /** @type {(id: string, control: HTMLElement) => HTMLElement} */
  const field = (id, control) => el("label", { class: "field", "data-say": id }, control);
  /** @type {(value: string, id: string, selected?: boolean) => HTMLElement} */
  const option = (value, id, selected) => el("option", { value, "data-say": id, selected });
  form.querySelector(".fields")?.append(
    field("set-level", el("select", { name: "level" }, option("easy", "set-easy"), option("medium", "set-medium", true), option("hard", "set-hard"))),
    field("set-language", el("select", { name: "language", "aria-describedby": "language-note" })),
    field("set-questions", el("input", { name: "questions", type: "number", min: 1, max: 100, value: 10 })),
    field("set-seed", el("input", { name: "seed", type: "number", min: 0, "aria-describedby": "seed-note" })),
    field("paper", el("select", { name: "paper" }, el("option", { value: "a4" }, "A4"), option("letter", "paper-letter"))),
  );
  form.querySelector(".notice")?.before(
    el("small", { id: "seed-note", "data-say": "set-seed-advice" }),
    el("small", { id: "language-note", "data-say": "model-translated" }),
    field("title", el("input", { name: "heading", maxlength: 100, "data-say-placeholder": exampleTitle, dir: "auto" })),
  );
  const buttons = [
    el("button", { class: "primary", "data-say": "set-download" }),
    el("button", { name: "key", "data-say": "set-key" }),
    el("button", { name: "another", type: "button", "data-say": "set-another" }),
  ];
  form.append(el("p", { class: "row" }, buttons));
  reword(form);
}

/**
 * A quiz stays the same after a reload, so that a key fetched later matches its worksheet.
 * @param {HTMLFormElement} form
 * @param {string} memory
 */
function keepChoices(form, memory) {
  const fields = fieldsOf(form);
  const names = CHOICES.filter((name) => fields[name]);
  const followPage = () => (fill(fields.language, languageOptions()).value = words.language);
  followPage();
  onWords(() => {
    followPage();
    keep();
  });
  const kinds = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name=kind]")]);
  const keep = () => {
    for (const kind of kinds) kind.disabled = kind.value === "die" && fields.faces.value !== "dice";
    const choices = new URLSearchParams();
    for (const name of names) choices.set(name, fields[name].value);
    for (const kind of kinds) if (kind.checked) choices.append("kind", kind.value);
    remember(memory, `${choices}`);
  };
  const another = () => {
    fields.seed.valueAsNumber = 1 + Math.floor(Math.random() * 99_999);
    keep();
  };
  form.oninput = keep;
  fields.another.onclick = another;

  const kept = new URLSearchParams(recallText(memory) ?? "");
  if (!kept.has("seed")) return another();
  for (const name of names) fields[name].value = kept.get(name) ?? fields[name].value;
  for (const kind of kinds) kind.checked = kept.getAll("kind").includes(kind.value);
  keep();
}
