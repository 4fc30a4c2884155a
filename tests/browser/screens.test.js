// Cards with no server: a page that holds them all, and a link for each player.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import jsQR from "jsqr";
import { CUBINGO, PHONE, audit, claim, deckOf, download, enter, hosted, onBothHosts, open, pageOfCards, press, scratch, sees } from "./support.js";

const CELLS = "button[aria-pressed]";
const MARKUP = ["</script><b>x", "<img src=x onerror=alert(1)>", "<!--", "a\u2028b", "constructor", "__proto__", "Donaudampfschifffahrtskapitän", "'\"&amp;", "שלום", "$&"];

const cellsOf = (player) => player.locator(CELLS).allTextContents();
const marksOf = (player) => player.locator("[aria-pressed=true]").allTextContents();
const ballsOf = (...cards) => cards.flatMap(({ cells }) => cells.filter((ball) => ball !== null).map(String));
const cell = (player, ball) => player.getByRole("button", { name: `${ball}`, exact: true });
const linksOf = async (host) => (await host.ask("game/links", { address: host.addressOf("card") })).map(({ url }) => url);
const textOf = (host, route) => host.inPage((route) => window.cubingo.send(route, "{}", {}).then(({ file }) => file.text()), route);

function saved(t, bytes) {
  const path = join(scratch(t), "cards.html");
  writeFileSync(path, bytes);
  return pathToFileURL(path).href;
}

/** Fails unless `url`, in the window of `player`, shows these cards under this name. */
async function shows(player, url, name, ...cards) {
  await player.goto(url);
  await sees(player, "#card-name b", new RegExp(`^${name}$`));
  assert.deepEqual(await cellsOf(player), ballsOf(...cards));
}

/** What a camera would read from each slip on the first page, as printed at 150 dots to the inch. */
function scanSlips(pdf, rows, columns, count) {
  const [left, top, width, height] = [75, 75, 1090 / columns, 1577 / rows];
  return Array.from({ length: count }, (_, slip) => {
    const [x, y, w, h] = [left + (slip % columns) * width, top + Math.floor(slip / columns) * height, width, height].map(Math.round);
    const grey = execFileSync("pdftoppm", `-gray -r 150 -l 1 -x ${x} -y ${y} -W ${w} -H ${h} -`.split(" "), { input: pdf }).subarray(-w * h);
    return jsQR(Uint8ClampedArray.from({ length: 4 * w * h }, (_, at) => grey[at >> 2]), w, h)?.data;
  });
}

