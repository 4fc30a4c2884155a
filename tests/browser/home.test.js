// The first five minutes: the first screen, ready-made games, their looks, and the voice of the game.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { CUBINGO, PHONE, PROJECTOR, atCall, audit, deckOf, download, enter, giveVoices, goHome, onBothHosts, onPage, onServer, oneFile, press, scratch, sees } from "./support.js";

const ready = (page) => page.locator("#start[aria-disabled=false]").waitFor();

onBothHosts("a ready-made game is printed in three clicks", async (t, host) => {
  const caller = await host.open(host.url);
  await sees(caller, "#shelves", "Halloween");
  await audit(caller);
  await press(caller, "Number bonds to 20");
  await ready(caller);
  await sees(caller, ".facts", /(9|10|11) min/);
  assert.doesNotMatch(await caller.locator("body").innerText(), /\b(seed|deck|million)\b/i);
  await press(caller, "Use these cards");
  const { bytes } = await download(caller, "Download the PDF");
  assert.match(`${execFileSync("pdftotext", ["-", "-"], { input: bytes })}`, /Number bonds to 20[^]*Name[^]*card 30/);
  assert.doesNotMatch(await caller.locator("body").innerText(), /\b(seed|deck|million|nets|puzzles)\b/i);
});

test("the first screen needs no engine", async (t) => {
  const host = await oneFile(t);
  await host.context.addInitScript(() => (WebAssembly.compileStreaming = () => new Promise(() => {})));
  const caller = await host.open(host.url, PHONE);
  await audit(await sees(caller, "#shelves", "Animals").then(() => caller));
  await caller.getByRole("link", { name: "Your first game" }).click();
  await sees(caller, "#first-game", "Check the winner");
  await audit(caller);
});

onPage("a short game is offered a longer one, and a ready-made game asks before it replaces a list", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.getByLabel("Words or phrases").fill(readFileSync("docs/examples/animals.txt", "utf8"));
  await sees(caller, "#preview", "4x4");
  assert.equal(await caller.locator("#longer").count(), 0);
  await caller.locator("[name=game]").selectOption("3x3");
  await sees(caller, "#longer", /over in about \d calls/);
  await audit(caller);
  await press(caller, /Play for the whole card on 3x3 cards: about \d+ minutes/);
  await sees(caller, "#preview .goal", "the whole card");
  await goHome(caller);
  await press(caller, "Animals");
  await sees(caller, "#question", "Replace your list?");
});

onPage("paper has the colours that the preview showed, in every look", async (t, host) => {
  const [caller, folder] = [await host.open(`${host.url}#setup`), scratch(t)];
  await caller.getByLabel("Players").fill("1");
  for (const theme of ["Classic", "Bright", "Bold", "Saves ink"]) {
    await caller.getByRole("radio", { name: theme }).check();
    await ready(caller);
    const shown = await caller.locator("#preview .card :is(table, th, .cell)").evaluateAll((parts) => parts.map((part) => getComputedStyle(part).backgroundColor));
    const colours = new Set(shown.map((colour) => `#${colour.match(/\d+/g).map((level) => Number(level).toString(16).padStart(2, "0")).join("")}`));
    await audit(caller);
    await caller.locator("#start").click();
    if (theme !== "Classic") await press(caller, "Leave it");
    execFileSync(CUBINGO, ["print", "-", "--force", "-o", "card.svg"], { cwd: folder, input: await deckOf(caller) });
    const page = readFileSync(join(folder, "card.svg"), "utf8");
    colours.delete("#ffffff");
    assert.equal(colours.size > 0, theme !== "Saves ink");
    for (const colour of colours) assert.ok(page.includes(`fill="${colour}"`), `${colour} in ${theme}`);
    await caller.getByRole("link", { name: "Set up" }).click();
  }
});

onPage("many saved games are told apart by their cards, and found by title or code", async (t, host) => {
  const { lists } = await host.ask("setup/lists", { language: "en" });
  for (const list of lists.slice(0, 7)) await host.setUp({ ...list, game: "3x3", cards: 2 });
  const { code } = (await host.ask("game")).desk;
  const caller = await host.open(`${host.url}#home`);
  const titles = () => caller.locator("#saved bdi").allTextContents();
  await press(caller, "Show all 7");
  assert.equal(new Set(await caller.locator("#saved .samples").allTextContents()).size, 7);
  await audit(caller);
  await caller.getByLabel("Find a game").fill("FRUÍT veg");
  assert.deepEqual(await titles(), ["Fruit and vegetables"]);
  await caller.getByLabel("Find a game").fill(code);
  assert.deepEqual(await titles(), [lists[6].title]);
});

