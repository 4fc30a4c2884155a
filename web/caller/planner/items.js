// The evening's games and intervals in their order: to add, copy, move, remove or open.

import { byId, el, fill, part } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { gameChip } from "../../shared/night.js";
import { change, gamesOf, isGame } from "./evening.js";
import { countInput, named } from "./fields.js";
import { gameEditor } from "./game.js";

/** @import { Foreseen, GameBrief, GameForecast, Item, Programme } from "../../shared/types.js" */
/** @import { Game } from "./evening.js" */

const form = byId("programme", HTMLFormElement);
const list = part("items");

/** @type {WeakMap<Item, { brief: GameBrief, figures: GameForecast }>} it stands while a later change is refused */
const foreseen = new WeakMap();
/** @type {{ game: Game, editor: ReturnType<typeof gameEditor> } | null} */
let opened = null;
/** @type {Programme} */
let programme;
/** @type {import("./game.js").Terms} */
let terms;

/** @type {(shown: Programme, given: typeof terms) => void} */
export function showItems(shown, given) {
  [programme, terms, opened] = [shown, given, null];
  draw();
}

/** @type {(games: Game[], answer: Foreseen) => void} for the games as they were when it was asked for */
export function hearItems(games, answer) {
  games.forEach((game, at) => foreseen.set(game, { brief: answer.briefs[at], figures: answer.games[at] }));
  programme.items.forEach((item, at) => isGame(item) && fill(list.children[at].children[0].children[0], summary(item)));
  const figures = opened && foreseen.get(opened.game)?.figures;
  if (figures) opened?.editor.hear(figures);
}

/** @param {Game} game */
function summary(game) {
  const { brief, figures } = foreseen.get(game) ?? {};
  if (!brief || !figures) return [el("b", {}, game.name || say("item-new"))];
  const facts = [say("minutes-short", { count: Math.round(figures.minutes) }), game.same_cards && say("item-same"), brief.is_apart && say("item-apart")];
  return [gameChip(brief), " ", el("small", {}, facts.filter(Boolean).join(" · ")), el("span", { dir: "auto" }, brief.prizes)];
}

/** @type {(item?: Item, action?: string) => void} with the focus on that action of that item */
function draw(item, action) {
  fill(list, programme.items.map(drawItem));
  const row = item && list.children[programme.items.indexOf(item)];
  /** @type {HTMLElement | null | undefined} */ (row?.querySelector(`[data-action="${action}"]:enabled`) ?? row?.querySelector("button:enabled"))?.focus();
}

/** @type {(item: Item, at: number) => HTMLElement} */
function drawItem(item, at) {
  const { items } = programme;
  const what = isGame(item) ? say("item-game", { game: gamesOf(programme).indexOf(item) + 1 }) : say("item-interval");
  /** @type {(action: string, run: () => void, sign?: string, disabled?: boolean) => HTMLElement} `action` is a message's id */
  function button(action, run, sign, disabled) {
    const onclick = () => form.reportValidity() && run();
    return el("button", { type: "button", "data-action": action, "aria-label": say("item-action", { action: say(action), what }), title: say(action), onclick, disabled }, sign ?? say(action));
  }
  /** @type {(action: string, sign: string, to: number) => HTMLElement} */
  const mover = (action, sign, to) => button(action, () => arrange(items.filter((other) => other !== item), to, item, action), sign, !(to in items));
  const isOpen = opened?.game === item;
  const told = item.kind === "game" ? summary(item) : [el("b", {}, say("interval")), named(say("interval-minutes"), countInput(item.minutes, (minutes) => change(item, { minutes }))), say("minutes")];
  const actions = [
    isGame(item) && button(isOpen ? "close" : "item-edit", () => open(isOpen ? null : item, item)),
    isGame(item) && button("item-copy", () => arrange(items, at + 1, copyOf(item), "item-copy")),
    mover("item-up", "↑", at - 1),
    mover("item-down", "↓", at + 1),
    button("item-remove", () => remove(item, at), "×"),
  ];
  return el("li", { "data-kind": item.kind }, el("div", { class: "item" }, el("p", {}, told), el("div", {}, actions)), isOpen && opened?.editor.root);
}

/** @type {(others: Item[], at: number, item: Item, action?: string) => void} */
function arrange(others, at, item, action) {
  change(programme, { items: [...others.slice(0, at), item, ...others.slice(at)] });
  // Its cards may now be another game's.
  open(null, item, action);
}

/** @type {(item: Item, at: number) => void} */
function remove(item, at) {
  change(programme, { items: programme.items.filter((other) => other !== item) });
  open(null, programme.items[Math.min(at, programme.items.length - 1)]);
}

/** @type {(game: Game | null, focused?: Item, action?: string) => void} */
function open(game, focused, action = game ? "close" : "item-edit") {
  opened = game && { game, editor: gameEditor(programme, game, terms) };
  const figures = game && foreseen.get(game)?.figures;
  if (figures) opened?.editor.hear(figures);
  draw(focused, action);
}

/**
 * Once the books are out, they have no page for another game, so it starts on the cards of the one before.
 * @param {Game} game
 * @returns {Game}
 */
function copyOf(game) {
  const copy = structuredClone(game);
  return { ...copy, number: 0, same_cards: copy.same_cards || programme.fixed > 0, page: { ...copy.page, colour: null } };
}

/** @param {Game} usual what to start from if there is no game */
export function addGame(usual) {
  if (!form.reportValidity()) return;
  const game = copyOf(gamesOf(programme).at(-1) ?? usual);
  Object.assign(game, { name: "", prizes: game.prizes.map((prize) => ({ ...prize, jackpot: null })) });
  change(programme, { items: [...programme.items, game] });
  open(game, game);
}

export function addInterval() {
  if (form.reportValidity()) arrange(programme.items, programme.items.length, { kind: "interval", minutes: 15 }, "item-up");
}
