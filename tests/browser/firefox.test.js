// A short game in the one-file page, in Firefox.

import assert from "node:assert/strict";
import test from "node:test";
import puppeteer from "puppeteer-core";
import { PAGE, findProgram, scratch } from "./support.js";

/** No name is looked up, and Firefox's own errands go nowhere. */
const OFFLINE = { "network.dns.disabled": true, "network.captive-portal-service.enabled": false };

const sees = (page, selector, text) =>
  page.waitForFunction((selector, text) => document.querySelector(selector)?.textContent.includes(text), { polling: 50, timeout: 60_000 }, selector, text);

test("a short game in Firefox, which outlasts the browser", async (t) => {
  const options = { browser: "firefox", executablePath: findProgram("firefox-esr", "FIREFOX"), userDataDir: scratch(t), extraPrefsFirefox: OFFLINE };
  let browser = await puppeteer.launch(options);
  t.after(() => browser.close());
  async function open(url) {
    const page = await browser.newPage();
    await page.goto(url);
    return page;
  }

  const projector = await open(`${PAGE}?page=screen`);
  const caller = await open(PAGE);
  await sees(caller, "#preview", "Nobody shouts together");
  await caller.locator("#plan [value=random]").click();
  await sees(caller, "#preview", "tuned to tie less");
  const row = await caller.$$eval("#preview tbody tr:first-child .cell", (cells) => cells.map((cell) => cell.textContent));
  await caller.locator("#start").click();
  await sees(caller, "#odds", "in an average game");
  const pdf = await caller.evaluate(async () => (await window.cubingo.send("game/cards.pdf", "{}", {})).file.slice(0, 5).text());
  assert.equal(pdf, "%PDF-");
  await caller.locator("#cards a[href='#call']").click();
  for (const [before, ball] of row.entries()) {
    await caller.locator("[name=ball]").fill(ball);
    await caller.keyboard.press("Enter");
    await sees(caller, ".heading", `Call ${before + 1}`);
  }
  await caller.locator("#open-claims").click();
  await caller.keyboard.type("1\n");
  await sees(caller, "#accept", "Accept Card 1");
  await caller.locator("#accept").click();
  await sees(projector, ".news", "Bingo!Card 1");

  await browser.close();
  browser = await puppeteer.launch(options);
  await sees(await open(PAGE), ".news", "Bingo!Card 1");
});