test("a whole game with three players who share nothing with the caller: by a file, a link and a slip", async (t) => {
  const host = await hosted(t);
  await host.setUp({ source: "numbers", game: "75", cards: 14, seed: "5" }, "Class <4B>");
  const caller = await host.open(`${host.url}#cards`);
  const { cards, code } = JSON.parse(await deckOf(caller));
  const file = saved(t, (await download(caller, "Download a page of cards")).bytes);
  assert.ok(await caller.locator("#unhosted").isHidden());
  await press(caller, "A link for each player");
  await caller.locator("#link-list li").nth(1).getByRole("button").click();
  await sees(caller, "#link-list button", "Copied");
  await audit(caller);
  await host.context.grantPermissions(["clipboard-read"]);
  const copied = await caller.evaluate(() => navigator.clipboard.readText());
  const [header, ...rows] = `${(await download(caller, "Download as CSV")).bytes}`.trim().split("\r\n").map((row) => row.split(","));
  assert.deepEqual([header, rows.map(([id]) => id), rows[1][1]], [["card", "link"], cards.map(({ id }) => id), copied]);
  const scanned = scanSlips((await download(caller, "Download QR slips")).bytes, 3, 2, 6);
  assert.deepEqual(scanned, rows.slice(0, 6).map(([, link]) => link));
  await press(caller, "Close");

  const players = [await open(t, file, PHONE), await open(t, copied, PHONE), await open(t, scanned[2])];
  const [first, , third] = players;
  await sees(first, "h1", "Class <4B>");
  await first.getByLabel("Your card’s number").fill("15");
  await press(first, "Open");
  await sees(first, "[role=alert]", "There is no 15 here");
  await audit(first);
  await first.getByLabel("Your card’s number").fill(" Card 01");
  await press(first, "Open");
  for (const [at, player] of players.entries()) {
    await sees(player, "#card-name", `Card ${at + 1} · ${code}`);
    await sees(player, ".goal", /To win.*row, column or diagonal/);
    assert.deepEqual([await cellsOf(player), player.workers()], [ballsOf(cards[at]), []]);
  }

  const row = cards[2].cells.slice(0, 5);
  await caller.getByRole("link", { name: "Start calling" }).click();
  for (const [before, ball] of row.entries()) {
    await enter(caller, [ball], before);
    for (const [at, player] of players.entries()) if (cards[at].cells.includes(ball)) await (player === third ? cell(player, ball).press("Space") : cell(player, ball).tap());
  }
  for (const [at, player] of players.entries()) {
    await player.reload();
    await sees(player, "#card-name", code);
    assert.deepEqual(await marksOf(player), ballsOf(cards[at]).filter((ball) => row.includes(Number(ball))));
    await audit(player);
  }
  await press(third, "Bingo!");
  await sees(third, "dialog .number", "3");
  assert.ok((await third.locator("dialog .number span span").boundingBox()).height > 200);
  await audit(third);
  await caller.locator("#open-claims").click();
  await claim(caller, await third.locator("dialog .number").textContent());
  await caller.locator("#accept:enabled").click();
  await sees(caller, ".news", "Bingo!Card 3");

  await press(third, "Back to the game");
  await press(third, "Clear the marks");
  assert.deepEqual(await marksOf(third), []);
  await press(third, "Bring the marks back");
  assert.equal((await marksOf(third)).length, 5);
  await press(third, "Clear the marks");
  await third.reload();
  await sees(third, "#card-name", code);
  assert.deepEqual(await marksOf(third), []);
  assert.deepEqual([...new Set(host.requests)].sort(), ["/class/cubingo.html", "/class/cubingo.html?page=card", "/class/cubingo.html?page=screen"]);
});

test("every card of every kind is the deck's, in the file and in its link", async (t) => {
  const host = await hosted(t);
  const animals = ["🐶 perro", "🐱gato", "🐭 ratón", "🐰 conejo", "🦊 zorro", "🐻 oso"].join("\n");
  const list = (text) => ({ source: "words", text, reading: { header: false } });
  const kinds = [
    ["Card", { source: "numbers", game: "90", cards: 6 }],
    ["Card", { source: "numbers", game: "tambola" }],
    ["Card", { source: "numbers", game: "80", look: { theme: "bold" } }],
    ["Card", { source: "numbers", game: "3x3x3" }],
    ["Karte", { ...list(MARKUP.join("\n")), game: "3x3", look: { language: "de", colour: "#6a1b9a" } }],
    ["Cartón", { ...list(animals), game: "2x2", look: { language: "es", theme: "bright", captions: false } }],
    ["Kaart", { source: "numbers", game: "30", look: { catalogue: "language = nl\ncard = Kaart { $card }" } }],
  ];
  const [byFile, byLink] = [await open(t, saved(t, ""), PHONE), await open(t, host.addressOf("card"), PHONE)];
  for (const [word, plan] of kinds) {
    await host.setUp({ cards: 3, seed: "1", ...plan }, "</title><b>");
    const [{ cards }, file, links] = [JSON.parse(await textOf(host, "game/deck.json")), saved(t, await textOf(host, "game/cards.html")), await linksOf(host)];
    for (const [at, card] of cards.entries()) {
      await shows(byFile, `${file}#${card.id}`, `${word} ${card.id}`, card);
      await shows(byLink, links[at], `${word} ${card.id}`, card);
    }
    for (const player of [byFile, byLink]) assert.deepEqual([await player.title(), await player.locator("main img").count()], ["</title><b>", 0]);
    await audit(byFile);
  }
});

