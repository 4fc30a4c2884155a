// Cutouts, worksheets and keys as PDF files.

import { download } from "../shared/api.js";
import { countIn, fieldsOf } from "../shared/forms.js";
import { handle } from "./form.js";

/** @import { FacesChoice, Paper, QuestionKind } from "../shared/types.js" */

/** @param {() => string[][]} cutouts the rows of those on show */
export function offerDownloads(cutouts) {
  handle("template", ({ faces, edge, paper, tabs }) => {
    if (edge.validity.badInput) throw new Error("the edge is a number of millimetres, such as 40");
    return download("net.pdf", "nets/net.pdf", {
      cutouts: cutouts(),
      faces: /** @type {FacesChoice} */ (faces.value),
      edge: edge.value === "" ? null : edge.valueAsNumber,
      paper: /** @type {Paper} */ (paper.value),
      no_tabs: !tabs.checked,
    });
  });

  const form = handle("quiz", ({ seed: field, questions, paper, heading }, button) => {
    const [seed, key] = [field.valueAsNumber, button.name === "key"];
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new Error("the quiz number is a whole number of up to 15 digits, such as 7");
    }
    return download(`quiz-${seed}${key ? "-key" : ""}.pdf`, "nets/quiz.pdf", {
      seed,
      key,
      questions: countIn(questions),
      kinds: /** @type {QuestionKind[]} */ (new FormData(form).getAll("kind")),
      paper: /** @type {Paper} */ (paper.value),
      title: heading.value,
    });
  });
  fieldsOf(form).seed.valueAsNumber = 1 + Math.floor(Math.random() * 99_999);
}
