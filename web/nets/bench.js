// One cutout: its grid, its model and its verdict.

import { el, sentence, whenChanged } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { PLAIN, fromRows, labelled, labelsOf } from "./drawing.js";
import { Editor } from "./editor.js";
import { printed } from "./marks.js";
import { paperOf } from "./squares.js";
import { Stage } from "./stage.js";

/** @import { Flap, Model, FoldVerdict } from "../shared/types.js" */
/** @import { Drawing } from "./drawing.js" */
/** @import { View } from "./stage.js" */

export class Bench {
  drawing = fromRows([]);
  /** @type {Flap[]} */
  #flaps = [];
  #isSecret = false;
  #verdict = el("div", { role: "status" });
  #labels = el("input", { autocomplete: "off", autocapitalize: "off", maxlength: 250, spellcheck: "false" });
  #editor;

  /**
   * @param {string} name a message's id
   * @param {View} view
   * @param {{ turned: () => void, edited: () => void }} handlers
   */
  constructor(name, view, { turned, edited }) {
    const edit = (/** @type {Drawing} */ drawing) => {
      this.draw(drawing);
      edited();
    };
    const clear = el("button", { type: "button", "data-say": "clear", onclick: () => edit(fromRows([])) });
    this.#labels.oninput = () => edit(labelled(this.drawing, this.#labels.value));
    this.#labels.onblur = () => this.draw(this.drawing);
    this.#editor = new Editor(edit);
    this.stage = new Stage(view, turned);
    this.element = el(
      "section",
      { class: "bench panel", "data-say-label": name },
      this.#editor.element,
      this.stage.element,
      el("div", { class: "tools" }, el("label", { "data-say": "labels" }, this.#labels), clear),
      this.#verdict,
    );
  }

  /** @param {Drawing} drawing */
  draw(drawing) {
    this.drawing = drawing;
    this.#editor.show(drawing, this.#isSecret ? [] : this.#flaps);
    if (!this.#labels.matches(":focus")) this.#labels.value = labelsOf(drawing);
  }

  /**
   * Keeps what is known of the squares off the grid, and so from a screen reader too.
   * @param {boolean} isSecret
   */
  keepSecret(isSecret) {
    if (isSecret === this.#isSecret) return;
    this.#isSecret = isSecret;
    this.draw(this.drawing);
  }

  /**
   * Shows what the server says of the drawing.
   * @param {FoldVerdict} verdict
   * @param {Model} model
   */
  judge(verdict, model) {
    this.#flaps = model.flaps;
    this.draw(this.drawing);
    this.stage.show(paperOf(model));
    this.#verdict.dataset.prompt = say("predict-prompt");
    const isEmpty = model.flaps.length === 0;
    this.#verdict.className = `verdict notice ${isEmpty ? "" : verdict.folds ? "good" : "bad"}`;
    whenChanged(this.#verdict, verdict, () =>
      isEmpty ? say("draw-squares") : describe(verdict),
    );
  }

  /** Takes down a verdict that may no longer be the drawing's. */
  doubt() {
    this.judge({ folds: false, explanation: "" }, { flaps: [], facing: "front", turns: 0 });
    whenChanged(this.#verdict, null, () => say("not-checked"));
  }
}

/** @param {FoldVerdict} verdict */
function describe({ explanation, opposite: three }) {
  const opposite = three ?? [];
  const face = (/** @type {string} */ label) => el("bdi", {}, printed(label) || say("blank-face"));
  const pairs = opposite.map(([near, far], index) =>
    el("span", { class: `pair pair-${index}` }, face(near), "–", face(far)),
  );
  const hasLabels = opposite.flat().some((label) => label !== PLAIN);
  return [
    el("strong", {}, sentence(explanation)),
    hasLabels && el("span", {}, say("opposite-faces"), pairs.flatMap((pair) => [" ", pair])),
  ];
}
