// The words, clues or pictures on a game's cards.

import { el, fill, sentence } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { Refusal } from "../../shared/refusal.js";
import { request } from "../desk.js";
import { change, gamesOf, ownerOf } from "./evening.js";
import { field } from "./fields.js";

/** @import { Programme, SentPicture } from "../../shared/types.js" */
/** @import { Page, Typed } from "./evening.js" */

/** @type {WeakMap<Page, string[]>} what the reader had to say of each page's list */
export const listWarnings = new WeakMap();

/**
 * What was typed or, for a saved evening, what would have been.
 * @param {Page} page
 * @returns {Typed | undefined}
 */
export function typedOf({ typed, list }) {
  if (typed || !list) return typed;
  const source = list[0]?.picture ? "pictures" : list[0]?.clues ? "clues" : "words";
  const lines = list.flatMap(({ ball, clues }) => clues?.map((clue) => `${clue}\t${ball}`) ?? `${ball}`);
  return { source, text: source === "pictures" ? "" : lines.join("\n"), isUnread: false };
}

/**
 * Has the app read each list that has been typed in since it was last read.
 * @param {Programme} programme
 * @param {AbortSignal} [signal]
 * @throws {Refusal}
 */
export async function readLists(programme, signal) {
  for (const [at, game] of gamesOf(programme).entries()) {
    const { typed } = game.page;
    if (!typed?.isUnread || ownerOf(programme, game) !== game) continue;
    const { list, warnings } = await request("setup/evening/list", { ...typed, pictures: [] }, signal).catch((error) => {
      throw error instanceof Refusal ? new Refusal(say("list-fault", { game: at + 1, fault: error.message }), error.kind) : error;
    });
    if (game.page.typed !== typed) continue;
    [game.page.list, typed.isUnread] = [list, false];
    listWarnings.set(game.page, warnings.map(({ message }) => message));
  }
}

/** @type {(page: Page, typed: Typed) => HTMLElement} */
export function listField(page, { source, text }) {
  if (source === "pictures") return picturesField(page);
  const area = el("textarea", { rows: 5, dir: "auto" }, text);
  area.oninput = () => change(page, { typed: { source, text: area.value, isUnread: true } });
  return el("div", { class: "whole" }, field(say(source === "words" ? "type-words" : "type-clues"), area));
}

/** @param {Page} page */
function picturesField(page) {
  const chooser = el("input", { type: "file", accept: "image/png,image/jpeg,image/webp,image/gif", multiple: true });
  const names = () => page.list?.length && `${say("stock-pictures", { count: page.list.length })}: ${page.list.map(({ ball }) => ball).join(", ")}`;
  const status = el("small", { role: "status" }, names() || say("pictures-named"));
  chooser.onchange = async () => {
    const files = [...(chooser.files ?? [])];
    /** @type {SentPicture[]} */
    const pictures = [];
    chooser.setCustomValidity(say("lacks-time"));
    try {
      for (const [at, file] of files.entries()) {
        fill(status, say("pictures-reading", { file: file.name, count: files.length - at - 1 }));
        const { picture, is_litter } = await request("setup/picture", { name: file.name, file, others: files.map(({ name }) => name) });
        if (picture) pictures.push(picture);
        else if (!is_litter) throw new Refusal(say("picture-refused", { file: file.name }), "bad");
      }
      const { list, warnings } = await request("setup/evening/list", { source: "pictures", text: "", pictures });
      listWarnings.set(page, warnings.map(({ message }) => message));
      change(page, { list });
      fill(status, names());
    } catch (error) {
      fill(status, el("span", { class: "notice bad" }, sentence(error)));
    }
    chooser.setCustomValidity("");
    chooser.value = "";
  };
  return el("div", { class: "whole" }, field(say("holds-pictures"), chooser), status);
}
