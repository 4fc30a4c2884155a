// The nets page. What is drawn stands in the address, so a reload or a bookmark brings it back.

import { ask, download, latestOnly } from "../shared/api.js";
import { onReturn, tell } from "../shared/contact.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { onWords, reword, say } from "../shared/language.js";
import { Bench } from "./bench.js";
import { fromRows, spelt, toRows } from "./drawing.js";
import { handle } from "./form.js";
import { fillPalette } from "./marks.js";
import { offerQuiz } from "./quiz.js";
import { runSlider } from "./slider.js";
import { acceptPasting, fillGallery } from "./sources.js";

/** @import { FacesChoice, Paper } from "../shared/types.js" */

const EXAMPLES = { first: [".A..", "BCDE", ".F.."], second: ["BC..", ".FD.", "..EA"] };

const table = byId("table", HTMLElement);
const trouble = byId("trouble", HTMLElement);
const answer = byId("answer", HTMLElement);
const printedSideOut = byId("printed-side-out", HTMLInputElement);
const predict = byId("predict", HTMLInputElement);
const modes = ["one", "two"].map((id) => byId(id, HTMLButtonElement));

const address = new URLSearchParams(location.search);
const view = { fold: 0, yaw: -28, pitch: -24 };
const benches = ["first-cutout", "second-cutout"].map(
  (name) => new Bench(name, view, { turned: drawModels, edited }),
);
let count = 1;
/** How many cutouts have been on show. One that is put away is kept. */
let most = address.has("second") ? 2 : 1;
const nextSignal = latestOnly();

const onShow = () => benches.slice(0, count);
const cutouts = () => toRows(onShow().map((bench) => bench.drawing));

function drawModels() {
  onShow().forEach((bench) => bench.stage.draw());
}

/** @param {number} wanted how many cutouts */
function lay(wanted) {
  [count, most] = [wanted, Math.max(most, wanted)];
  modes.forEach((button, index) => (button.ariaPressed = String(index + 1 === count)));
  table.classList.toggle("two", count === 2);
  for (const part of [benches[1].element, byId("comparison", HTMLElement), byId("target", HTMLElement)]) {
    part.hidden = count === 1;
  }
  edited();
}

/** A class that is to predict starts on each new drawing with flat paper. */
function edited() {
  if (predict.checked) flatten();
  judge();
}

/** @param {number} fold from 0 to 1 */
function showFold(fold) {
  view.fold = fold;
  const isSecret = predict.checked && fold < 1;
  table.classList.toggle("secret", isSecret);
  benches.forEach((bench) => bench.keepSecret(isSecret));
  drawModels();
}

/** Asks the app about what is drawn. A newer question ends an older one. */
async function judge() {
  const signal = nextSignal();
  document.title = `${say("nav-nets")} · cubingo`;
  fill(byId("title", HTMLElement), say(count === 1 ? "will-it-fold" : "same-cube"));
  table.ariaBusy = "true";
  try {
    const { rows, long } = cutouts();
    const said = await ask("nets/fold", { cutouts: rows, printed_side_out: printedSideOut.checked }, { signal });
    signal.throwIfAborted();
    /** @type {typeof said} */
    const folded = JSON.parse(JSON.stringify(said), (_, value) => (typeof value === "string" ? spelt(value, long) : value));
    onShow().forEach((bench, index) => bench.judge(folded.cutouts[index], folded.models[index]));
    const [code, why] = "answer" in folded ? [folded.answer, folded.explanation] : [];
    whenChanged(answer, [code, why], () => [el("b", {}, el("small", {}, say("answer"), " "), code), " ", sentence(why ?? "")]);
    fill(trouble);
  } catch (error) {
    if (signal.aborted) return;
    onShow().forEach((bench) => bench.doubt());
    whenChanged(answer, null, () => say("not-checked"));
    tell(trouble, error);
  }
  table.ariaBusy = "false";
  writeAddress();
}

function writeAddress() {
  const { rows, long } = toRows(benches.slice(0, most).map((bench) => bench.drawing));
  // A space parts the rows, since it is never a label.
  const drawings = rows.map((rows, index) => [Object.keys(EXAMPLES)[index], rows.join(" ")]);
  const query = new URLSearchParams([...[...address].filter(([name]) => name === "page"), ...drawings, ...long.map((label) => ["label", label])]);
  if (count < most) query.set("one", "yes");
  if (printedSideOut.checked) query.set("printed-side-out", "yes");
  if (predict.checked) query.set("predict", "yes");
  history.replaceState(null, "", `?${query}`);
}

Object.entries(EXAMPLES).forEach(([name, rows], index) => {
  benches[index].draw(fromRows(address.get(name)?.split(" ") ?? rows).map((label) => spelt(label, address.getAll("label"))));
});
fill(byId("benches", HTMLElement), benches.map((bench) => bench.element));
reword(table);
printedSideOut.checked = address.has("printed-side-out");
printedSideOut.onchange = judge;
modes.forEach((button, index) => (button.onclick = () => lay(index + 1)));
predict.checked = address.has("predict");
predict.onchange = () => {
  showFold(view.fold);
  edited();
};
const flatten = runSlider(address.get("fold"), showFold, (fold) => say("degrees", { count: Math.round(90 * fold) }));
lay(address.has("one") ? 1 : most);

fillPalette();
onReturn(judge);
offerQuiz("net quiz", "set-title-example");
handle("template", ({ faces, edge, paper, tabs }) => {
  if (edge.validity.badInput) throw new Error(say("template-edge-fault"));
  const { rows, texts } = cutouts();
  return download("net.pdf", "nets/net.pdf", {
    cutouts: rows,
    texts,
    faces: /** @type {FacesChoice} */ (faces.value),
    edge: edge.value === "" ? null : edge.valueAsNumber,
    paper: /** @type {Paper} */ (paper.value),
    no_tabs: !tabs.checked,
  });
});
acceptPasting((drawings) => {
  drawings.forEach((drawing, index) => benches[index].draw(drawing));
  lay(drawings.length);
});
const showGallery = () => fillGallery(pick).catch((error) => tell(trouble, error));
showGallery();
onWords(() => {
  fillPalette();
  showGallery();
  judge();
});

/** @param {import("./drawing.js").Drawing} drawing */
function pick(drawing) {
  const bench = benches[count === 2 && byId("into-second", HTMLInputElement).checked ? 1 : 0];
  bench.draw(drawing);
  bench.element.scrollIntoView({ block: "center" });
  edited();
}
