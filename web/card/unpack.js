// Reading a link, which anybody may have written. What passes is text, plain colours and small numbers.

import { LANGUAGES, LARGEST_LINK } from "../shared/routes.js";

/** @import { HandoutView } from "../shared/types.js" */
/** @typedef {(value: any) => boolean} Check */

/** No deck passes these. They keep a short link from costing a long time to draw. */
const [MOST_CELLS, MOST_PRIZES, MOST_ON_A_PAGE, MOST_IN_A_PHRASE, LONGEST_FREE_TEXT] = [1000, 20, 6, 50, 400];

/** @type {Check} */
const text = (value) => typeof value === "string";
/** @type {Check} */
const count = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {Check} */
const colour = (value) => text(value) && /^#[\da-f]{6}$/i.test(value);
/** @type {(...values: unknown[]) => Check} */
const among = (...values) => (value) => values.includes(value);
const flag = among(true, false);
/** @type {(check: Check) => Check} */
const maybe = (check) => (value) => value === null || check(value);
/** @type {(check: Check, fewest?: number, most?: number) => Check} */
const list = (check, fewest = 0, most = MOST_CELLS) => (value) => Array.isArray(value) && value.length >= fewest && value.length <= most && value.every(check);
/** @type {(check: (value: any, name: string) => boolean) => Check} */
const table = (check) => (value) => value instanceof Object && Object.entries(value).every(([name, entry]) => check(entry, name));
/** @type {(fields: Record<string, Check>) => Check} these, and no others */
const record = (fields) => (value) => value instanceof Object && Object.keys(value).length === Object.keys(fields).length && Object.entries(fields).every(([name, check]) => check(value[name]));
const none = list(text, 0, 0);

/** @type {(grid: { layers: number, rows: number, columns: number }) => number} */
const cellsOf = ({ layers, rows, columns }) => layers * rows * columns;
/** @type {(fields: Record<string, Check>) => Check} */
const grid = (fields) => (value) => record({ layers: count, rows: count, columns: count, ...fields })(value) && cellsOf(value) > 0 && cellsOf(value) <= MOST_CELLS;

const goal = record({ name: text, places: count, worth: maybe(text), figure: grid({ goal: text, ways: list(list(count), 1) }) });
const game = record({ number: count, heading: text, page: maybe(count), prizes: list(goal, 0, MOST_PRIZES), settle: among("countback", "share", "lots") });
const columnInks = record({ head: colour, on_head: colour, ground: colour, edge: colour });
const inks = record({ ink: colour, panel: colour, empty: colour, is_tiled: flag, columns: list(columnInks, 1), slant: among(0, 1) });
// What stands in for a ball is about as long as its name, so that many cells cannot multiply one long text.
const syllables = table((hyphenated, ball) => text(hyphenated) && hyphenated.length <= 2 * ball.length);
/** @type {Check} */
const emoji = (value) => Array.isArray(value) && text(value[0]) && list(text, 2, 2)(value[1]) && value[1].join("").length <= value[0].length;
const freeText = maybe((value) => text(value) && value.length <= LONGEST_FREE_TEXT);
const face = grid({ headings: list(text), colours: list(text), inks, gaps: flag, strips: among("joined", "rows", "columns"), syllables });
const decor = record({ colours: maybe(record({ band: colour, on_band: colour })), logo: among(null), free_text: freeText, captions: flag, pictures: none, emoji: list(emoji, 0, Infinity) });
const card = record({ id: text, cells: list(maybe((ball) => text(ball) || count(ball))) });
const isHandout = record({
  format: among(1),
  title: text,
  code: text,
  language: text,
  phrases: maybe(table(record({ forms: list(list(text, 0, MOST_IN_A_PHRASE), 1), by_count: list(count) }))),
  are_books: flag,
  games: list(game, 1),
  pages: list(record({ decor, face }), 1),
  players: list(record({ id: text, pages: list(list(card, 1, MOST_ON_A_PAGE)) }), 1, 1),
  files: none,
});

/** @param {HandoutView} handout */
function fitsTogether({ language, phrases, games, pages, players: [player] }) {
  const isDealt = (/** @type {number} */ page) => pages[page] && player.pages[page]?.every(({ cells }) => cells.length === cellsOf(pages[page].face));
  return (phrases || Object.hasOwn(LANGUAGES, language)) && games.every(({ page, prizes }) => page === null || (isDealt(page) && prizes.length > 0));
}

/**
 * @param {string} fragment gzip in Base64. A full stop or a bracket that has stuck to its end does no harm.
 * @returns {Promise<HandoutView>}
 * @throws if it is damaged, cut, too large or no handout
 */
export async function unpackLink(fragment) {
  const packed = fragment.split(/[^\w-]/, 1)[0];
  if (packed.length > LARGEST_LINK) throw new RangeError("the link is too long");
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let at = 0;
  // A little at a time, since each piece is unpacked whole, and may grow a thousandfold.
  const pieces = new ReadableStream({ pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += 1024))) : stream.close()) });
  const reader = pieces.pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks = [];
  for (let size = 0, read = await reader.read(); !read.done; read = await reader.read()) {
    if ((size += read.value.length) > LARGEST_LINK) throw new RangeError("the link unpacks to too much");
    chunks.push(read.value);
  }
  const handout = JSON.parse(await new Blob(chunks).text());
  if (!isHandout(handout) || !fitsTogether(handout)) throw new TypeError("the link holds no card");
  return handout;
}
