// A deck's words, colours and pictures.

import { Words } from "./words.js";

/** @import { LookView, WrittenBall } from "./types.js" */

export class Look extends Words {
  #pictures;
  #emoji;
  #colours;

  /**
   * @param {LookView} view
   * @param {(hash: string) => Promise<Blob | undefined>} [fetchPicture] for those that the page was not given
   */
  constructor(view, fetchPicture = async () => undefined) {
    super(view);
    this.fetchPicture = fetchPicture;
    this.#colours = view.colours;
    this.#pictures = new Map(view.pictures);
    this.#emoji = new Map(view.emoji);
    this.isOwn = view.is_own;
    this.logo = view.logo;
    this.captions = view.captions;
    this.freeText = view.free_text ?? this.say("free");
    /** Of a ball that has none of its column's. */
    this.colour = view.colours ? "own" : "blue";
  }

  /** @param {WrittenBall | undefined} ball */
  pictureOf(ball) {
    return this.#pictures.get(`${ball}`);
  }

  /** @param {WrittenBall | undefined} ball its emoji and its name, if it is such as `🐶 dog` */
  emojiOf(ball) {
    return this.#emoji.get(`${ball}`);
  }

  /**
   * Gives an element the deck's language and colour.
   * @template {HTMLElement} Element
   * @param {Element} element
   */
  paint(element) {
    element.lang = this.language;
    element.style.setProperty("--band", this.#colours?.band ?? "initial");
    element.style.setProperty("--on-band", this.#colours?.on_band ?? "initial");
    return element;
  }
}
