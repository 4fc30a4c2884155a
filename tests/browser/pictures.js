// Makes the docs' pictures of the pages: node tests/browser/pictures.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { CUBINGO, PHONE, claim, deckOf, goHome, oneFile, open, pageOfCards, press, sees, serve } from "./support.js";

const CALLS = 19;

test("pictures", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "cubingo-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const deck = join(folder, "deck.json");
  execFileSync(CUBINGO, ["deal", "75", "--cards", "30", "--seed", "7", "-o", deck]);
  const order = JSON.parse(execFileSync(CUBINGO, ["draw", deck, "--seed", "12", "--json"]));
  const calls = order.calls.slice(0, CALLS);

  const server = await serve(t, deck);
  await server.ask("game/settings", { title: "Friday night bingo" });
  for (const ball of calls) await server.ask("game/calls", { ball });

  const caller = await open(t, server.url, { viewport: { width: 1280, height: 640 } });
  await sees(caller, ".heading", `Call ${CALLS}`);
  await caller.locator("#draw").blur();
  await caller.screenshot({ path: "docs/images/calling.png" });

  const phone = await open(t, `${server.origin}/play`, { ...PHONE, viewport: { width: 360, height: 690 } });
  await sees(phone, "#card-name", "Card 30");
  for (const cell of await phone.locator("#card button").all()) {
    if (calls.includes(Number(await cell.textContent()))) await cell.tap();
  }
  await phone.screenshot({ path: "docs/images/phone.png" });
});

test("the guides' pictures", async (t) => {
  const host = await oneFile(t, undefined, "en-GB");
  const caller = await host.open(host.url, { viewport: { width: 1180, height: 700 } });
  async function picture(name, selector, text) {
    await sees(caller, selector, text);
    await caller.mouse.move(0, 0);
    await caller.screenshot({ path: `docs/images/${name}.png` });
  }
  await picture("first-screen", "#shelves", "Animals");
  await press(caller, "Animals");
  await picture("set-up", "#preview-panel[aria-busy=false]", "chance of a tie");
  await caller.locator("#start").click();
  for (const ball of JSON.parse(await deckOf(caller)).cards[6].cells) await host.ask("game/calls", { ball });
  await caller.getByRole("link", { name: "Start calling" }).click();
  await sees(caller, ".heading", "Call 16");
  await caller.locator("#open-claims").press("Enter");
  await claim(caller, "7");
  await picture("claim", "#ruling", "Wins");
  await caller.locator("#accept").click();
  await caller.locator("#accept").waitFor({ state: "hidden" });

  await goHome(caller);
  await caller.getByRole("link", { name: "A whole evening" }).click();
  await picture("planner", "#evening-figures[aria-busy=false]", "jackpot");
  await press(caller, "Make this evening");
  await press(caller, "Leave it");
  await caller.getByLabel("Unsold numbers").fill("85-100");
  await caller.keyboard.press("Enter");
  await picture("books", "#sales", "84 of 100");
});

test("a card with no server", async (t) => {
  const { url } = pageOfCards(t, ["4x4", "--cards", "30", "--list", "animals", "--theme", "bright"]);
  const phone = await open(t, `${url}#7`, { ...PHONE, viewport: { width: 360, height: 610 } });
  for (const cell of [1, 4, 5, 7, 14]) await phone.locator(`[data-cell="${cell}"]`).tap();
  await phone.screenshot({ path: "docs/images/screen-card.png" });
});
