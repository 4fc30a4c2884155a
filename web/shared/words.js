// The words in which a page is read: the organiser's on her pages, and the deck's on the players'.

import { forgetDrawn } from "./dom.js";

/** @import { WordsView } from "./types.js" */

/** From this count on, the forms of a phrase repeat by the hundred. */
const COUNTS = 200;
/** The attribute that each `data-say-…` fills in. */
const SAID_ATTRIBUTES = { label: "aria-label", placeholder: "placeholder" };

/** @param {string} tag such as `es-MX` or `es_MX` */
export const languageOf = (tag) => tag.split(/[-_]/)[0];

export class Words {
  #phrases;

  /** @param {WordsView} view */
  constructor({ language, phrases }) {
    this.#phrases = phrases;
    this.language = language;
    /** For dates and names, with the browser's region if it is of this language. */
    this.locale = languageOf(navigator.language) === language ? navigator.language : language;
  }

  /**
   * A message of the catalogue, with these values in its blanks.
   * @type {(id: string, values?: Record<string, string | number>) => string}
   */
  say(id, values) {
    return this.parts(id, values).join("");
  }

  /**
   * The same in parts, for values that are elements.
   * @param {string} id
   * @param {Record<string, string | number | Node>} [values]
   */
  parts(id, values = {}) {
    const { forms, by_count } = this.#phrases[id] ?? { forms: [[]], by_count: [] };
    const count = Number(values.count ?? 0);
    const form = forms[by_count[count < COUNTS ? count : 100 + (count % 100)] ?? 0];
    return form.map((part, at) => (at % 2 === 0 ? part : part === "count" ? this.grouped(count) : values[part]));
  }

  /** @type {(number: number) => string} */
  grouped(number) {
    return number.toLocaleString("en").split(",").join(this.#phrases["digit-separator"]?.forms[0].join(""));
  }

  /** @param {number} seconds since 1970 */
  dateAndTime(seconds) {
    return new Date(seconds * 1000).toLocaleString(this.locale, { dateStyle: "medium", timeStyle: "short" });
  }
}

export let words = new Words({ language: "en", phrases: {} });
/** @type {(() => void)[]} */
const listeners = [];

/** @type {Words["say"]} */
export const say = (id, values) => words.say(id, values);

/** @param {() => void} listener draws anew what the page's HTML does not name */
export function onWords(listener) {
  listeners.push(listener);
}

/** @param {Words} next */
export function turnToWords(next) {
  words = next;
  document.documentElement.lang = next.language;
  reword(document);
  forgetDrawn();
  listeners.forEach((listener) => listener());
}

/**
 * Fills in the messages that the HTML names. Each is its element's first text.
 * @template {ParentNode} Root
 * @param {Root} root
 */
export function reword(root) {
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-say]"))) {
    const said = say(`${element.dataset.say}`, element instanceof HTMLOptionElement ? { count: element.value } : undefined);
    const text = [...element.childNodes].find((node) => node instanceof Text);
    if (text) text.textContent = said;
    else if (element.firstElementChild?.matches("[type=checkbox], [type=radio]")) element.append(said);
    else element.prepend(said);
  }
  for (const [kind, attribute] of Object.entries(SAID_ATTRIBUTES)) {
    for (const element of root.querySelectorAll(`[data-say-${kind}]`)) element.setAttribute(attribute, say(`${element.getAttribute(`data-say-${kind}`)}`));
  }
  return root;
}
