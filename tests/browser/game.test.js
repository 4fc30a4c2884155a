// An evening's bingo through the pages, as a caller, a projector and phones meet it.

import assert from "node:assert/strict";
import test from "node:test";
import jsQR from "jsqr";
import { PHONE, PROJECTOR, atCall, audit, claim, deckOf, download, enter, giveVoices, onBothHosts, onPage, onServer, open, sees, serve } from "./support.js";

const cellsOf = (phone, selector = "button") => phone.locator(`#card ${selector}`).allTextContents();

/** What a camera would read from the QR code on the page. */
async function scan(page) {
  const SIDE = 200;
  const pixels = await page.getByAltText("QR code").evaluate(async (image, side) => {
    await image.decode();
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.drawImage(image, 0, 0, side, side);
    return canvas.getImageData(0, 0, side, side).data.join();
  }, SIDE);
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), SIDE, SIDE).data;
}

/** More than a class's cards are not tuned, which a debug build is slow at. */
async function dealAtRandom(caller, players) {
  await caller.getByLabel("Players").fill(`${players}`);
  await sees(caller, "#preview", `75-ball, ${players} cards`);
  await caller.locator("#preview-panel[aria-busy=false]").waitFor();
}

test("a whole game with a phone, from nothing to a second game", async (t) => {
  const server = await serve(t, "--lan", "--address", "127.0.0.1");
  const caller = await open(t, `${server.url}#setup`);

  await caller.getByLabel("Title").fill("Friday night");
  await dealAtRandom(caller, 112);
  await sees(caller, "#preview", /\d+%/);
  assert.ok(!caller.url().includes("key"));
  await audit(caller);
  await caller.getByRole("button", { name: "Use these cards" }).click();

  const deck = JSON.parse(await deckOf(caller));
  assert.equal(deck.cards.length, 112);
  assert.equal((await download(caller, "Download the PDF")).bytes.toString("latin1", 0, 5), "%PDF-");
  await caller.locator("#roll").getByLabel("3", { exact: true }).click();
  await sees(caller, "#in-play-count", "111 of 112");
  await audit(caller);

  const projector = await open(t, `${server.origin}/screen`, PROJECTOR);
  const phone = await open(t, await scan(projector), PHONE);
  await sees(phone, "#card-name", "Card 112");
  assert.deepEqual(await cellsOf(phone), deck.cards[111].cells.filter(Boolean).map(String));

  await caller.getByRole("link", { name: "Start calling" }).click();
  await caller.locator("#draw:focus").waitFor();
  await caller.keyboard.press("Space");
  await atCall(caller, 1);
  await caller.getByRole("button", { name: "Undo the call" }).click();
  await sees(caller, ".heading", "75 left");
  await caller.reload();
  await caller.getByRole("button", { name: "Draw a ball" }).dblclick({ delay: 100 });
  await atCall(projector, 1);
  const { calls } = await server.ask("game");
  assert.equal(calls.length, 1);
  await sees(projector, ".current", `${calls[0]}`);
  await sees(phone, "#current", `${calls[0]}`);

  const rows = [0, 5].map((start) => deck.cards[111].cells.slice(start, start + 5));
  const row = rows.find((balls) => !balls.includes(calls[0]));
  await enter(caller, row.slice(0, 4), 1);
  for (const ball of row.slice(0, 4)) await phone.getByRole("button", { name: `${ball}`, exact: true }).tap();
  await Promise.all([caller.reload(), phone.reload()]);
  await atCall(caller, 5);
  await sees(phone, "#card-name", "Card 112");
  assert.deepEqual(await cellsOf(phone, "[aria-pressed=true]"), row.slice(0, 4).map(String));
  assert.equal(await projector.locator(".board .called").count(), 5);
  for (const page of [caller, projector, phone]) await audit(page);

  await phone.getByRole("button", { name: "Bingo!" }).tap();
  await sees(phone, "#news", `still needs ${row[4]}`);
  await caller.keyboard.press("c");
  await claim(caller, "3");
  await sees(caller, "#claim-trouble", "not in play");
  await claim(caller, "112");
  await sees(caller, ".claim", `Still needs ${row[4]}`);
  assert.ok(await caller.locator("#accept").isDisabled());
  await audit(caller);
  await caller.keyboard.press("Escape");
  await caller.locator("#by-hand :focus").waitFor();

  await server.kill();
  await sees(caller, "#offline", "does not answer");
  await server.start();
  await caller.locator("#offline").waitFor({ state: "hidden" });

  await enter(caller, [row[4]], 5);
  await sees(phone, "#current", `${row[4]}`);
  await phone.getByRole("button", { name: "Bingo!" }).tap();
  await sees(projector, ".news", "The caller is checking");
  await caller.getByRole("button", { name: "1 claim waiting" }).click();
  await sees(caller, ".claim", "at call 6");
  await caller.getByRole("button", { name: "Accept Card 112" }).click();
  await sees(projector, ".news", "Bingo!Card 112");
  await sees(phone, "#news", "You have won!");

  await caller.getByRole("button", { name: "Play again" }).click();
  await caller.locator("#rules").getByLabel("Nobody shouts").check();
  await caller.getByRole("button", { name: "Start the game" }).click();
  for (const page of [caller, projector, phone]) await sees(page, ".prepared", "not a random draw");
  await sees(projector, ".heading", "Game 2");
  assert.deepEqual(await cellsOf(phone, "[aria-pressed=true]"), []);
});

