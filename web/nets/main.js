// The nets page. What is drawn stands in the address, so a reload or a bookmark brings it back.

import { ask, latestOnly } from "../shared/api.js";
import { onReturn, tell } from "../shared/contact.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { onWords, reword, say } from "../shared/language.js";
import { Bench } from "./bench.js";
import { offerDownloads } from "./downloads.js";
import { fromRows, toRows } from "./drawing.js";
import { fillPalette } from "./marks.js";
import { runSlider } from "./slider.js";
import { acceptPasting, fillGallery } from "./sources.js";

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
  (name) => new Bench(name, view, { turn, edited }),
);
let count = 1;
const nextSignal = latestOnly();

const onShow = () => benches.slice(0, count);
const cutouts = () => onShow().map((bench) => toRows(bench.drawing));

/**
 * @param {number} yaw
 * @param {number} pitch
 */
function turn(yaw, pitch) {
  view.yaw += yaw;
  view.pitch = Math.max(-90, Math.min(90, view.pitch + pitch));
  onShow().forEach((bench) => bench.stage.draw());
}

/** @param {number} wanted how many cutouts */
function lay(wanted) {
  count = wanted;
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
  onShow().forEach((bench) => bench.stage.draw());
}

/** Asks the app about what is drawn. A newer question ends an older one. */
async function judge() {
  const signal = nextSignal();
  document.title = `${say("nav-nets")} · cubingo`;
  fill(byId("title", HTMLElement), say(count === 1 ? "will-it-fold" : "same-cube"));
  table.ariaBusy = "true";
  try {
    const question = { cutouts: cutouts(), printed_side_out: printedSideOut.checked };
    const folded = await ask("nets/fold", question, { signal });
    signal.throwIfAborted();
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
  // A space parts the rows, since it is never a label.
  const drawings = cutouts().map((rows, index) => [Object.keys(EXAMPLES)[index], rows.join(" ")]);
  const query = new URLSearchParams([...[...address].filter(([name]) => name === "page"), ...drawings]);
  if (printedSideOut.checked) query.set("printed-side-out", "yes");
  if (predict.checked) query.set("predict", "yes");
  history.replaceState(null, "", `?${query}`);
}

Object.entries(EXAMPLES).forEach(([name, rows], index) => {
  benches[index].draw(fromRows(address.get(name)?.split(" ") ?? rows));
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
const flatten = runSlider(address.get("fold"), showFold);
lay(address.has("second") ? 2 : 1);

fillPalette();
onReturn(judge);
offerDownloads(cutouts);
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