onBothHosts("a nickname is shown and spoken with its number, and the board stays", async (t, host) => {
  const caller = await host.open(host.url);
  await press(caller, "90-ball tickets");
  await caller.getByLabel("Players").fill("1");
  await sees(caller, "#preview", "1 card;");
  await caller.locator("#start[aria-disabled=false]").click();
  await caller.getByRole("link", { name: "Start calling" }).click();
  await giveVoices(caller, { lang: "en-GB" });
  await caller.getByLabel("Speak the calls").check();
  const screens = [await host.open(host.addressOf("screen"), PROJECTOR), ...(host.isServer ? [await host.open(host.addressOf("play"), PHONE)] : [])];
  await caller.bringToFront();
  await enter(caller, [22], 0);
  assert.equal(await caller.evaluate(() => window.said.at(-1).text), "Two little ducks, 22");
  for (const page of screens) await sees(page, ".nickname", "Two little ducks").then(() => audit(page));
  await sees(screens[0], ".board [aria-current]", "22");

  await caller.getByRole("link", { name: "Set up" }).click();
  await caller.getByLabel("Nicknames for the numbers").selectOption("own");
  await caller.getByLabel("A number and its nickname").fill("7 Lucky\n99 Too high");
  await caller.reload();
  await sees(caller, "#plan-trouble", "line 2 is no ball of this game");
});

onPage("a sight word is spoken and shown nowhere, unless the device has no voice", async (t, host) => {
  await host.setUp({ source: "words", text: "said,come,down,find,help,here,jump,look,make,play".replaceAll(",", "\n"), game: "3x3", cards: 1 });
  const caller = await host.open(host.url);
  await caller.getByLabel("Speak each word").check();
  await sees(caller, "#reveal", "Show the answer");
  await giveVoices(caller);
  await caller.locator("#draw").press("Space");
  await sees(caller, "#secret", (await atCall(caller, 1).then(() => host.ask("game"))).calls[0]);
  await giveVoices(caller, { lang: "en-GB" });
  await caller.locator("#draw").press("Space");
  await atCall(caller, 2);
  await press(caller, "Say it again");
  const word = (await host.ask("game")).calls[1];
  assert.deepEqual((await caller.evaluate(() => window.said)).map(({ text }) => text).filter(Boolean), [word, word]);
  assert.doesNotMatch(await caller.locator("#call").innerText(), new RegExp(`\\b${word}\\b`));
});

onServer("on a phone, phrases break as on paper, and the call stays in view", async (t, host) => {
  const songs = ["Bohemian Rhapsody", "Supercalifragilisticexpialidocious", "(I Can't Get No) Satisfaction", "Yesterday", "Unchained Melody"];
  const text = songs.flatMap((song) => [1, 2, 3, 4, 5].map((take) => `${song} ${take} and a long way further on`)).join("\n");
  await host.setUp({ source: "words", text, reading: { header: false }, game: "5x5", cards: 1 });
  await host.ask("game/calls", {});
  const phone = await host.open(host.addressOf("play"), { ...PHONE, viewport: { width: 320, height: 568 } });
  await phone.locator("#card .overfull").first().waitFor();
  const broken = await phone.locator("#card .fitted > span").evaluateAll((texts) =>
    texts.flatMap((text) => [...text.childNodes]).flatMap((node) =>
      [...node.textContent.matchAll(/\p{L}{2,}/gu)].filter(({ 0: part, index }) => {
        const range = new Range();
        range.setStart(node, index + 1);
        range.setEnd(node, index + part.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      }),
    ),
  );
  assert.deepEqual(broken, []);
  assert.ok((await phone.locator("#card button").allTextContents()).some((cell) => cell.startsWith("Bohemian Rhapsody")));
  await phone.locator("#past").scrollIntoViewIfNeeded();
  assert.ok(await phone.evaluate(() => scrollY > 0 && document.querySelector("#current").getBoundingClientRect().top >= 0));
  await audit(phone);
});
