// A list's first rows, with our reading marked. A click on the table reads it otherwise.

import { byId, el, whenChanged } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { request } from "./desk.js";
import { asked, change, plan } from "./plan.js";

/** @import { ListTable, Reading } from "../shared/types.js" */

const home = byId("list-table", HTMLElement);

/** @param {AbortSignal} signal */
export async function refreshTable(signal) {
  const isList = (plan.source === "words" || plan.source === "clues") && !plan.ready && (plan.file || plan.text.trim());
  // The preview is asked too, and tells of any trouble.
  const table = isList ? await request("setup/table", asked(), signal).catch(() => null) : null;
  if (signal.aborted) return;
  const focused = home.contains(document.activeElement) && document.activeElement?.id;
  const scrolled = home.querySelector(".cells")?.scrollLeft ?? 0;
  whenChanged(home, [table, plan.source, plan.reading.column], () => table && [drawSheets(table), ...(table.rows.length > 0 ? drawRows(table) : [])]);
  home.querySelector(".cells")?.scrollTo(scrolled, 0);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Reading} changes */
const read = (changes) => change({ reading: { ...plan.reading, ...changes } });

/** @type {(id: string, text: string, label: string, isOn: boolean, onclick: () => void) => HTMLElement} */
const toggle = (id, text, label, isOn, onclick) => el("button", { type: "button", id: `point-${id}`, "aria-label": label, "aria-pressed": `${isOn}`, onclick }, text);

/** @param {ListTable} table */
function drawSheets({ sheets, sheet }) {
  const turnTo = (/** @type {string} */ name) => change({ reading: { sheet: name } });
  return sheets.length > 1 && el("p", { class: "row" }, say("read-sheet"), sheets.map((name, at) => toggle(`sheet-${at}`, name, say("table-sheet", { name }), name === sheet, () => turnTo(name))));
}

/** @param {ListTable} table */
function drawRows(table) {
  const { rows, header, clues, entries, more_rows } = table;
  const columns = Array.from({ length: Math.max(...rows.map(([, cells]) => cells.length)) }, (_, column) => column);
  const isAll = plan.reading.column === "all";
  const role = (/** @type {number} */ column) => (clues.includes(column) ? "clue" : (isAll || entries.includes(column)) && "entry");
  const drawRow = (/** @type {ListTable["rows"][number]} */ [line, cells]) => {
    const point = () => read(line === header ? { header: false, header_line: null, column: numbered(table) } : { header: null, header_line: line, column: numbered(table) });
    const place = header !== null && line <= header && (line === header ? "header" : "above");
    const button = toggle(`row-${line}`, line === header ? say("table-header") : `${line + 1}`, say("table-is-header", { row: line + 1 }), line === header, point);
    return el("tr", { class: place }, el("th", { scope: "row" }, button), columns.map((column) => el("td", { class: role(column), dir: "auto" }, cells[column])));
  };
  const top = el("tr", {}, el("td"), columns.map((column) => el("th", { scope: "col" }, (plan.source === "clues" ? clueButtons : wordButtons)(table, column))));
  const hint = [say("table-advice"), " ", more_rows > 0 && say("table-more", { count: more_rows })];
  return [el("div", { class: "cells" }, el("table", { "aria-label": say("table") }, el("thead", {}, top), el("tbody", {}, rows.map(drawRow)))), el("small", {}, hint)];
}

/**
 * The columns that were chosen, by number, since their names go with the header.
 * @param {ListTable} table
 */
function numbered({ clues, entries }) {
  const { column } = plan.reading;
  return column && entries.length > 0 ? [...clues, ...entries].map((at) => at + 1).join(clues.length > 0 ? "," : "+") : column;
}

/**
 * Chooses columns, and keeps the header that is shown.
 * @param {ListTable} table
 * @param {number[]} columns
 * @param {string} between
 */
function choose({ header }, columns, between) {
  read({ column: columns.map((column) => column + 1).join(between), header_line: header });
}

/** @type {(table: ListTable, column: number) => (HTMLElement | false)[]} */
function wordButtons(table, column) {
  const isUsed = table.entries.includes(column);
  return [
    toggle(`use-${column}`, say("table-use"), say("table-use-column", { column: column + 1 }), isUsed, () => choose(table, [column], "+")),
    table.entries.length > 0 && !isUsed && el("button", { type: "button", "aria-label": say("table-join-column", { column: column + 1 }), onclick: () => choose(table, [...table.entries, column], "+") }, say("table-join")),
  ];
}

/** @type {(table: ListTable, column: number) => HTMLElement[]} */
function clueButtons(table, column) {
  const now = [table.clues[0], table.entries[0]];
  return [say("table-clue"), say("table-answer")].map((text, role) => {
    // The other role keeps its column. It swaps if that is this one, and failing both takes a neighbour.
    const other = [now[1 - role], now[role], column + 1 - 2 * role, column + 1, column - 1].find((at) => at !== column && table.rows.some(([, cells]) => cells[at])) ?? column;
    const isOn = (role === 0 ? table.clues : table.entries).includes(column);
    return toggle(`role-${role}-${column}`, text, say("table-role", { role: text, column: column + 1 }), isOn, () => choose(table, role === 0 ? [column, other] : [other, column], ","));
  });
}
