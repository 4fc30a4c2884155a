// The marks on a player's cards, kept for each game and shared between tabs.

import { recall, remember } from "../shared/memory.js";

/** Enough for the longest evening: 50 games of six tickets. */
const SHEETS_KEPT = 300;

/** @type {Record<string, number[]>} the latest last; it stands in where the browser keeps nothing */
let sheets = {};

const kept = () => /** @type {typeof sheets | null} */ (recall("sheets")) ?? sheets;

/** @param {string} sheet names a game and a card */
export const marksOn = (sheet) => kept()[sheet] ?? [];

/**
 * @param {string} sheet
 * @param {number[]} cells
 */
export function setMarks(sheet, cells) {
  const others = Object.entries(kept()).filter(([name]) => name !== sheet);
  sheets = Object.fromEntries([...others.slice(1 - SHEETS_KEPT), [sheet, cells]]);
  remember("sheets", sheets);
}
