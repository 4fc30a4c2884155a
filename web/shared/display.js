// The game as the hall sees it, on the projector and on the caller's own page.

import { announcement, direction, drawCall, drawNickname, recentCalls } from "./calls.js";
import { el, fill, whenChanged } from "./dom.js";
import { fitted } from "./fit.js";
import { pagedHistory } from "./history.js";
import { drawGoal } from "./goal.js";
import { look, say } from "./look.js";
import { drawInterval, drawNext, drawStakes, gameChip, isInterval } from "./night.js";
import { drawLogo } from "./picture.js";
import { awardInWords, freshAwards, holder, outcomeOf, suspense, winnersOf } from "./prizes.js";

/** @import { GameView as Game } from "./types.js" */

const MOST_REASONS = 3;

/**
 * Builds the display in `root`, and gives the function that keeps it up to date.
 * @param {HTMLElement} root
 */
export function display(root) {
  const parts = {
    heading: el("header", { class: "heading" }),
    prepared: el("p", { class: "prepared", hidden: true }),
    night: el("div", { class: "night" }),
    interval: el("div", { class: "interval" }),
    winners: el("p", { class: "winners" }),
    current: el("div", { class: "current" }),
    recent: el("ol", { class: "recent" }),
    board: el("div", { class: "board" }),
    goal: el("div", { class: "goal" }),
    join: el("div", { class: "join" }),
    news: el("div", { class: "news", role: "status" }),
    voice: el("p", { class: "unseen", role: "status" }),
  };
  const frame = el("div", { class: "frame" }, Object.values(parts));
  const history = pagedHistory(parts.board);
  fill(root, frame);

  let showAgain = () => {};
  const withheld = suspense(() => showAgain());

  /**
   * @param {Game} whole
   * @param {string | null} address where phones join
   */
  return function show(whole, address) {
    showAgain = () => show(whole, address);
    const game = withheld(whole);
    const [call, join] = [game.called.at(-1), game.joining && !game.over ? address : null];
    look.paint(frame).dataset.kind = game.board ? "board" : "list";
    fill(parts.prepared, say("prepared")).hidden = game.source !== "prepared";
    fill(parts.heading, heading(game));
    const { night } = game;
    frame.classList.toggle("paused", isInterval(game));
    whenChanged(parts.night, [night, game.prizes], () => night && [gameChip(night.game), ...drawStakes(game), drawNext(night)]);
    whenChanged(parts.interval, night, () => night && isInterval(game) && drawInterval(night));
    whenChanged(parts.current, [call, game.called.length, !call && join], () => (call ? [drawCall(call), drawNickname(call)] : welcome(join)));
    whenChanged(parts.recent, game.called.slice(-6), () => recentCalls(game));
    [parts.recent.dir, parts.recent.ariaLabel] = [direction(game), say("recent-calls")];
    whenChanged(parts.board, [game.look, game.called, game.skipped], () => (game.board ? board(game) : history(game)));
    const outcomes = game.prizes.map((_, prize) => outcomeOf(game, prize));
    fill(parts.winners, outcomes.length === 1 && game.prizes[0].places > 1 && outcomes[0]);
    const rule = game.promise ? say("screen-promise") : game.source === "prepared" ? null : say(`settle-${game.settle}`);
    whenChanged(parts.goal, [game.prizes, outcomes, rule], () => drawGoal(game.prizes, rule, look, (prize) => outcomes[prize]));
    whenChanged(parts.join, call && join, () => (call && join ? invitation(join) : []));
    whenChanged(parts.news, [freshAwards(game), game.shouts, game.over], () => news(game));
    whenChanged(parts.voice, announcement(game), () => announcement(game));
  };
}

