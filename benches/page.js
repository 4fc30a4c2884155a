// The one-file page beside the binary: cargo build --release && page/build && npm run bench

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import test from "node:test";
import { PAGE, hosted, oneFile, pageOfCards, scratch, sees } from "../tests/browser/support.js";

const ROUNDS = 5;

async function seconds(job) {
  const start = performance.now();
  await job();
  return (performance.now() - start) / 1000;
}

/** The best time of each job. They take turns, so that a slow spell hits all alike. */
async function bestOf(...jobs) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, job] of jobs.entries()) best[at] = Math.min(best[at], await seconds(job));
  }
  return best;
}

/** Runs in the page: notes when the ready-made games and a preview are painted, and picks the first game at once. */
function watchOpening() {
  window.times = {};
  const seen = new Set();
  const once = (name, selector, then) => {
    const found = !seen.has(name) && document.querySelector(selector);
    if (!found) return;
    seen.add(name);
    requestAnimationFrame(() => setTimeout(() => ((window.times[name] = performance.now()), then?.(found))));
  };
  new MutationObserver(() => {
    once("shelves", "#shelves button", (game) => game.click());
    once("preview", "#preview .card");
    once("card", "#player .card");
  }).observe(document, { childList: true, subtree: true });
}

function atMost(what, figure, target, unit) {
  console.log(`${what.padEnd(64)} ${figure.toFixed(2).padStart(9)} ${unit.padEnd(3)} ${figure <= target ? "met" : "MISSED"} (at most ${target})`);
}

test("the page", async (t) => {
  const cwd = scratch(t);
  const env = { RAYON_NUM_THREADS: "1" };
  const binary = (words) => () => execFileSync(resolve("target/release/cubingo"), words.split(" "), { cwd, env });
  atMost("the file", statSync(new URL(PAGE)).size / 1e6, 6, "MB");

  // Each is timed by the page's own clock, from the start of opening it, in a browser that has kept nothing.
  const opening = async (hash, until) => {
    const fresh = await oneFile(t);
    await fresh.context.addInitScript(watchOpening);
    const page = await fresh.open(PAGE + hash);
    const time = await (await page.waitForFunction((until) => window.times[until], until, { polling: 200 })).jsonValue();
    await fresh.context.close();
    return time / 1000;
  };
  const [first, ready, numbers] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    first.push(await opening("", "shelves"));
    ready.push(await opening("", "preview"));
    numbers.push(await opening("#setup", "preview"));
  }
  const [shown, ofList, ofNumbers] = [first, ready, numbers].map((times) => Math.min(...times));
  atMost("from opening it to the first screen, painted", shown, 0.5, "s");
  atMost(`a ready-made preview: ${ofList.toFixed(2)} s over 75-ball's ${ofNumbers.toFixed(2)} s`, ofList / ofNumbers, 1, "×");

  const host = await oneFile(t);
  const races = [
    ["10,000 cards to PDF", 10_000, "game/cards.pdf", "print deck.json --title Bingo --force -o cards.pdf"],
    ["a million games of 30 cards", 30, "game/odds/close", "odds deck.json --games 1000000"],
  ];
  for (const [what, cards, route, words] of races) {
    binary(`deal 75 --cards ${cards} --seed 1 --force -o deck.json`)();
    await host.setUp({ source: "numbers", game: "75", cards, seed: "1" });
    const inPage = async () => assert.ok(Object.keys(await host.ask(route)).length > 0);
    const [page, native] = await bestOf(inPage, binary(words));
    atMost(`${what}: ${page.toFixed(2)} s over the binary's ${native.toFixed(2)} s`, page / native, 5, "×");
  }

  const planner = await host.open(`${PAGE}#evening`);
  const [follows, keys] = [[], []];
  for (const books of [201, 202, 203, 204, 205, 2000]) {
    const field = planner.getByLabel("Books", { exact: true });
    await planner.locator("#evening-figures[aria-busy=false]").waitFor();
    follows.push(await seconds(() => field.fill(`${books}`).then(() => sees(planner, "#forecast", (5 * books).toLocaleString("en")))));
    // A key press while the figures are being worked out.
    await field.fill("1999");
    await planner.waitForTimeout(250);
    keys.push(await seconds(() => planner.locator("#evening").getByLabel("Title").press("x")));
  }
  atMost("an evening's figures follow a change: 200 books of ten games, at worst", Math.max(...follows.slice(0, -1)), 1, "s");
  atMost("  2,000 books", follows.at(-1), 1, "s");
  atMost("  a key press meanwhile, at worst", Math.max(...keys), 0.1, "s");
});

test("cards with no server", async (t) => {
  const size = (order) => statSync(new URL(pageOfCards(t, order.split(" "), resolve("target/release/cubingo")).url)).size / 1000;
  atMost("a page of 30 word cards", size("5x5 --cards 30 --words docs/examples/animals.txt"), 100, "kB");
  atMost("a page of 1,000 tickets", size("90 --cards 1000"), 300, "kB");

  const [links, firsts] = [[], []];
  const maker = await hosted(t);
  await maker.setUp({ source: "numbers", game: "75", cards: 1 });
  const [{ url }] = await maker.ask("game/links", { address: maker.addressOf("card") });
  for (let round = 0; round < ROUNDS; round++) {
    for (const [times, address, until] of [[links, url, "card"], [firsts, maker.url, "shelves"]]) {
      const fresh = await oneFile(t, undefined, undefined, maker.url);
      await fresh.context.addInitScript(watchOpening);
      const page = await fresh.open(address);
      times.push((await (await page.waitForFunction((until) => window.times[until], until, { polling: 200 })).jsonValue()) / 1000);
      if (times === links) assert.deepEqual(page.workers(), []);
      await fresh.context.close();
    }
  }
  const [link, first] = [Math.min(...links), Math.min(...firsts)];
  atMost(`a link of ${url.length} characters to its card: ${(link / first).toFixed(2)} of the first screen`, link, 1, "s");
});