onBothHosts("words and titles stay text on every page", async (t, host) => {
  const words = ["<b>", "<img src=x>", "R&B", "&amp;", "50%", "a, b", '"quoted"', "=1+1", "007"];
  const title = "<i>Friday</i>";
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.getByLabel("Words or phrases").fill(words.join("\n"));
  await caller.locator("[name=game]").selectOption("3x3");
  await caller.getByLabel("Players").fill("2");
  await caller.getByLabel("Title").fill(title);
  await sees(caller, "#preview", "3x3, 2 cards");
  await caller.locator("#start").click();
  await sees(caller, "h1", "Hand out");
  for (const ball of words) await host.ask("game/calls", { ball });

  const other = await host.open(host.addressOf(host.isServer ? "play" : "screen"), PHONE);
  if (host.isServer) {
    await sees(other, "#card-name", "Card 2");
    assert.deepEqual((await cellsOf(other)).sort(), words.toSorted());
  }
  await caller.getByRole("link", { name: "Start calling" }).click();
  await atCall(caller, words.length);
  for (const page of [caller, other]) {
    await sees(page, "h1", title);
    assert.deepEqual(await page.locator("#history li, .board li").allTextContents(), words.toReversed());
  }
});

onServer("auto-call speaks each clue until paused, and shows each answer before the next", async (t, host) => {
  await host.setUp({ source: "tables", tables: [7, 8], game: "3x3", cards: 4 });
  const caller = await host.open(host.url);
  await caller.clock.install();
  await giveVoices(caller, { lang: "en-GB" });
  await caller.getByLabel("Speak the calls").check();
  await caller.getByLabel("Time between calls").selectOption("60");
  await caller.getByRole("button", { name: "Auto-call" }).click();
  await atCall(caller, 1);
  await caller.clock.fastForward(60_000);
  await sees(caller, ".current .answer", /\d/);
  await atCall(caller, 1);
  await caller.clock.fastForward(3000);
  await atCall(caller, 2);
  await caller.getByRole("button", { name: "Pause" }).click();
  await caller.clock.fastForward(180_000);

  assert.equal(await caller.locator(".current .answer").count(), 0);
  await caller.keyboard.press("a");
  await sees(caller, ".current .answer", /\d/);
  const { calls, game } = await host.ask("game");
  assert.equal(calls.length, 2);
  assert.equal(await caller.locator(".current .answer").textContent(), `${calls[1]}`);
  assert.deepEqual(await caller.evaluate(() => window.said.map(({ text }) => text).filter(Boolean)), game.called.map(({ clue }) => clue));
});

