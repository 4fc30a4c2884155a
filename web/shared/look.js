// A deck's words, colours and pictures. A page asks for those of the open game once, and not with each call.

import { askPatiently } from "./api.js";
import { forgetDrawn } from "./dom.js";
import { host } from "./host.js";
import { Words, turnToWords, words } from "./words.js";

/** @import { Host } from "./host.js" */
/** @import { LookView, WrittenBall } from "./types.js" */

export class Look extends Words {
  #pictures;
  #emoji;
  #colours;

  /** @param {LookView} view */
  constructor(view) {
    super(view);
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

/** That of the open game. */
export let look = new Look({ language: "en", phrases: {}, is_own: false, colours: null, logo: null, free_text: null, captions: true, pictures: [], emoji: [] });
/** @type {string | null | undefined} the name of that look */
let dressedFor;
/** @type {Promise<unknown>} */
let dressing = Promise.resolve();

/** @type {Look["say"]} in the players' language, whoever reads the page */
export const say = (id, values) => look.say(id, values);

/**
 * Waits until the page has the look of this game. Those who wait go on in the order in which they came.
 * @param {{ look: string } | null} game
 */
export function dress(game) {
  const dressed = dressing.then(async () => {
    if (dressedFor === (game?.look ?? null)) return;
    const answer = await askPatiently("screen/look", {});
    [look, dressedFor] = [new Look(answer.look), answer.name];
    forgetDrawn();
  });
  dressing = dressed.catch(() => {});
  return dressed;
}

/**
 * Follows the game, for a page that only shows it, and so is all in the players' language.
 * @type {Host["follow"]}
 */
export function follow(show, link) {
  host.follow(async (screen) => {
    await dress(screen.game);
    if (words !== look) turnToWords(look);
    look.paint(document.documentElement);
    show(screen);
  }, link);
}
