// Calls, as every page words and draws them.

import { el } from "./dom.js";
import { fitted } from "./fit.js";
import { look, say } from "./look.js";
import { drawPicture } from "./picture.js";

/** @import { Called, GameView as Game } from "./types.js" */

const RECENT = 5;

/**
 * What the caller reads out: `B 12`, a word, or a clue. A call that is hidden is a question mark.
 * @param {Called} call
 */
export function spoken(call) {
  return call.clue ?? (call.letter ? `${call.letter} ${call.ball}` : `${call.ball ?? "?"}`);
}

/**
 * The same for a voice: after its nickname, and without an emoji, which would be named twice.
 * @param {Called} call
 */
export function voiced(call) {
  return call.clue ?? [call.nickname, look.emojiOf(call.ball)?.[1] ?? spoken(call)].filter(Boolean).join(", ");
}

/** @param {Called} [call] */
export function drawNickname(call) {
  return call?.nickname && el("p", { class: "nickname" }, fitted(call.nickname));
}

/**
 * The latest call, for a screen reader.
 * @param {Game} game
 */
export function announcement({ called }) {
  const call = called.at(-1);
  if (!call) return "";
  const answer = call.clue && call.ball !== undefined ? ` ${say("heard-answer", { ball: call.ball })}` : "";
  return say("heard-call", { call: called.length, ball: voiced(call) }) + answer;
}

/**
 * A number as a ball; a word, a picture or a clue as a slip.
 * @param {Called} call
 */
export function drawCall(call) {
  if (call.clue === undefined && typeof call.ball === "number") {
    const face = el("span", { class: "face" }, call.letter && el("i", {}, call.letter), el("b", {}, fitted(call.ball)));
    return el("div", { class: "ball", "data-colour": call.colour ?? look.colour }, face);
  }
  const picture = !call.clue && drawPicture(call.ball, look);
  if (picture) return el("div", { class: "slip" }, picture);
  const answer = call.clue && call.ball !== undefined && el("b", { class: "answer" }, fitted(call.ball));
  return el("div", { class: "slip" }, el("b", {}, fitted(spoken(call))), answer);
}

/**
 * The five calls before the current one, latest first.
 * @param {Game} game
 */
export function recentCalls({ called }) {
  return called.slice(-RECENT - 1, -1).reverse().map((call) => el("li", {}, drawCall(call)));
}

/**
 * Every call as an item of a list, latest first.
 * @param {Game} game
 */
export function allCalls({ called }) {
  /** @param {Called} call */
  const answer = (call) => call.clue && call.ball !== undefined && el("b", { dir: "auto" }, call.ball);
  return called.map((call) => el("li", { dir: "auto" }, (!call.clue && drawPicture(call.ball, look)) || spoken(call), answer(call))).reverse();
}

/**
 * Which way a list of these calls runs.
 * @param {Game} game
 */
export function direction({ called }) {
  return el("p", { dir: "auto" }, called.map(spoken).join(" ")).matches(":dir(rtl)") ? "rtl" : "ltr";
}
