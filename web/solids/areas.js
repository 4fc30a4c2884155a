// The table of a net's faces, and the sum of those that are ticked.

import { byId, el, fill, part } from "../shared/dom.js";
import { say, words } from "../shared/language.js";
import { letterOf } from "./pictures.js";

/** @import { FaceUnfolded } from "../shared/types.js" */

const all = byId("all", HTMLInputElement);

/** @param {number} area */
function squareCentimetres(area) {
  const isExact = Math.abs(area - Number(area.toFixed(2))) < 1e-6;
  return `${isExact ? "" : "≈ "}${area.toLocaleString(words.language, { maximumFractionDigits: 2, useGrouping: false })} cm²`;
}

/**
 * @param {FaceUnfolded[]} faces
 * @param {HTMLElement[]} onModel each face's element, which is coloured once it is counted
 */
export function showAreas(faces, onModel) {
  const ticks = faces.map(() => el("input", { type: "checkbox", checked: all.checked, onchange: addUp }));
  function addUp() {
    const counted = faces.filter((_, face) => ticks[face].checked);
    const isWhole = counted.length === faces.length;
    [all.checked, all.indeterminate] = [isWhole, !isWhole && counted.length > 0];
    ticks.forEach((tick, face) => onModel[face].classList.toggle("uncounted", !tick.checked));
    const sum = counted.reduce((sum, { area }) => sum + area, 0);
    fill(part("total"), say(isWhole ? "area-total" : "area-so-far"), " ", el("b", {}, squareCentimetres(sum)));
  }
  all.onchange = () => {
    ticks.forEach((tick) => (tick.checked = all.checked));
    addUp();
  };
  const row = (/** @type {FaceUnfolded} */ { colour, product, area }, /** @type {number} */ face) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, el("label", { class: "tick" }, ticks[face], el("span", { class: `letter pair-${colour}` }, letterOf(face)))),
      el("td", {}, product),
      el("td", {}, el("span", {}, squareCentimetres(area))),
    );
  fill(part("faces"), faces.map(row));
  addUp();
}