onBothHosts("with no web site there is the file, and a word on what one would add", async (t, host) => {
  await host.setUp({ source: "numbers", game: "30", cards: 5 });
  await host.ask("game/in-play", { only: "2-4" });
  const caller = await host.open(`${host.url}#cards`);
  await sees(caller, "#unhosted", "on a web site");
  assert.deepEqual([await caller.locator("#open-links").isHidden(), await caller.locator("#phones").isHidden()], [true, true]);
  await audit(caller);
  const { name, bytes } = await download(caller, "Download a page of cards");
  const { cards, code } = JSON.parse(await deckOf(caller));
  const player = await open(t, `${saved(t, bytes)}#1`, PHONE);
  await sees(player, "[role=alert]", "There is no 1 here");
  await shows(player, player.url().replace("#1", "#4"), "Card 4", cards[3]);
  await press(player, "Another number");
  assert.deepEqual([name, await player.getByRole("textbox").inputValue()], [`bingo-${code}.html`, "4"]);
});

test("photographs are in the file, and too large for a link", async (t) => {
  const [folder, player] = [scratch(t), await open(t, saved(t, ""), PHONE)];
  for (const [at, name] of ["ant", "bee", "cat", "dog", "elk"].entries()) await player.screenshot({ path: join(folder, `${name}.jpg`), clip: { x: 0, y: 0, width: 30 + at, height: 30 } });
  const { url, deck, path } = pageOfCards(t, ["2x2", "--cards", "3", "--pictures", folder, "--logo", join(folder, "ant.jpg")]);
  await shows(player, `${url}#2`, "Card 2", deck.cards[1]);
  await player.waitForFunction(() => document.images.length === 5 && [...document.images].every((image) => image.naturalWidth));
  const shown = await player.locator("#card img").evaluateAll((images) => images.map(({ alt, naturalWidth }) => [alt, naturalWidth]));
  assert.deepEqual(shown, deck.cards[1].cells.map((name) => [name, 30 + "abcde".indexOf(name[0])]));
  await audit(player);

  const host = await hosted(t);
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("#plan [name=source][value=file]").check();
  await caller.locator("#plan [name=file]").setInputFiles(path);
  await sees(caller, "#preview", "pictures");
  await caller.locator("#start[aria-disabled=false]").click();
  await press(caller, "A link for each player");
  await sees(caller, "#screens-trouble", "too large for a link, as photographs always are: send the page of cards");
});

test("a book has a page for each game, with marks of its own, in the file and in its link", async (t) => {
  const folder = scratch(t);
  const run = (...words) => execFileSync(CUBINGO, words);
  const { games } = JSON.parse(run("evening", "docs/examples/evening.toml", "--seed", "3", "--only", "1", "--json", "-o", join(folder, "night.pdf")));
  run("print", join(folder, "night.jsonl"), "-o", join(folder, "books.html"));
  const host = await hosted(t);
  await host.ask("setup/saved/upload", { file: readFileSync(join(folder, "night.jsonl"), "base64") });
  const links = await linksOf(host);
  const [strip, four] = [games[0].deck.cards.slice(36, 42), games[2].deck.cards.slice(24, 28)];

  for (const url of [`${pathToFileURL(join(folder, "books.html"))}#7`, links[6]]) {
    const player = await open(t, url, PHONE);
    await shows(player, url, "Book 7", ...strip);
    await sees(player, ".goal", /£10.*A hamper \(jackpot £100 within 50 calls\)/);
    await cell(player, ballsOf(strip[3])[0]).tap();
    await audit(player);
    await press(player, "Bingo!");
    await sees(player, "dialog .number", /^40$/);
    await player.getByRole("radio", { name: "38" }).check();
    await sees(player, "dialog .number", /^38$/);
    await audit(player);
    await press(player, "Back to the game");
    await press(player, "Next game");
    assert.deepEqual([await cellsOf(player), await marksOf(player)], [ballsOf(...strip), []]);
    await press(player, "Next game");
    await player.reload();
    await sees(player, "#game", "Four corners");
    assert.deepEqual(await cellsOf(player), ballsOf(...four));
    await press(player, "Next game");
    await sees(player, ".notice", "played on paper");
    await player.locator("#game").selectOption({ index: 0 });
    assert.deepEqual(await marksOf(player), [ballsOf(strip[3])[0]]);
  }

  const caller = await host.open(`${host.url}#cards`);
  // The slips' button opens on the same spot, where a second click would be taken for half of a double.
  await caller.getByRole("button", { name: "A link for each player" }).press("Enter");
  await sees(caller, "#link-list", "Book 120");
  await audit(caller);
  assert.deepEqual(scanSlips((await download(caller, "Download QR slips")).bytes, 2, 2, 1), [links[0]]);
});

