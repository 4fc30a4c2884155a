// An evening's books: printing them, and saying which were sold.

import { button, byId, el, fill, part, whenChanged } from "../shared/dom.js";
import { fieldsOf, onSubmit } from "../shared/forms.js";
import { say, words } from "../shared/language.js";
import { act, save, state, watch } from "./desk.js";
import { download, pages } from "./paper.js";
import { planFrom } from "./planner/main.js";

/** @import { Sale } from "../shared/types.js" */

const form = byId("print", HTMLFormElement);
const { only, page } = fieldsOf(form);

watch(({ game, desk: { night } }) => {
  if (!night) return;
  const printable = night.items.flatMap((item) => (item.has_page && item.game) || []);
  whenChanged(page, [printable.map(({ heading }) => heading), game.name], () => [el("option", { value: "" }, say("books-all")), ...printable.map(({ number, heading }) => el("option", { value: number }, heading))]);
  for (const element of form.querySelectorAll("[data-pages]")) element.toggleAttribute("hidden", !night.has_pages);
  fill(part("takings"), night.takings);
  const root = part("sales");
  whenChanged(root, [game.name, night.sales.map(({ sheets_of }) => sheets_of)], () => night.sales.map(drawSale));
  night.sales.forEach(({ sold, count, unsold }, at) => {
    const [told, field] = [root.children[at].querySelector("p"), root.children[at].querySelector("input")];
    if (told) fill(told, say("sales-count", { sold: words.grouped(sold), count }));
    // What is being typed stays, whatever another device does meanwhile.
    if (field && field !== document.activeElement) field.value = unsold;
  });
});

/** @param {Sale} sale */
function drawSale({ sheets_of }) {
  const [unsold, late] = [el("input", { placeholder: "7, 101-120", autocomplete: "off" }), el("input", { autocomplete: "off", required: true })];
  const naming = el("form", { class: "entry" }, el("label", { class: "field" }, say("sales-unsold"), unsold), el("button", {}, say("in-play-leave-out")));
  const selling = el("form", { class: "entry" }, el("label", { class: "field" }, say("sales-late"), late), el("button", {}, say("sales-sell")));
  // Also when the field is merely left, or books that were typed would stay in play.
  let isSending = false;
  async function leaveOut() {
    if (isSending) return;
    isSending = true;
    await act("game/unsold", { sheets_of, numbers: unsold.value });
    isSending = false;
  }
  onSubmit(naming, leaveOut);
  unsold.onchange = leaveOut;
  onSubmit(selling, async () => (await act("game/sell", { sheets_of, numbers: late.value })) && selling.reset());
  const name = sheets_of ? say("sheets-of", { game: sheets_of }) : say("books");
  return el("div", { class: "stack", role: "group", "aria-label": name }, el("div", { class: "row spread" }, el("h3", {}, name), el("p", { role: "status" })), naming, selling);
}

const asked = () => ({ paper: pages().paper, only: only.value, game: Number(page.value) || null });

button("download-books").onclick = () => download("download-books", (name) => save(`${name}-books.pdf`, "game/books.pdf", asked()));
button("download-programme").onclick = () => download("download-programme", (name) => save(`${name}-programme.pdf`, "game/programme.pdf", asked()));
for (const id of ["change-evening", "change-games"]) button(id).onclick = () => (button(id).closest("dialog")?.close(), state && planFrom(state.game.name, false));
