// The pictures of a picture game. Each file goes up alone, and comes back small enough to keep here.

import { byId, el, fill, sentence } from "../shared/dom.js";
import { onWords, say } from "../shared/language.js";
import { addressOf } from "../shared/picture.js";
import { Refusal } from "../shared/refusal.js";
import { request } from "./desk.js";
import { change, plan, watchPlan } from "./plan.js";

/** @import { SentPicture } from "../shared/types.js" */

const chooser = byId("picture-files", HTMLInputElement);
const list = byId("picture-list", HTMLElement);
const status = byId("picture-status", HTMLElement);
const trouble = byId("picture-trouble", HTMLElement);
const clear = byId("clear-pictures", HTMLButtonElement);

/** @type {(picture: SentPicture) => string} what stays the same when it is renamed */
const keyOf = ({ file, url }) => `${file}\n${url}`;
/** @type {Map<string, HTMLElement>} each picture's place in the list */
const shown = new Map();
/** @type {File[]} the first is on its way */
const waiting = [];

export const arePicturesComing = () => waiting.length > 0;

function show() {
  for (const [key, item] of shown) {
    if (plan.pictures.some((picture) => keyOf(picture) === key)) continue;
    URL.revokeObjectURL(item.querySelector("img")?.src ?? "");
    item.remove();
    shown.delete(key);
  }
  for (const picture of plan.pictures) {
    const item = shown.get(keyOf(picture)) ?? list.appendChild(drawItem(picture));
    const name = /** @type {HTMLInputElement} */ (item.querySelector("input"));
    name.ariaLabel = say("picture-name", { file: picture.file });
    item.querySelector("button")?.setAttribute("aria-label", say("picture-remove", { file: picture.file }));
    if (name.value !== picture.name) name.value = picture.name;
    shown.set(keyOf(picture), item);
  }
  clear.hidden = shown.size === 0;
  fill(status, waiting.length > 0 ? say("pictures-reading", { file: waiting[0].name, count: waiting.length - 1 }) : shown.size > 0 && say("stock-pictures", { count: shown.size }));
}

/** @param {SentPicture} picture */
function drawItem({ file, url }) {
  const name = el("input", { dir: "auto", maxlength: 200 });
  name.oninput = () => change({ pictures: plan.pictures.map((other) => (other.file === file ? { ...other, name: name.value } : other)) }, true);
  const remove = () => change({ pictures: plan.pictures.filter((other) => other.file !== file) });
  return el("li", {}, el("img", { src: addressOf(url), alt: "" }), name, el("button", { type: "button", onclick: remove }, "×"));
}

/** @param {File[]} files */
export async function takePictures(files) {
  const isBusy = arePicturesComing();
  waiting.push(...files);
  if (isBusy) return;
  fill(trouble);
  for (; waiting.length > 0; waiting.shift()) {
    change({});
    const [file] = waiting;
    try {
      const others = [...plan.pictures.map(({ file }) => file), ...waiting.map(({ name }) => name)];
      const { picture, is_litter } = await request("setup/picture", { name: file.name, file, others });
      // A file that is given again is a better version of it, or a slip of the hand.
      const earlier = plan.pictures.find(({ file }) => file === picture?.file);
      if (picture) change({ pictures: [...plan.pictures.filter((other) => other !== earlier), { ...picture, name: earlier?.name ?? picture.name }] });
      else if (!is_litter) trouble.append(el("p", { class: "notice" }, say("picture-left-out", { file: file.name })));
    } catch (error) {
      const text = sentence(error);
      // A file's name keeps its case.
      const named = text.toLowerCase().startsWith(file.name.toLowerCase()) ? file.name + text.slice(file.name.length) : `${file.name}: ${text}`;
      trouble.append(el("p", { class: "notice bad" }, named));
    }
  }
  change({});
}

/**
 * The files that were dropped, and those inside any folder that was.
 * @param {DataTransfer} dropped
 * @throws {Refusal}
 */
export async function filesIn(dropped) {
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files = items.map(({ entry, file }) => (entry?.isDirectory ? inFolder(/** @type {FileSystemDirectoryEntry} */ (entry)) : (file ?? [])));
  return (await Promise.all(files)).flat();
}

/** @param {FileSystemDirectoryEntry} folder */
async function inFolder(folder) {
  /** @type {(id: string) => Refusal} */
  const refusal = (id) => new Refusal(say(id, { folder: folder.name }), "bad");
  const reader = folder.createReader();
  /** @type {File[]} */
  const files = [];
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  /** @type {(entry: FileSystemEntry) => Promise<File>} */
  const fileOf = (entry) => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
  try {
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      files.push(...(await Promise.all(batch.filter((entry) => entry.isFile).map(fileOf))));
    }
  } catch {
    // Chromium lets no page that was opened from disk read a folder.
    throw refusal("folder-unreadable");
  }
  if (files.length === 0) throw refusal("folder-empty");
  return files;
}

chooser.onchange = () => {
  takePictures([...(chooser.files ?? [])]);
  chooser.value = "";
};
clear.onclick = () => change({ pictures: [] });
watchPlan(show);
onWords(show);
show();
