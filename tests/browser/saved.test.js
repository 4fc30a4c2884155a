// Games saved to files, and taken from one host to the other.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { CUBINGO, atCall, deckOf, download, enter, goHome, onBothHosts, onPage, oneFile, scratch, sees, serve } from "./support.js";

const PLAN = { source: "numbers", game: "75", cards: 6 };

async function openFile(page, buffer) {
  const chooser = page.getByLabel("Open a game from a file");
  // Playwright would fill a hidden chooser, and showing the view would then clear the message.
  await chooser.waitFor();
  await chooser.setInputFiles({ name: "game.jsonl", mimeType: "text/plain", buffer });
}

onBothHosts("a game saved by the first release opens whole, and a damaged one is named", async (t, host) => {
  const log = readFileSync("tests/cases/logs/version-1.jsonl");
  const caller = await host.open(host.url);
  await openFile(caller, Buffer.from(`${log}`.replace("Friday", "Monday")));
  await sees(caller, "#trouble", /damaged at line \d+/);
  await openFile(caller, readFileSync("tests/cases/decks/clean.csv"));
  await sees(caller, "#trouble", "not a saved game");
  await openFile(caller, log);
  await atCall(caller, 4);
  await sees(caller, ".heading", "Friday night");
  assert.deepEqual((await host.ask("game")).calls, [21, 22, 23, 11]);
});

onBothHosts("the release's saved games open with their calls and winners, and go on", async (t, host) => {
  const caller = await host.open(host.url);
  for (const [sample, calls, winner] of [["version-2", 1, "Table 4"], ["version-2-bought", 6, "Table 2"], ["version-2-words", 3]]) {
    await openFile(caller, readFileSync(`tests/cases/logs/${sample}.jsonl`));
    await atCall(caller, calls);
    await caller.locator("#draw").press("Space");
    await atCall(caller, calls + 1);
    await caller.reload();
    await atCall(caller, calls + 1);
    if (winner) assert.ok(JSON.stringify(await host.ask("game/winners")).includes(winner));
    await goHome(caller);
  }
  // The next of its prepared order.
  assert.equal((await host.ask("game")).calls.at(-1), "raccoon");
});

onPage("opening an older copy of a game keeps the newer one too", async (t, host) => {
  await host.setUp(PLAN);
  const caller = await host.open(host.url);
  await enter(caller, [5], 0);
  const { bytes } = await download(caller, "Save to a file");
  await enter(caller, [6], 1);
  await goHome(caller);
  await openFile(caller, bytes);
  await atCall(caller, 1);
  await goHome(caller);
  await sees(caller, "#saved li:nth-child(2)", "6 cards");
  await caller.locator("#saved .open").filter({ hasNotText: "Open now" }).click();
  await atCall(caller, 2);
});

test("a game goes from the page to the server and back", async (t) => {
  const page = await oneFile(t);
  await page.setUp(PLAN);
  const caller = await page.open(page.url);
  await enter(caller, [5, 20], 0);
  const file = join(scratch(t), "game.jsonl");
  writeFileSync(file, (await download(caller, "Save to a file")).bytes);

  const server = await serve(t, file);
  const served = await server.open(server.url);
  await enter(served, [33], 2);
  await goHome(caller);
  await openFile(caller, (await download(served, "Save to a file")).bytes);
  await atCall(caller, 3);
  assert.deepEqual((await page.ask("game")).calls, [5, 20, 33]);
  assert.equal((await page.ask("setup/saved")).saved.length, 1);
});

onBothHosts("a seed gives the deck and the PDF that the command gives", async (t, host) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "words.txt"), Array.from({ length: 40 }, (_, at) => `café number ${at}`).join("\n"));
  const seed = "18446744073709551615";
  const orders = [
    [{ source: "numbers", game: "90", cards: 12 }, "90 --cards 12"],
    [{ source: "numbers", game: "5x5", cards: 30, ties: "none" }, "5x5 --cards 30 --ties none"],
    [{ source: "tables", tables: [3, 7], game: "3x3", cards: 3, ties: "fewer" }, "3x3 --cards 3 --tables 3,7 --ties fewer"],
    [{ source: "words", text: readFileSync(join(folder, "words.txt"), "utf8"), game: "4x4", cards: 9 }, "4x4 --cards 9 --words words.txt"],
  ];
  for (const [plan, words] of orders) {
    execFileSync(CUBINGO, `deal ${words} --seed ${seed} --title Bingo --caller-sheet --force -o cards.pdf`.split(" "), { cwd: folder });
    await host.setUp({ ...plan, seed });
    const caller = await host.open(`${host.url}#cards`);
    await caller.locator("[name=paper]").selectOption("a4");
    await caller.getByLabel("Add the caller's sheet").check();
    assert.equal(await deckOf(caller), readFileSync(join(folder, "cards.json"), "utf8"));
    assert.ok((await download(caller, "Download the PDF")).bytes.equals(readFileSync(join(folder, "cards.pdf"))), words);
    await caller.close();
  }
});

/** Keeps a worker's answer to `route` from the page until `window.release()`, so that the work lasts on any machine. */
function holdAnswer(route) {
  const released = new Promise((resolve) => (window.release = resolve));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (question) {
    const hear = this.onmessage;
    if (question.route === route) this.onmessage = (news) => ("share" in news.data ? hear(news) : released.then(() => hear(news)));
    postMessage.call(this, question);
  };
}

test("long work shows its progress, and holds up no call", async (t) => {
  const host = await oneFile(t);
  await host.setUp(PLAN);
  const caller = await host.open(`${host.url}#cards`);
  await caller.evaluate(holdAnswer, "game/odds/close");
  await caller.getByText("Closer figures").click();
  await caller.getByRole("button", { name: "Simulate a million games" }).click();
  await caller.locator("progress[value]").first().waitFor();
  await caller.getByRole("link", { name: "Start calling" }).click();
  await enter(caller, [5, 20], 0);
  assert.ok(await caller.locator("progress[value]").isVisible());
  await caller.evaluate(() => window.release());
  await caller.locator("progress").first().waitFor({ state: "detached" });
});