onPage("bought tickets are read back, and countback orders those that shout together", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`, PHONE);
  await caller.getByRole("radio", { name: "Our own tickets" }).check();
  await caller.locator("[name=game]").selectOption("90");
  await sees(caller, "#preview", "90-ball, your own tickets");
  await caller.locator("#start").click();
  await enter(caller, [4, 17, 33, 58, 5, 81], 0);
  await audit(caller);
  await caller.getByRole("button", { name: "Check a claim" }).click();
  await claim(caller, "5 17 33 58 81");
  await sees(caller, ".claim", "Ticket A");
  await claim(caller, "4 17 33 58 81");
  await sees(caller, ".claim", "Ticket B1st");
  await caller.getByRole("button", { name: "Accept Line: Ticket B" }).click();
  await sees(caller, ".news", "58");
  await sees(caller, "[aria-current=step]", "Two lines");
});

onPage("a tie-free deck is dealt where one fits, and its promise goes when cards leave play", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("#plan").getByLabel("Nobody shouts").check();
  await caller.locator("[name=game]").selectOption("5x5");
  await sees(caller, "#preview", "5x5");
  await caller.getByLabel("Prize 1", { exact: true }).selectOption("row");
  await sees(caller, "#preview", "These cards cannot tie");
  await caller.locator("#start").click();
  await sees(caller, "#odds", "These cards cannot tie");
  await caller.getByLabel("Cards that nobody holds").fill("16-30");
  await caller.keyboard.press("Enter");
  await sees(caller, "#odds", /\d%/);
  assert.doesNotMatch(await caller.locator("#odds").textContent(), /These cards cannot tie/);
});

onPage("a deck is uploaded, and a file that is no deck is explained", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Cards from a file" }).check();
  await caller.locator("[name=file]").setInputFiles({ name: "deck.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await sees(caller, "#plan-trouble", "JSON");
  await caller.locator("[name=file]").setInputFiles("tests/cases/decks/spreadsheet.csv");
  await sees(caller, "#preview", "75-ball, 4 cards");
});

test("without the key the caller's page only points the way", async (t) => {
  const server = await serve(t);
  await server.setUp({ source: "bought", game: "75" });
  const stranger = await open(t, server.origin, PHONE);
  await sees(stranger, "h1", "This is the caller's page");
  assert.ok(await stranger.locator("#draw").isHidden());
});

onBothHosts("a game on paper, with the projector in a second window", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await dealAtRandom(caller, 112);
  await audit(caller);
  await caller.locator("#start").click();
  await sees(caller, "#screens", "On any screen");
  const row = JSON.parse(await deckOf(caller)).cards[6].cells.slice(0, 5);

  const [projector] = await Promise.all([caller.context().waitForEvent("page"), caller.getByRole("link", { name: "Projector" }).click()]);
  await sees(projector, ".heading", "75 left");
  assert.equal(await projector.evaluate(() => window.toolbar.visible), false);
  await caller.getByRole("link", { name: "Start calling" }).click();
  await enter(caller, row, 0);
  await atCall(projector, 5);
  await caller.getByRole("button", { name: "Check a claim" }).click();
  await claim(caller, "7");
  await caller.getByRole("button", { name: "Accept Card 7" }).click();
  await sees(projector, ".news", "Bingo!Card 7");
  for (const page of [caller, projector]) await audit(page);
});

onPage("a screen draws the strips that paper does", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("[name=game]").selectOption("4x4");
  await sees(caller, "#preview", "4x4");
  assert.equal(await caller.locator(".card[data-strips]").count(), 0);
  await caller.getByLabel("Prize 1", { exact: true }).selectOption("column");
  await caller.locator(".card[data-strips=columns]").waitFor();
  await caller.getByLabel("Prize 1", { exact: true }).selectOption("row");
  await caller.getByRole("button", { name: "Add a prize" }).click();
  await caller.locator("#preview-panel[aria-busy=false] .card[data-strips=rows]").waitFor();
});

onBothHosts("text too small to read is warned of when it is printed", async (t, host) => {
  const words = ["a", "b", "c", "on and ".repeat(150)];
  await host.setUp({ source: "words", text: words.join("\n"), game: "2x2", cards: 1 });
  const caller = await host.open(`${host.url}#cards`);
  await caller.getByLabel("Cards on a page").selectOption("6");
  await download(caller, "Download the PDF");
  await sees(caller, "#print-warnings", "hard to read");
});

onBothHosts("a file past the limit is refused", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Cards from a file" }).check();
  await caller.locator("[name=file]").setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer: Buffer.alloc(13 << 20, "1,") });
  await sees(caller, "#plan-trouble", "the limit is 12 MiB");
});
