// The solids page. The solid, its size and its net stand in the address, so a reload or a bookmark brings them back.

import { handle } from "../nets/form.js";
import { offerQuiz } from "../nets/quiz.js";
import { runSlider } from "../nets/slider.js";
import { Stage } from "../nets/stage.js";
import { ask, askPatiently, download, latestOnly } from "../shared/api.js";
import { onReturn, tell } from "../shared/contact.js";
import { button, byId, el, fill, part } from "../shared/dom.js";
import { onWords, reword, say } from "../shared/language.js";
import { showAreas } from "./areas.js";
import { paperOf, picture } from "./pictures.js";

/** @import { NetChosen, Paper, SolidOffered } from "../shared/types.js" */

const address = new URLSearchParams(location.search);
const number = byId("net", HTMLInputElement);
const view = { fold: 0, yaw: -20, pitch: -20 };
const stage = new Stage(view, () => stage.draw());
const nextSignal = latestOnly();
/** @type {NetChosen} */
const chosen = { solid: "box", size: [], net: 1 };
let nets = 1;

async function showMenu() {
  document.title = `${say("nav-solids")} · cubingo`;
  const menu = await askPatiently("solids/menu", {});
  const asked = new URLSearchParams(location.search);
  const current = menu.find(({ solid }) => solid === asked.get("solid")) ?? menu[0];
  const choice = (/** @type {SolidOffered} */ offered) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name: "solid", checked: offered === current, onchange: () => choose(offered, [], 1) }),
      picture(offered.picture),
      offered.name,
    );
  fill(part("solids"), menu.map(choice));
  choose(current, asked.get("size")?.split("x").map(Number) ?? [], Number(asked.get("net")));
}

/**
 * @param {SolidOffered} offered
 * @param {number[]} size the usual lengths stand in for any that it lacks
 * @param {number} net
 */
function choose({ solid, lengths }, size, net) {
  const fields = lengths.map(([, usual], index) => el("input", { type: "number", min: 0, step: "any", value: size[index] || usual, oninput: resize }));
  fill(part("size"), fields.map((field, index) => el("label", {}, lengths[index][0], el("span", {}, field, "cm"))));
  function resize() {
    chosen.size = fields.map((field) => field.valueAsNumber || 0);
    unfold();
  }
  [chosen.solid, chosen.net] = [solid, asNumber(net)];
  resize();
}

/** @param {number} typed */
const asNumber = (typed) => Math.min(Math.max(1, Math.round(typed) || 1), 9999);

/** Asks the app for the chosen net. A newer question ends an older one. */
async function unfold() {
  const signal = nextSignal();
  part("table").ariaBusy = "true";
  try {
    const net = await ask("solids/unfold", chosen, { signal });
    signal.throwIfAborted();
    const paper = paperOf(net);
    [chosen.net, nets] = [net.net, net.nets];
    if (number.value !== "" || !number.matches(":focus")) number.valueAsNumber = chosen.net;
    fill(part("nets"), say("net-of", { nets }));
    showAreas(net.faces, paper.panels.map(({ element }) => element));
    stage.show(paper);
    fill(part("trouble"));
    part("bench").classList.remove("stale");
  } catch (error) {
    if (signal.aborted) return;
    // No area may stand beside a size that is not its own.
    part("bench").classList.add("stale");
    tell(part("trouble"), error);
  }
  part("table").ariaBusy = "false";
  const kept = [...address].filter(([name]) => name === "page");
  history.replaceState(null, "", `?${new URLSearchParams([...kept, ["solid", chosen.solid], ["size", chosen.size.join("x")], ["net", `${chosen.net}`]])}`);
}

/** @param {number} net */
function turnTo(net) {
  chosen.net = asNumber(net);
  unfold();
}

part("areas").before(stage.element);
reword(part("bench"));
button("previous").onclick = () => turnTo(chosen.net - 1 || nets);
button("next").onclick = () => turnTo((chosen.net % nets) + 1);
number.oninput = () => turnTo(number.valueAsNumber);
number.onblur = () => (number.valueAsNumber = chosen.net);
/** @param {number} fold from 0 to 1 */
const showFold = (fold) => {
  view.fold = fold;
  stage.draw();
};
runSlider(address.get("fold"), showFold, (fold) => say("odds-percent", { count: Math.round(100 * fold) }));

handle("template", ({ lengths, grid, tabs, paper }) =>
  download(`${chosen.solid}-${chosen.net}.pdf`, "solids/net.pdf", {
    ...chosen,
    paper: /** @type {Paper} */ (paper.value),
    lengths: lengths.checked,
    grid: grid.checked,
    no_tabs: !tabs.checked,
  }),
);
offerQuiz("solids quiz", "solids-title");
onReturn(unfold);
onWords(showMenu);
showMenu();
