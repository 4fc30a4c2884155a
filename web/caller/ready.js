// The ready-made games. Each fills in Set up, where it can be changed like any other.

import { el, fill, part } from "../shared/dom.js";
import { say, words } from "../shared/language.js";
import { complain, request } from "./desk.js";
import { change, plan, replacePlan, watchPlan } from "./plan.js";
import { drawSamples } from "./samples.js";

/** @import { Plan, ReadyGame, Shelf } from "../shared/types.js" */

/** @type {{ game: string, samples: string[], has: Partial<Plan> }[]} */
const NUMBER_GAMES = [
  { game: "75", samples: ["7", "23", "41", "58"], has: {} },
  { game: "90", samples: ["22", "", "", "90"], has: { nicknames: "traditional" } },
  { game: "tambola", samples: ["", "36", "5", ""], has: {} },
  { game: "tombola", samples: ["1", "", "", "48"], has: {} },
];
/** @type {ReadyGame["subject"][]} */
const SUBJECTS = ["pictures", "reading", "sums", "places"];

/** @type {Map<string, Promise<Shelf>>} */
const shelves = new Map();

/**
 * The lists in a language, or else in that which new cards get.
 * @param {string | null} [language]
 */
function shelfIn(language) {
  const key = language ?? `usual in ${words.language}`;
  const shelf = shelves.get(key) ?? request("setup/lists", { language });
  shelves.set(key, shelf);
  shelf.catch(() => shelves.delete(key));
  return shelf;
}

export async function showReady() {
  const shelf = await shelfIn().catch(complain);
  if (!shelf) return;
  const numbers = NUMBER_GAMES.map(({ game, samples, has }) =>
    tile(say(`game-${game}`), samples, () => take({ source: "numbers", game, title: "Bingo", ...(shelf.language === "en" && has) })),
  );
  const shelved = SUBJECTS.map((subject) => {
    const tiles = shelf.lists.filter((list) => list.subject === subject).map((list) => tile(list.title, list.samples, () => take({ game: "auto", ...partOf(list) })));
    return drawShelf(subject, tiles);
  });
  fill(part("shelves"), shelved[0], drawShelf("numbers", numbers), shelved.slice(1));
}

/** @type {(subject: string, tiles: HTMLElement[]) => HTMLElement} */
function drawShelf(subject, tiles) {
  return el("div", { class: "shelf", "data-subject": subject }, el("h3", {}, say(`subject-${subject}`)), el("ul", {}, tiles.map((tile) => el("li", {}, tile))));
}

/** @type {(title: string, samples: string[], onclick: () => unknown) => HTMLElement} */
const tile = (title, samples, onclick) => el("button", { onclick }, drawSamples(samples), title);

/** @param {ReadyGame} list */
const partOf = ({ name, title, source, text, reading }) => ({ title, source, text, reading, ready: name });

/**
 * Of the last game it keeps what is the organiser's own: how many play, the logo and the colour.
 * @param {Parameters<typeof change>[0]} game
 */
function take(game) {
  const { logo, colour, theme } = plan.look;
  const blank = { text: "", file: null, file_name: "", reading: {}, pictures: [], prizes: [], settle: null, seed: null, nicknames: null, strips: false, no_free: false };
  return replacePlan({ ...blank, draw: "computer", look: { logo, colour, theme: theme ?? "bright" }, from: null, ...game });
}

/** A list that has not been edited follows the cards' language. */
export async function followLanguage() {
  const [usual, shelf] = await Promise.all([shelfIn(), shelfIn(plan.look.language)]).catch(() => []);
  if (usual) fill(part("usual-language"), say("language-usual", { language: usual.language_name }));
  const list = shelf?.lists.find(({ name }) => name === plan.ready);
  if (!list || list.text === plan.text) return;
  const shown = (await Promise.all(shelves.values())).flatMap(({ lists }) => lists);
  const isTitled = shown.some(({ name, title }) => name === plan.ready && title === plan.title);
  if (plan.ready === list.name) change({ ...partOf(list), title: isTitled ? list.title : plan.title, isUnused: false });
}

watchPlan(followLanguage);
