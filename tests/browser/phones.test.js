// Phones on weak Wi-Fi, with small screens and long evenings.

import assert from "node:assert/strict";
import test from "node:test";
import { audit, giveVoices, sees, serve } from "./support.js";

const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const NUMBERS = { source: "numbers", game: "75", cards: 4 };
const marksOf = (phone) => phone.locator("#card [aria-pressed=true]").allTextContents();

async function playing(t, plan = NUMBERS) {
  const server = await serve(t);
  await server.setUp(plan);
  const phone = await server.open(server.addressOf("play"), SMALL);
  await sees(phone, "#card-name", "Card");
  return { server, phone, row: (await phone.locator("#card button").allTextContents()).slice(0, 5) };
}

async function callAll(server, balls) {
  for (const ball of balls) await server.ask("game/calls", { ball });
}

test("a silent network shows, and a claim is sent until it is answered", async (t) => {
  const { server, phone, row } = await playing(t);
  await callAll(server, row);
  await sees(phone, "#current", row[4]);
  server.signal("SIGSTOP");
  await phone.locator("#claims button").tap();
  await sees(phone, "#news", "Sending your claim");
  await phone.locator("#offline").waitFor({ timeout: 15_000 });
  await server.kill();
  await server.start();
  await sees(phone, "#news", "The caller is checking");
  await phone.locator("#offline").waitFor({ state: "hidden" });
  assert.deepEqual((await server.ask("game")).game.shouts, [{ card: "4", prize: 0, after: 5 }]);
});

test("a claim outlasts a reload, and the phone is told if the caller dismisses it", async (t) => {
  const { server, phone, row } = await playing(t);
  await server.ask("game/settings", { late_claims: false });
  await callAll(server, row);
  await sees(phone, "#current", row[4]);
  await phone.route("**/player/claim", (route) => route.abort());
  await phone.locator("#claims button").tap();
  await sees(phone, "#news", "Sending your claim");
  await phone.goto("about:blank");
  await phone.unrouteAll();
  assert.deepEqual((await server.ask("game/calls", {})).game.shouts, []);
  await phone.goto(server.addressOf("play"));
  await sees(phone, "#news", "The caller is checking");
  await server.ask("game/claims/dismiss", { card: "4" });
  await server.ask("game/calls", {});
  await sees(phone, "#news", "did not accept your claim");
  await phone.reload();
  await sees(phone, "#news", "did not accept your claim");
  assert.deepEqual((await server.ask("game")).game.shouts, []);
});

test("a deleted game's card goes from the phone", async (t) => {
  const { server, phone } = await playing(t);
  await server.ask("setup/saved/delete", { name: (await server.ask("game")).game.name });
  await sees(phone, "#trouble", "still setting up");
  assert.equal(await phone.getByRole("button").count(), 0);
  await server.setUp(NUMBERS);
  await phone.locator("#card button").first().waitFor();
});

test("a refusal stays with its game, and Bingo! stays on a small screen", async (t) => {
  const { server, phone, row } = await playing(t);
  const other = row[4] === "75" ? "74" : "75";
  await callAll(server, [...row.slice(0, 4), other]);
  await sees(phone, "#current", other);
  await phone.locator("#claims button").tap();
  await sees(phone, "#news", "still needs");
  const { y, height } = await phone.locator("#claims button").boundingBox();
  assert.ok(y >= 0 && y + height <= 640);
  await audit(phone);
  await server.ask("game/new", {});
  await callAll(server, row);
  await sees(phone, "#current", row[4]);
  assert.equal(await phone.locator("#news").textContent(), "");
});

test("marks are shared by two tabs, and wait for a saved game's return", async (t) => {
  const { server, phone, row } = await playing(t);
  const { name } = (await server.ask("game")).game;
  const tab = await phone.context().newPage();
  await tab.goto(phone.url());
  await phone.locator("#card button").nth(0).tap();
  await tab.locator("#card button").nth(1).tap();
  await phone.locator("#card [aria-pressed=true]").nth(1).waitFor();
  await tab.close();
  await server.setUp({ ...NUMBERS, cards: 9 });
  await sees(phone, "#card-name", "Card 9");
  await phone.locator("#card button").nth(3).tap();
  await server.ask("setup/saved/open", { name });
  await sees(phone, "#card-name", "Card 4");
  assert.deepEqual(await marksOf(phone), row.slice(0, 2));
});

test("cards that are out on paper go to no phone, and taking the cards back drops their claims", async (t) => {
  const { server, phone, row } = await playing(t);
  await callAll(server, row);
  await sees(phone, "#current", row[4]);
  await phone.locator("#claims button").tap();
  await sees(phone, "#news", "The caller is checking");
  const caller = await server.open(`${server.url}#cards`);
  await caller.getByLabel("Cards that are out on paper").fill("2-3");
  await caller.keyboard.press("Enter");
  await sees(caller, "#aside-note", "2-3");
  await sees(await server.open(server.addressOf("play"), SMALL), "#card-name", "Card 1");
  await caller.getByRole("button", { name: "Take the cards back" }).click();
  await caller.getByRole("button", { name: "Take them back" }).click();
  await phone.locator("#claims button:enabled").waitFor();
  assert.deepEqual((await server.ask("game")).game.shouts, []);
});

test("word cubes and long phrases are never smaller than whole words on paper, nor cut off", async (t) => {
  const phrases = Array.from({ length: 30 }, (_, at) => `Somebody says that they will take number ${at} offline after the meeting`);
  for (const game of ["3x3x3", "5x5"]) {
    const { phone } = await playing(t, { source: "words", text: phrases.join("\n"), game, cards: 2 });
    await phone.waitForFunction(() => document.querySelector("#card .fitted").style.cssText.includes("--scale"));
    const cells = await phone.locator("#card .fitted > span").evaluateAll((texts) =>
      texts.map((text) => [parseFloat(getComputedStyle(text).fontSize), text.closest(".cell").offsetHeight - text.offsetHeight]),
    );
    assert.ok(cells.every(([size, room]) => size > 8.45 && room >= 0), `${cells}`);
    await audit(phone);
  }
});

test("a phone that cannot be kept awake is told what to do, and speech is first asked for in a tap", async (t) => {
  const { server, phone } = await playing(t);
  await phone.addInitScript(() => delete Navigator.prototype.wakeLock);
  await phone.reload();
  await sees(phone, "#may-sleep", "Auto-Lock");
  const caller = await server.open(server.url, SMALL);
  await giveVoices(caller, { lang: "en-GB" });
  await caller.getByLabel("Speak the calls").tap();
  await caller.locator("#draw").tap();
  await sees(caller, ".heading", "Call 1");
  assert.equal(await caller.evaluate(() => window.said[0].during), "click");
});

test("the caller chooses the address in the QR code, and a restart keeps it", async (t) => {
  const server = await serve(t, "--lan", "--address", "127.0.0.1");
  const { addresses } = (await server.setUp(NUMBERS)).desk;
  if (addresses.length < 2) return t.skip("this machine is on no network");
  const caller = await server.open(`${server.url}#cards`);
  // The other address is only shown, and never asked.
  await caller.locator("#address").selectOption(addresses[1]);
  await sees(caller, "#invitation", new URL(addresses[1]).host);
  await server.kill();
  await server.start();
  assert.equal((await server.ask("screen")).join, addresses[1]);
});
