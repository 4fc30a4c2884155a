// Setting up: lists as people have them, what to do about ties, and coming back next week.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { atCall, audit, download, enter, goHome, onBothHosts, onPage, onServer, press, prizesOf, sees, serve } from "./support.js";

const ANIMALS = readFileSync("docs/examples/animals.txt", "utf8").trim().split("\n");
const ready = (page) => page.locator("#start[aria-disabled=false]").waitFor();
const choose = (page, name, text) => page.locator("[name=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const entriesOf = (page) => page.locator(".entries").first().locator("li").allTextContents();

async function start(page) {
  await ready(page);
  await page.locator("#start").click();
}

onPage("a list in a table is uploaded, and its column chosen by a control, not a flag", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.locator("[name=game]").selectOption("other");
  await caller.getByLabel("Rows by columns").fill("2x2");
  await caller.getByLabel("Players").fill("1");
  await caller.locator("[name=file]").setInputFiles("tests/cases/misread/playlist-export.csv");
  await caller.getByRole("button", { name: /Column.*Track Name/ }).waitFor();
  assert.doesNotMatch(await caller.locator("#setup").innerText(), /--/);
  await press(caller, /Column.*Track Name/);
  await sees(caller, "#preview", "Read from your list: 4");
  assert.ok((await entriesOf(caller)).includes("Night Bus"));
  await audit(caller);
});

onBothHosts("a table is shown with its reading, and a click changes the sheet, the column or the header", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  const point = async (name) => {
    await caller.locator("#list-table").getByRole("button", { name, exact: true }).click();
    await caller.waitForSelector('#preview-panel[aria-busy="false"]');
  };
  const marked = (role) => caller.locator(`#list-table tr:not(.header) .${role}`).allTextContents();
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.locator("[name=game]").selectOption("other");
  await caller.getByLabel("Rows by columns").fill("2x2");
  await caller.getByLabel("Players").fill("1");
  await caller.locator("[name=file]").setInputFiles("tests/cases/misread/two-sheets.xlsx");
  await point("Sheet Songs");
  await point("Use column 1");
  assert.deepEqual(await entriesOf(caller), await marked("entry"));
  await point("Join column 2");
  assert.equal((await entriesOf(caller))[0], "Blue Road – The Kites");
  await point("Row 1 is the header");
  assert.equal((await entriesOf(caller))[0], "Title – Artist");
  assert.equal(await caller.locator(":focus").getAttribute("aria-label"), "Row 1 is the header");
  await point("Sheet Prizes");
  assert.equal((await entriesOf(caller))[0], "mug");

  await caller.getByRole("radio", { name: "Clues and answers" }).check();
  await caller.locator("[name=file]").setInputFiles("tests/cases/misread/own-headings.tsv");
  await sees(caller, "#plan-trouble", "Country Capital");
  await point("Row 1 is the header");
  await point("Answer in column 1");
  assert.equal((await entriesOf(caller))[0], "Lima = Peru");
  assert.deepEqual(await marked("clue"), ["Lima", "Nairobi", "Oslo", "Kathmandu"]);
  await audit(caller);
});

onPage("24 words for a 5 × 5 card are offered a free centre", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.locator("[name=game]").selectOption("5x5");
  await caller.getByLabel("Players").fill("3");
  await caller.getByLabel("Words or phrases").fill(ANIMALS.slice(0, 24).join("\n"));
  await press(caller, "with a free centre");
  await sees(caller, "#preview .free", "Free");
  assert.deepEqual(await entriesOf(caller), ANIMALS.slice(0, 24));
});

onPage("the draw is fair unless an order is asked for, even where the release's form was kept", async (t, host) => {
  const caller = await host.open(host.addressOf("screen"));
  const kept = { patterns: [], values: [["source", "numbers"], ["game", "90"], ["cards", "1080"], ["shouting", "alone"]] };
  await caller.evaluate((kept) => localStorage.setItem("cubingo plan", JSON.stringify(kept)), kept);
  await caller.goto(`${host.url}#setup`);
  await sees(caller, "#preview", "1,080 cards");
  assert.ok(await caller.locator("#plan").getByLabel("The computer draws them").isChecked());
  await start(caller);
  await sees(caller, "#odds", "in an average game");
  assert.ok(await caller.locator("#download-calls").isHidden());
  assert.equal((await host.ask("game")).game.source, "computer");
});

