// The game as the hall sees it, on the projector and on the caller's own page.

import { PREPARED, allCalls, announcement, direction, drawCall, drawGoal, freshAward, holder, recentCalls, stageName, winnersOf } from "./calls.js";
import { counted, el, fill, whenChanged } from "./dom.js";
import { fitted } from "./fit.js";

/** @import { GameView as Game } from "./types.js" */

const MOST_REASONS = 3;
const PROMISE = "No tie for first prize, if every card is played and the win is claimed at once";

/**
 * Builds the display in `root`, and gives the function that keeps it up to date.
 * @param {HTMLElement} root
 */
export function display(root) {
  const parts = {
    heading: el("header", { class: "heading" }),
    prepared: el("p", { class: "prepared", hidden: true }, PREPARED),
    winners: el("p", { class: "winners" }),
    current: el("div", { class: "current" }),
    recent: el("ol", { class: "recent", "aria-label": "The five calls before" }),
    board: el("div", { class: "board" }),
    goal: el("div", { class: "goal" }),
    join: el("div", { class: "join" }),
    news: el("div", { class: "news", role: "status" }),
    voice: el("p", { class: "unseen", role: "status" }),
  };
  const frame = el("div", { class: "frame" }, Object.values(parts));
  fill(root, frame);

  /**
   * @param {Game} game
   * @param {string | null} address where phones join
   */
  return (game, address) => {
    const [call, join] = [game.called.at(-1), game.joining && !game.over ? address : null];
    frame.dataset.kind = game.board ? "board" : "list";
    parts.prepared.hidden = !game.prepared;
    fill(parts.heading, heading(game));
    whenChanged(parts.current, [call, game.called.length, !call && join], () => (call ? drawCall(call) : welcome(join)));
    whenChanged(parts.recent, game.called.slice(-6), () => recentCalls(game));
    parts.recent.dir = direction(game);
    whenChanged(parts.board, [game.name, game.called, game.skipped], () => (game.board ? board(game) : history(game)));
    fill(parts.winners, game.prizes > 1 && winnersOf(game, game.awards));
    whenChanged(parts.goal, [game.figure, game.prizes, game.promise], () => drawGoal(game, game.promise && PROMISE));
    whenChanged(parts.join, call && join, () => (call && join ? invitation(join) : []));
    whenChanged(parts.news, [freshAward(game), game.shouts, game.over], () => news(game));
    whenChanged(parts.voice, announcement(game), () => announcement(game));
  };
}

/** @param {Game} game */
function heading(game) {
  /**
   * @param {string} pattern
   * @param {number} stage
   */
  function chip(pattern, stage) {
    const won = game.prizes === 1 && winnersOf(game, game.awards.filter((award) => award.stage === stage));
    const isCurrent = stage === game.stage && !game.over;
    return el("li", { "aria-current": isCurrent && "step" }, stageName(pattern), won && el("b", {}, ` ✓ ${won}`));
  }
  const isWorthShowing = game.stages.length > 1 || game.awards.length > 0;
  const calls = game.called.length;
  return [
    el("h1", { dir: "auto" }, game.title),
    el("ol", { class: "stages", "aria-label": "Stages" }, isWorthShowing && game.stages.map(chip)),
    el("p", {}, `Game ${game.number} · `, calls > 0 && [el("b", {}, `Call ${calls}`), " · "], `${game.left} left`),
  ];
}

/** @param {string | null} join */
function welcome(join) {
  if (join) return el("div", { class: "welcome" }, invitation(join));
  return el("div", { class: "welcome waiting" }, "Ready");
}

/**
 * The QR code, and its address for those who would rather type it.
 * @param {string} address
 */
export function invitation(address) {
  // The query only makes the browser fetch the picture anew when the address changes.
  const src = `/api/screen/join.svg?${encodeURIComponent(address)}`;
  const caption = el("p", {}, el("b", {}, "Scan to play"), address.replace("http://", ""));
  return [el("img", { src, alt: "QR code for joining" }), caption];
}

/** @param {Game} game */
function board({ board, called, skipped }) {
  const calledBalls = new Set(called.map((call) => call.ball));
  /** @param {import("./types.js").WrittenBall} ball */
  function cell(ball) {
    const state = calledBalls.has(ball) ? "called" : skipped.includes(ball) && "skipped";
    const attributes = { class: state, "aria-current": ball === called.at(-1)?.ball && "true" };
    return el("td", attributes, ball, state && el("span", { class: "unseen" }, ` ${state}`));
  }
  const rows = (board ?? []).map(({ letter, colour, balls }) =>
    el("tr", { "data-colour": colour }, letter && el("th", { scope: "row" }, letter), balls.map(cell)),
  );
  const table = el("table", { "aria-label": "The board" }, el("tbody", {}, rows));
  table.style.setProperty("--rows", `${rows.length}`);
  table.style.setProperty("--columns", `${rows[0].cells.length}`);
  table.style.setProperty("--digits", `${Math.max(2, `${board?.at(-1)?.balls.at(-1)}`.length)}`);
  return table;
}

/** @param {Game} game */
function history(game) {
  const box = fitted(el("ol", { class: "history", dir: direction(game), "aria-label": "Calls so far" }, allCalls(game)));
  // More than fit at the smallest size can be scrolled to.
  box.tabIndex = 0;
  return box;
}

/** @param {Game} game */
function news(game) {
  const award = freshAward(game);
  if (game.shouts.length > 0) {
    const [first, ...others] = game.shouts;
    const who = holder(game, first) + (others.length > 0 ? ` and ${counted(others.length, "other")}` : "");
    return [el("strong", {}, "Bingo?"), el("p", {}, el("b", {}, who), "The caller is checking.")];
  }
  if (!award) return [];
  const reasons = award.reasons.slice(0, MOST_REASONS).map((reason) => el("span", {}, reason));
  return [el("strong", {}, "Bingo!"), el("p", {}, el("b", { class: award.winners.length > 2 && "many" }, winnersOf(game, [award])), reasons)];
}