/** @param {Game} game */
function heading(game) {
  const isListed = game.prizes.filter(({ figure }) => figure).length > 1;
  /** @type {(prize: Game["prizes"][number], at: number) => HTMLElement | false} */
  function chip({ name, places, state, figure }, at) {
    const won = (game.prizes.length > 1 || places === 1) && outcomeOf(game, at);
    return !(isListed && figure) && el("li", { "aria-current": state === "open" && "step" }, name, won && el("b", {}, ` ${state === "closed" ? "–" : "✓"} ${won}`));
  }
  const isWorthShowing = game.prizes.length > 1 || game.awards.length > 0;
  const calls = game.called.length;
  return [
    drawLogo(look),
    el("h1", { dir: "auto" }, game.title),
    el("ol", { class: "stages", "aria-label": say("prizes") }, isWorthShowing && game.prizes.map(chip)),
    el("p", {}, !game.night && [say("game", { game: game.number }), " · "], calls > 0 && [el("b", {}, say("call", { call: calls })), " · "], say("balls-left", { count: game.left })),
  ];
}

/** @param {string | null} join */
function welcome(join) {
  if (join) return el("div", { class: "welcome" }, invitation(join));
  return el("div", { class: "welcome waiting" }, fitted(say("ready")));
}

/**
 * The QR code, and its address for those who would rather type it.
 * @param {string} address
 */
export function invitation(address) {
  // The query only makes the browser fetch the picture anew when the address changes.
  const src = `/api/screen/join.svg?${encodeURIComponent(address)}`;
  const caption = el("p", {}, el("b", {}, say("screen-scan")), address.replace("http://", ""));
  return [el("img", { src, alt: say("screen-code") }), caption];
}

/** @param {Game} game */
function board({ board, called, skipped }) {
  const calledBalls = new Set(called.map((call) => call.ball));
  /** @param {import("./types.js").WrittenBall} ball */
  function cell(ball) {
    const state = calledBalls.has(ball) ? "called" : skipped.includes(ball) && "skipped";
    const attributes = { class: state, "aria-current": ball === called.at(-1)?.ball && "true" };
    return el("td", attributes, ball, state && el("span", { class: "unseen" }, ` ${say(`heard-${state}`)}`));
  }
  const rows = (board ?? []).map(({ letter, colour, balls }) =>
    el("tr", { "data-colour": colour }, letter && el("th", { scope: "row" }, fitted(letter)), balls.map(cell)),
  );
  const table = el("table", { "aria-label": say("screen-board") }, el("tbody", {}, rows));
  table.style.setProperty("--rows", `${rows.length}`);
  table.style.setProperty("--columns", `${rows[0].cells.length}`);
  table.style.setProperty("--digits", `${Math.max(2, `${board?.at(-1)?.balls.at(-1)}`.length)}`);
  return table;
}

/** @param {Game} game */
function news(game) {
  if (game.shouts.length > 0) {
    const [first, ...others] = new Set(game.shouts.map(({ card }) => card));
    const who = say("screen-claimants", { first: holder(game, first), count: others.length });
    const names = game.prizes.length > 1 ? [...new Set(game.shouts.map(({ prize }) => game.prizes[prize].name))] : [];
    const asked = names.length > 0 ? say("prize-winners", { prize: names.join(", "), winners: who }) : who;
    return [el("strong", {}, say("screen-claimed")), el("p", {}, el("b", { class: names.length > 1 && "many" }, asked), say("screen-checking"))];
  }
  const others = freshAwards(game);
  const award = others.pop();
  if (!award) return [];
  const shout = el("strong", {}, award.winners.some(({ jackpot }) => jackpot) ? say("jackpot-shout") : award.shout);
  if (award.winners.length === 0 && award.lots.length > 0) {
    return [shout, el("p", {}, el("b", { class: "lots" }, award.lots.map((card) => el("span", {}, holder(game, card), " "))), say("lots-drawing"))];
  }
  const told = [...others.map((other) => awardInWords(game, other)), ...award.reasons].slice(0, MOST_REASONS);
  const winners = winnersOf(game, [award], true) || outcomeOf(game, award.prize);
  return [shout, el("p", {}, el("b", { class: award.winners.length > 2 && "many" }, winners), told.map((text) => el("span", {}, text)))];
}