onServer("a prepared order says what it covers, lapses when cards will tie, and is made afresh", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.locator("#plan").getByLabel("Nobody shouts together").check();
  await sees(caller, "#preview", "Every card finishes on a call of its own, whoever is away");
  await caller.getByLabel("Players").fill("110");
  await caller.getByLabel("Winners of prize 1").fill("3");
  await sees(caller, "#preview", /up to \d+ of the cards in play are away/);
  await ready(caller);
  await sees(caller, "#preview", "money");
  await sees(caller, ".facts", "in this prepared order");
  await start(caller);
  assert.equal((await download(caller, "Download the calls")).bytes.toString("latin1", 0, 5), "%PDF-");
  const covered = Number((await host.ask("game")).desk.cover.promise.match(/\d+/));
  const first = [];
  while (first.length <= covered) {
    await host.ask("game/calls", {});
    first.push(...(await host.ask("game/standings"))[0].won.map(({ card }) => card));
    await host.ask("game/in-play/away", { away: first.join(",") });
  }
  for (const [away, said] of [[covered, "as long as no card in play is away"], [covered + 1, "has lapsed"]]) {
    await caller.getByLabel("Cards that nobody holds").fill(first.slice(0, away).join(" "));
    await caller.keyboard.press("Enter");
    await sees(caller, "#in-play-count", `${110 - away} of`);
    await sees(caller, "#odds", said);
  }
  await caller.getByRole("link", { name: "Start calling" }).click();
  await sees(caller, "#doubts", "has lapsed");
  await press(caller, "New game");
  await press(caller, "Start the game");
  await caller.locator("#doubts p").waitFor({ state: "detached" });
  await sees(caller, ".prepared", "not a random draw");
  const orders = `${(await download(caller, "Save to a file")).bytes}`.match(/"prepared":\[.*?\]/g);
  assert.equal(new Set(orders).size, 2);
});

onPage("the preview's odds are those of all the prizes", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByLabel("Players").fill("27");
  await caller.getByLabel("Winners of prize 1").fill("5");
  await sees(caller, ".facts", /for 5 prizes3[123] calls/);
});

onServer("a saved game is renamed, edited and dealt again with its spare words, and deleted", async (t, host) => {
  await host.setUp({ source: "words", text: ANIMALS.join("\n"), game: "3x3", cards: 6, prizes: prizesOf("row"), draw: "prepared" }, "Zoo");
  const caller = await host.open(`${host.url}#home`);
  await press(caller, "Rename: Zoo");
  await caller.keyboard.type("Safari\n");
  await press(caller, "Edit and deal again: Safari");
  await sees(caller, "#preview", "Left out, since these cards do not need them");
  assert.deepEqual((await entriesOf(caller)).sort(), ANIMALS.toSorted());
  await caller.getByLabel("Title").fill("Safari again");
  await caller.reload();
  await sees(caller, "#preview", "3x3, 6 cards");
  await sees(caller, "#preview", "These cards cannot tie");
  await audit(caller);

  await start(caller);
  await sees(caller, "#question", "Cards that you have printed");
  await caller.keyboard.press("Enter");
  assert.equal((await host.ask("game")).game.title, "Safari");
  await caller.locator("#start").press("Enter");
  await press(caller, "Leave it");
  await caller.locator("#setup").waitFor({ state: "hidden" });
  await goHome(caller);
  await press(caller, "Delete: Safari again");
  await press(caller, "Delete it");
  await caller.getByRole("link", { name: "Call", exact: true }).waitFor({ state: "hidden" });
  assert.deepEqual((await host.ask("setup/saved")).saved.map(({ title }) => title), ["Safari"]);
});

onPage("last year's cards ask before they resume, and a mended file is read again", async (t, host) => {
  const deck = readFileSync("tests/cases/decks/clean.csv", "utf8");
  await host.setUp({ source: "file", file: Buffer.from(deck).toString("base64") }, "Last year");
  const caller = await host.open(host.url);
  await enter(caller, [5], 0);
  await caller.getByRole("link", { name: "Set up" }).click();
  await caller.getByRole("radio", { name: "Cards from a file" }).check();
  await choose(caller, "deck.csv", deck + deck.trim().split("\n").at(-1).replace(/^\w+/, "9"));
  await sees(caller, "#plan-trouble", "alike");
  await choose(caller, "deck.csv", deck);
  await sees(caller, "#preview", "4 cards");
  await start(caller);
  await press(caller, "Go on with that game");
  await atCall(caller, 1);
  await sees(caller, ".heading", "Last year");
  await caller.getByRole("link", { name: "Set up" }).click();
  await caller.getByLabel("Title").fill("Left over");
  await start(caller);
  await press(caller, "Start a new game");
  await sees(caller, "h1", "Hand out");
  const { calls, game } = await host.ask("game");
  assert.deepEqual([calls, game.title], [[], "Last year"]);
});

onPage("a game is set up by keyboard alone, with a strip for each player", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  async function tabTo(selector) {
    for (let tabs = 0; !(await caller.locator(`${selector}:focus`).count()); tabs++) {
      assert.ok(tabs < 40, selector);
      await caller.keyboard.press("Tab");
    }
  }
  await ready(caller);
  await tabTo("[name=game]");
  await caller.keyboard.press("ArrowDown");
  await tabTo("[name=cards]");
  await caller.keyboard.type("3");
  await tabTo("[name=strips]");
  await caller.keyboard.press("Space");
  await caller.keyboard.press("Shift+Tab");
  await caller.keyboard.type("Hall\n");
  await sees(caller, "#preview", "90-ball, 18 cards");
  await ready(caller);
  await caller.keyboard.press("Enter");
  await sees(caller, "#deck-label", "90-ball, 18 cards");
});

test("what Set up says of a server that is away goes when it is back", async (t) => {
  const server = await serve(t);
  const caller = await server.open(`${server.url}#setup`);
  await ready(caller);
  await server.kill();
  await caller.locator("#start").click();
  await sees(caller, "#plan-trouble", "does not answer");
  await sees(caller, "#trouble", "does not answer");
  await server.start();
  await ready(caller);
  await caller.getByText("does not answer").filter({ visible: true }).waitFor({ state: "detached" });
});
