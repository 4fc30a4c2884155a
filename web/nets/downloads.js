// Cutouts, worksheets and keys as PDF files.

import { download } from "../shared/api.js";
import { fill } from "../shared/dom.js";
import { countIn, fieldsOf } from "../shared/forms.js";
import { languageOptions, onWords, say, words } from "../shared/language.js";
import { recallText, remember } from "../shared/memory.js";
import { handle } from "./form.js";

/** @import { FacesChoice, Paper, QuestionKind, QuizFaces } from "../shared/types.js" */

const CHOICES = ["seed", "questions", "faces", "language", "paper", "heading"];

/** @param {() => string[][]} cutouts the rows of those on show */
export function offerDownloads(cutouts) {
  handle("template", ({ faces, edge, paper, tabs }) => {
    if (edge.validity.badInput) throw new Error(say("template-edge-fault"));
    return download("net.pdf", "nets/net.pdf", {
      cutouts: cutouts(),
      faces: /** @type {FacesChoice} */ (faces.value),
      edge: edge.value === "" ? null : edge.valueAsNumber,
      paper: /** @type {Paper} */ (paper.value),
      no_tabs: !tabs.checked,
    });
  });

  const form = handle("quiz", ({ seed: field, questions, faces, language, paper, heading }, button) => {
    const [seed, key] = [field.valueAsNumber, button.name === "key"];
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new Error(say("set-seed-fault"));
    }
    return download(`quiz-${seed}${key ? "-key" : ""}.pdf`, "nets/quiz.pdf", {
      seed,
      key,
      questions: countIn(questions),
      kinds: /** @type {QuestionKind[]} */ (new FormData(form).getAll("kind")),
      faces: /** @type {QuizFaces} */ (faces.value),
      language: language.value,
      paper: /** @type {Paper} */ (paper.value),
      title: heading.value,
    });
  });
  keepChoices(form);
}

/**
 * A quiz stays the same after a reload, so that a key fetched later matches its worksheet.
 * @param {HTMLFormElement} form
 */
function keepChoices(form) {
  const fields = fieldsOf(form);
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
    for (const name of CHOICES) choices.set(name, fields[name].value);
    for (const kind of kinds) if (kind.checked) choices.append("kind", kind.value);
    remember("net quiz", `${choices}`);
  };
  const another = () => {
    fields.seed.valueAsNumber = 1 + Math.floor(Math.random() * 99_999);
    keep();
  };
  form.oninput = keep;
  fields.another.onclick = another;

  const kept = new URLSearchParams(recallText("net quiz") ?? "");
  if (!kept.has("seed")) return another();
  for (const name of CHOICES) fields[name].value = kept.get(name) ?? fields[name].value;
  for (const kind of kinds) kind.checked = kept.getAll("kind").includes(kind.value);
  keep();
}
