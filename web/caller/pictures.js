// The pictures of a picture game. Each file goes up alone, and comes back small enough to keep here.

import { byId, counted, el, fill, sentence } from "../shared/dom.js";
import { keepIfSmall, recall } from "../shared/memory.js";
import { addressOf } from "../shared/picture.js";
import { request } from "./desk.js";

/** @import { SentPicture } from "../shared/types.js" */

const chooser = byId("picture-files", HTMLInputElement);
const list = byId("picture-list", HTMLElement);
const status = byId("picture-status", HTMLElement);
const trouble = byId("picture-trouble", HTMLElement);
const clear = byId("clear-pictures", HTMLButtonElement);

/** @type {Map<SentPicture, HTMLElement>} each with its place in the list */
const shown = new Map();
/** @type {File[]} the first is on its way */
const waiting = [];

export const pictures = () => [...shown.keys()];
export const arePicturesComing = () => waiting.length > 0;

/** @param {SentPicture[]} others in place of all that there are */
export function setPictures(others) {
  pictures().forEach(remove);
  others.forEach(add);
  fill(trouble);
  changed();
}

/** @param {SentPicture} picture */
function add(picture) {
  // A file that is given again is a better version of it, or a slip of the hand.
  pictures().filter(({ file }) => file === picture.file).forEach(remove);
  const button = el("button", { type: "button", "aria-label": `Remove ${picture.file}` }, "×");
  button.onclick = () => {
    remove(picture);
    changed();
  };
  shown.set(picture, list.appendChild(el("li", {}, el("img", { src: addressOf(picture.url), alt: "" }), el("bdi", {}, picture.name), button)));
}

/** @param {SentPicture} picture */
function remove(picture) {
  URL.revokeObjectURL(shown.get(picture)?.querySelector("img")?.src ?? "");
  shown.get(picture)?.remove();
  shown.delete(picture);
}

function changed() {
  clear.hidden = shown.size === 0;
  fill(status, waiting.length > 0 ? `Reading ${waiting[0].name}; ${waiting.length - 1} to go…` : shown.size > 0 && counted(shown.size, "picture"));
  if (waiting.length === 0) keepIfSmall("pictures", pictures());
  list.dispatchEvent(new Event("reread", { bubbles: true }));
}

/** @param {File[]} files */
export async function takePictures(files) {
  const isBusy = arePicturesComing();
  waiting.push(...files);
  if (isBusy) return;
  fill(trouble);
  for (; waiting.length > 0; waiting.shift()) {
    changed();
    const [file] = waiting;
    try {
      const { picture, is_litter } = await request("setup/picture", { name: file.name, file });
      if (picture) add(picture);
      else if (!is_litter) trouble.append(el("p", { class: "notice" }, `Left out, as not a picture: ${file.name}`));
    } catch (error) {
      const text = sentence(error);
      // A file's name keeps its case.
      const named = text.toLowerCase().startsWith(file.name.toLowerCase()) ? file.name + text.slice(file.name.length) : `${file.name}: ${text}`;
      trouble.append(el("p", { class: "notice bad" }, named));
    }
  }
  changed();
}

/**
 * The files that were dropped, and those inside any folder that was.
 * @param {DataTransfer} dropped
 */
export async function filesIn(dropped) {
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = items.map(({ entry, file }) => (entry?.isDirectory ? inFolder(/** @type {FileSystemDirectoryEntry} */ (entry)) : (file ?? [])));
  return (await Promise.all(files)).flat();
}

/** @param {FileSystemDirectoryEntry} folder */
async function inFolder(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A folder comes in batches. A page opened from disk may not read one at all.
  const more = () => /** @type {Promise<FileSystemEntry[]>} */ (new Promise((resolve) => reader.readEntries(resolve, () => resolve([]))));
  for (let batch = await more(); batch.length > 0; batch = await more()) entries.push(...batch);
  const files = /** @type {FileSystemFileEntry[]} */ (entries.filter((entry) => entry.isFile));
  return Promise.all(files.map((entry) => /** @type {Promise<File>} */ (new Promise((resolve, reject) => entry.file(resolve, reject)))));
}

chooser.onchange = () => {
  takePictures([...(chooser.files ?? [])]);
  chooser.value = "";
};
clear.onclick = () => setPictures([]);
setPictures(/** @type {SentPicture[] | null} */ (recall("pictures")) ?? []);
