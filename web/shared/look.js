// The look of the open game. A page asks for it once, and not with each call.

import { askPatiently } from "./api.js";
import { Look } from "./deck-look.js";
import { forgetDrawn } from "./dom.js";
import { host } from "./host.js";
import { turnToWords, words } from "./words.js";

/** @import { Host } from "./host.js" */

export let look = new Look({ language: "en", phrases: {}, is_own: false, colours: null, logo: null, free_text: null, captions: true, pictures: [], emoji: [] });
/** @type {string | null | undefined} the name of that look */
let dressedFor;
/** @type {Promise<unknown>} */
let dressing = Promise.resolve();

/** @type {Look["say"]} in the players' language, whoever reads the page */
export const say = (id, values) => look.say(id, values);

/** @type {Look["fetchPicture"]} it fails if the game has changed meanwhile */
const fetchPicture = (hash) => askPatiently("screen/picture", { hash }).then(({ file }) => file, () => undefined);

/**
 * Waits until the page has the look of this game. Those who wait go on in the order in which they came.
 * @param {{ look: string } | null} game
 */
export function dress(game) {
  const dressed = dressing.then(async () => {
    if (dressedFor === (game?.look ?? null)) return;
    const answer = await askPatiently("screen/look", {});
    [look, dressedFor] = [new Look(answer.look, fetchPicture), answer.name];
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