test("a link of format 1 opens, and one that is cut, changed or made up shows its own card or none", async (t) => {
  const host = await hosted(t);
  const sound = readFileSync("tests/cases/version-1/link.txt", "utf8").trim();
  const player = await open(t, host.addressOf("card"), { ...PHONE, locale: "fr" });
  const opened = async (fragment) => {
    await player.evaluate((fragment) => new Promise((done) => (addEventListener("hashchange", done, { once: true }), (location.hash = fragment))), fragment);
    await player.locator("h1").waitFor();
    return (await player.locator("[role=alert], #card-name, [aria-pressed]").allTextContents()).join();
  };
  const refused = "Il est abîmé ou a été coupé. Redemandez-le, et ouvrez-le en entier.";
  await sees(player, "[role=alert]", refused);
  await audit(player);
  const card = "Card 2 · 6AF3,🦉 owl,🐱 cat,🐶 dog,🐘 elephant,🐊 crocodile,🦊 fox,🐸 frog,🦋 butterfly";
  for (const fragment of [sound, `${sound}).`]) assert.equal(await opened(fragment), card);
  for (let at = 1; at < sound.length; at += at > sound.length - 16 ? 1 : 23) {
    assert.equal(await opened(sound.slice(0, at)), refused);
    assert.ok([refused, card].includes(await opened(sound.slice(0, at) + (sound[at] === "Q" ? "g" : "Q") + sound.slice(at + 1))));
  }

  const json = `${gunzipSync(Buffer.from(sound, "base64url"))}`;
  const packed = (text) => gzipSync(text).toString("base64url");
  const changed = (change) => {
    const handout = JSON.parse(json);
    change(handout, handout.pages[0]);
    return packed(JSON.stringify(handout));
  };
  const picture = `${new URL(host.url).origin}/picture.png`;
  const madeUp = [
    packed("null"),
    packed(json + " ".repeat(200_000)),
    packed(json + " ".repeat(60_000_000)),
    changed((handout) => (handout.format = 2)),
    changed((handout) => (handout.language = "nl")),
    changed((handout) => handout.players[0].pages[0][0].cells.pop()),
    changed((handout) => (handout.games[0].prizes[0].figure.rows = 1e9)),
    changed((handout) => (handout.files = [["1", picture]])),
    changed((_, { face }) => (face.inks.panel = `url(${picture})`)),
    changed((_, { face }) => (face.inks.columns[0].empty = `url(${picture})`)),
    changed((_, { decor }) => (decor.logo = "1")),
    changed((_, { decor }) => (decor.emoji[0][1][1] = "x".repeat(50_000))),
    changed((_, { face }) => (face.syllables["🐶 dog"] = "x".repeat(50_000))),
  ];
  for (const [at, fragment] of madeUp.entries()) assert.equal(await opened(fragment), refused, `${at}`);
  assert.equal(await opened(changed((handout) => (handout.title = `<img src="${picture}">`))), card);
  assert.deepEqual([await player.locator("img").count(), host.requests, player.workers()], [0, ["/class/cubingo.html?page=card"], []]);
});
