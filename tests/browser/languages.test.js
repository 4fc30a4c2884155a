// The organiser's language, the players', and a catalogue of one's own.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { LAPTOP, PHONE, PROJECTOR, audit, claim, deckOf, download, giveVoices, goHome, onPage, oneFile, press, sees, serve } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const wordsIn = (text) => text.toLowerCase().match(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu) ?? [];
const textsIn = (folder) => readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8")).join("\n");

/** The words of the Spanish catalogue, without its ids, comments, variables and keys, and of the lists' Spanish columns. */
const SPANISH = new Set([
  ...wordsIn(textsIn("src/words/catalogues/es").replace(/^#.*|^[\w-]+ =|\[[\w-]+\]|\{.*?(\}|->)/gm, " ")),
  ...textsIn("assets/lists").split("\n").filter((row) => row.includes("|")).flatMap((row) => wordsIn(row.split("|")[2] ?? (row.includes("Letras m") ? row : ""))),
  ...["aa", "csv", "lotto", "windows", "tambola", "tombola"],
]);

/** Fails on any word, shown or not, that is not Spanish, a name or a code, and on a control with no name. */
async function speaksSpanish(page) {
  const text = await page.evaluate(() => {
    const skipped = "script, noscript, code, textarea, #voice *, .brand, option[lang], #evening-terms select *, .saved small:last-child, #prizes small";
    const own = (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const texts = [...document.body.querySelectorAll(`:not(${skipped})`)].flatMap((element) => [...own(element), element.ariaLabel, element.title, element.alt, element.placeholder]);
    return texts.join(" ").replace(/\b[A-Z\d]{4}\b/g, "");
  });
  assert.ok(wordsIn(text).length > 20, text);
  assert.deepEqual([...new Set(wordsIn(text).filter((word) => !SPANISH.has(word)))], []);
  assert.equal(await page.getAttribute("html", "lang"), "es");
  await audit(page);
}

test("a Spanish browser has no English from the first screen to the winner", async (t) => {
  const host = await oneFile(t, undefined, "es-ES");
  const caller = await host.open(host.url);
  await sees(caller, "#shelves", "Animales");
  await speaksSpanish(caller);
  await press(caller, "Animales");
  await sees(caller, "#preview", "32 imágenes");
  await caller.locator("[name=game]").selectOption("other");
  await caller.locator("[name=size]").fill("6x6");
  await sees(caller, "#plan-trouble button", "5x5");
  await speaksSpanish(caller);
  await caller.locator("#plan-trouble button").click();
  await caller.locator("#longer").waitFor();
  await speaksSpanish(caller);
  await caller.locator("[name=game]").selectOption("auto");
  await sees(caller, "#preview", "4x4");
  await caller.locator("#start[aria-disabled=false]").click();
  await sees(caller, "#odds", "partidas simuladas");
  const [{ cells }] = JSON.parse(await deckOf(caller)).cards;
  await speaksSpanish(caller);

  await caller.getByRole("link", { name: "Empezar a cantar" }).click();
  await giveVoices(caller, { lang: "en-GB" }, { lang: "es-MX" });
  await caller.getByLabel("Cantar en voz alta").check();
  await caller.getByLabel("Ver quién está cerca").check();
  const projector = await host.open(host.addressOf("screen"), PROJECTOR);
  for (const ball of cells) await host.ask("game/calls", { ball });
  await caller.bringToFront();
  await sees(caller, "#standings", "cartón 1 en el turno 16");
  assert.deepEqual(await caller.evaluate(() => [window.said.at(-1).voice, window.said.at(-1).text]), ["es-MX", cells.at(-1).split(" ")[1]]);
  await caller.locator("#open-claims").click();
  await claim(caller, "99");
  await sees(caller, "#claim-trouble", "99");
  await speaksSpanish(caller);
  await claim(caller, "1, 2");
  await sees(caller, "#ruling", "Completó");
  await speaksSpanish(caller);
  await caller.locator("#accept").click();
  await caller.locator("#open-new-game").click();
  await sees(caller, "#new-game", "Con qué se gana");
  for (const page of [caller, projector]) {
    await sees(page, ".news", "Cartón 1");
    await speaksSpanish(page);
  }
});

test("nor in the planner, the guides, the nets, the solids or the puzzles", async (t) => {
  const host = await oneFile(t, undefined, "es-MX");
  const caller = await host.open(`${host.url}#evening`);
  await caller.locator("[data-action=item-edit]").last().click();
  await caller.locator("#forecast .notice").waitFor();
  await caller.locator(".jackpot").first().waitFor();
  await speaksSpanish(caller);
  await caller.locator("#save-evening").click();
  await caller.locator("#sales form").first().waitFor();
  await goHome(caller);
  await caller.locator("#saved li").waitFor();
  for (const guide of ["#first-evening", "#first-game"]) {
    await speaksSpanish(caller);
    await goHome(caller);
    await caller.locator(`#home [href="${guide}"]`).press("Enter");
    await caller.locator(`${guide} img`).first().waitFor();
  }
  const nets = await host.open(host.addressOf("nets", { first: "↑BC DEF", second: ".A.. BCDE .F.." }));
  await nets.locator("#answer b").waitFor();
  await speaksSpanish(nets);
  assert.equal(await nets.locator("[name=language]").inputValue(), "es");
  const solids = await host.open(host.addressOf("solids", { solid: "square-pyramid" }));
  await sees(solids, "#total", "96 cm²");
  await speaksSpanish(solids);
  for (const puzzle of ["cube", "ties", "nets"]) {
    const page = await host.open(host.addressOf("puzzles", { puzzle }));
    await page.locator("#answer b").waitFor();
    // What the judge expects is the same in every language.
    await page.locator("#answer b").evaluate((answer) => answer.lastChild.remove());
    await speaksSpanish(page);
  }
});

onPage("the switch turns every page at once, and a list that was not edited follows the cards' language", async (t, host) => {
  const caller = await host.open(host.url);
  await press(caller, "Food and drink");
  await sees(caller, "#preview", "28 pictures");
  await caller.locator("#reading-in").selectOption("de");
  await sees(caller, "#preview", "28 Bilder");
  await caller.waitForFunction(() => document.querySelector("[name=words]").value.includes("Brot"));
  await caller.locator("[name=language]").selectOption("fr");
  await sees(caller, "#preview", "Pour gagner");
  await caller.waitForFunction(() => document.querySelector("[name=heading]").value === "À table");
  await caller.locator("[name=words]").pressSequentially("🥖 baguette\n");
  await caller.locator("[name=language]").selectOption("it");
  await sees(caller, "#preview", "Per vincere");
  assert.match(await caller.locator("[name=words]").inputValue(), /fromage/);

  const nets = await host.open(host.addressOf("nets"));
  await sees(nets, ".verdict", "Würfel");
  await nets.locator("#reading-in").selectOption("en");
  await sees(nets, ".verdict", "Folds into a cube");
  await sees(nets, "#play", "Fold");
});

test("an English organiser runs a Spanish game, whose players see no English (serve)", async (t) => {
  const server = await serve(t);
  await server.setUp({ source: "numbers", game: "75", cards: 3, look: { language: "es" } });
  const [caller, phone] = [await server.open(server.url, LAPTOP), await server.open(server.addressOf("play"), PHONE)];
  await phone.getByRole("button", { name: "¡Bingo!" }).tap();
  await sees(phone, "#news", "Tu cartón aún necesita");
  await speaksSpanish(phone);
  await sees(caller, "#display", "Para ganar");
  await press(caller, "Check a claim");
  await claim(caller, "cartón 1");
  await sees(caller, "#ruling", "Still needs");
});

onPage("a user's catalogue stays text, English stands in for what it lacks, and the switch offers it", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByLabel("Language for cards").selectOption("own");
  assert.match((await download(caller, "Download the English one")).bytes.toString(), /^free = Free$/m);
  const text = ["language = nl", "language-name = Nederlands", ...["free", "hand-out", "ready", "goal-line"].map((id) => `${id} = ${MARKUP}`)].join("\n");
  await caller.getByLabel("Your catalogue").setInputFiles({ name: "nl.ftl", mimeType: "text/plain", buffer: Buffer.from(text) });
  await sees(caller, "#look-trouble", "for which English stands in");
  await sees(caller, "#preview .free", MARKUP);
  await caller.locator("#start").click();
  await caller.locator("#reading-in").selectOption({ label: "Nederlands" });
  await sees(caller, "#cards-title", MARKUP);
  await sees(caller, "#cards", "On paper");
  const screen = await host.open(host.addressOf("screen"), PROJECTOR);
  await sees(screen, ".goal", MARKUP);
  for (const page of [caller, screen]) assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, document.querySelector("[src=x]")]), ["nl", null]);
});

test("phones wait in serve's language, and follow the next deck into its own (serve)", async (t) => {
  const server = await serve(t, "--lang", "fr");
  const phone = await server.open(server.addressOf("play"), PHONE);
  await sees(phone, "#trouble", "La partie se prépare");
  const caller = await server.open(`${server.url}#setup`);
  await sees(caller, "#language", "Default: Français");
  await sees(caller, "#preview", "Pour gagner");
  await server.setUp({ source: "numbers", game: "75", cards: 2, look: { language: "de" } });
  await sees(phone, "#card .free", "Frei");
  await sees(phone, "#past", "Alle Ziehungen");
});
