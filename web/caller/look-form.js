// The part of the set-up form that makes the cards one's own: a language, a logo, a colour and words.

import { tell } from "../shared/contact.js";
import { byId, el, fill, sentence } from "../shared/dom.js";
import { fieldsOf } from "../shared/forms.js";
import { Look } from "../shared/look.js";
import { keepIfSmall, recall } from "../shared/memory.js";
import { addressOf } from "../shared/picture.js";
import { request, save } from "./desk.js";

/** @import { StoredLook } from "../shared/types.js" */
/** @typedef {"logo" | "catalogue"} Kind */

const form = byId("plan", HTMLFormElement);
const fields = fieldsOf(form);
const languages = byId("language", HTMLSelectElement);
const trouble = byId("look-trouble", HTMLElement);

/** @type {Partial<Record<Kind, string | null>>} the files as the app has read them */
let files = recall("look") ?? {};
/** @type {Promise<Look> | undefined} */
let english;

/** The words of Set up's own form. The answer also names the usual language. */
export function setupLook() {
  english ??= request("setup/languages", {}).then(({ usual, english }) => {
    languages.options[0].text = `Default: ${usual}`;
    return new Look(english);
  });
  english.catch(() => (english = undefined));
  return english;
}

/** @returns {StoredLook} */
export function readLook() {
  const isOwn = languages.value === "own";
  return {
    language: (!isOwn && languages.value) || null,
    catalogue: isOwn ? files.catalogue : null,
    logo: files.logo,
    colour: fields.coloured.checked ? fields.colour.value : null,
    free_text: fields.freeText.value || null,
    heading: fields.letters.value || null,
    captions: fields.source.value === "pictures" ? fields.captions.value === "yes" : null,
  };
}

/** @param {StoredLook} look that of a saved game */
export function adoptLook({ language, catalogue, logo, colour, free_text, heading, captions }) {
  languages.value = catalogue ? "own" : (language ?? "");
  fields.coloured.checked = Boolean(colour);
  fields.colour.value = colour ?? fields.colour.value;
  // An empty field means the usual words, so a space stands for none.
  [fields.freeText.value, fields.letters.value] = [free_text, heading].map((text) => (text === "" ? " " : (text ?? "")));
  fields.captions.value = captions === false ? "no" : "yes";
  setFiles({ logo, catalogue });
}

export const lacksCatalogue = () => languages.value === "own" && !files.catalogue;

/** @param {typeof files} changed */
function setFiles(changed) {
  files = { ...files, ...changed };
  keepIfSmall("look", files);
  const shown = byId("logo-chosen", HTMLElement);
  shown.hidden = !files.logo;
  URL.revokeObjectURL(shown.querySelector("img")?.src ?? "");
  fill(byId("logo-shown", HTMLElement), files.logo && el("img", { class: "logo", src: addressOf(files.logo), alt: "Your logo" }));
  fill(byId("catalogue-shown", HTMLElement), files.catalogue && "Your catalogue has been read.");
  form.dispatchEvent(new Event("reread"));
}

for (const kind of /** @type {Kind[]} */ (["logo", "catalogue"])) {
  const chooser = byId(`${kind}-file`, HTMLInputElement);
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      const { value, warnings } = await request(`setup/${kind}`, { name: file.name, file });
      fill(trouble, warnings.map((warning) => el("p", { class: "notice" }, sentence(warning))));
      setFiles({ [kind]: value });
    } catch (error) {
      complain(error);
    }
    chooser.value = "";
  };
}

/** @param {unknown} error */
function complain(error) {
  tell(trouble, error, (text) => el("p", { class: "notice bad" }, text));
}

byId("drop-logo", HTMLButtonElement).onclick = () => setFiles({ logo: null });
byId("download-catalogue", HTMLButtonElement).onclick = () => save("english.ftl", "setup/english.ftl", {}).catch(complain);
fields.colour.addEventListener("input", () => (fields.coloured.checked = true));
setFiles({});
