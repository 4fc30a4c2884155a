// The slips of a hurried caller, and what the hall must be able to see.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, PROJECTOR, atCall, audit, claim, download, enter, giveVoices, onBothHosts, onServer, press, prizesOf, sees, serve } from "./support.js";

/** Cards 20 and 22 both win on 3, and 22 has waited longer if 11 and 12 come first. */
const CARDS = [
  { id: "20", cells: [1, 2, 3, 4, 5, 6, 7, 8, 9] },
  { id: "22", cells: [11, 12, 3, 14, 15, 16, 17, 18, 19] },
  { id: "23", cells: [21, 22, 23, 24, 25, 26, 27, 28, 29] },
];
const upload = (cards, more) => ({ source: "file", file: Buffer.from(JSON.stringify(cards)).toString("base64"), reading: { balls: 60 }, ...more });
const callsOf = async (host) => (await host.ask("game")).calls;

async function calling(host, plan = upload(CARDS), device) {
  await host.setUp(plan);
  const caller = await host.open(host.url, device);
  await sees(caller, ".heading", "left");
  return caller;
}

async function typeBall(caller, ball, call) {
  await caller.keyboard.type(`${ball}\n`);
  await atCall(caller, call);
}

onServer("a ball that is typed is the ball that is called, wherever the focus was", async (t, host) => {
  const caller = await calling(host, upload(CARDS, { draw: "cage" }));
  assert.equal(await caller.locator("#draw, #auto").filter({ visible: true }).count(), 0);
  await typeBall(caller, 40, 1);
  await typeBall(caller, 41, 2);
  await press(caller, "Undo the call");
  await atCall(caller, 1);
  await typeBall(caller, 44, 2);
  await caller.keyboard.press("c");
  await press(caller, "Play on");
  await typeBall(caller, 45, 3);
  await caller.keyboard.type("51\n52\n53\n");
  await atCall(caller, 6);
  await caller.keyboard.type("44\n54\n");
  await atCall(caller, 7);
  await sees(caller, "#uncalled", "44 was not called");
  await audit(caller);
  assert.deepEqual(await callsOf(host), [40, 44, 45, 51, 52, 53, 54]);
});

onServer("Space draws after Undo by keyboard, and the shortcuts outlive choosing a pace", async (t, host) => {
  const caller = await calling(host);
  for (const call of [1, 2]) {
    await caller.keyboard.press("Space");
    await atCall(caller, call);
  }
  await caller.locator("#undo").press("Space");
  await atCall(caller, 1);
  await caller.keyboard.press("Space");
  await atCall(caller, 2);
  await caller.locator("#pace").focus();
  await caller.locator("#pace").selectOption("60");
  await caller.keyboard.press("p");
  await sees(caller, "#auto", "Pause");
  await caller.locator("#pace").focus();
  await caller.keyboard.press("c");
  await sees(caller, "#claims", "Check a claim");
  await sees(caller, "#auto", "Auto-call");
});

onServer("the second tap of a double does not reach what the first uncovered", async (t, host) => {
  const caller = await calling(host, undefined, PHONE);
  await press(caller, "Check a claim");
  const { x, y, width, height } = await caller.getByRole("button", { name: "Play on" }).boundingBox();
  await caller.locator("#draw").evaluate((draw) => Object.assign(draw.style, { position: "fixed", inset: 0 }));
  // Each tap carries its time, so that they are a fifth of a second apart on any machine.
  const [finger, now] = [await caller.context().newCDPSession(caller), Date.now() / 1000];
  const spot = { x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 };
  for (const timestamp of [now, now + 0.2]) {
    for (const type of ["mousePressed", "mouseReleased"]) await finger.send("Input.dispatchMouseEvent", { type, timestamp, ...spot });
  }
  await caller.locator("#claims").waitFor({ state: "hidden" });
  await host.ask("game/calls", { ball: 40 });
  await sees(caller, ".current", "40");
  assert.deepEqual(await callsOf(host), [40]);
});

onServer("a claim that was typed is never passed over, and a wrong prize is mended in place", async (t, host) => {
  const caller = await calling(host, upload(CARDS, { prizes: prizesOf("line", "house") }));
  await enter(caller, [11, 12, 1, 2, 3], 0);
  for (const text of ["20 and 22", "#20, #22", "card 20 & card 22"]) {
    await press(caller, "Check a claim");
    await claim(caller, text);
    await sees(caller, "#accept", "Accept Line: Card 22");
    assert.equal(await caller.locator(".claim").count(), 2);
    await caller.keyboard.press("Escape");
  }
  await caller.keyboard.press("c");
  await claim(caller, "20");
  await sees(caller, "#accept", "Accept Line: Card 20");
  await caller.keyboard.type("22");
  await caller.locator("#accept").click();
  await sees(caller, "#accept", "Accept Line: Card 22");
  assert.deepEqual((await host.ask("game")).game.awards, []);
  await press(caller, "Remove Card 22");
  await sees(caller, "#accept", "Accept Line: Card 20");
  await caller.locator("#accept").press("Enter");
  await sees(caller, ".news", "Card 20");

  await enter(caller, [40, 41], 5);
  await press(caller, "Winners");
  await caller.getByText("This prize is wrong").click();
  await caller.getByLabel("The right card").fill("23");
  await caller.keyboard.press("Enter");
  await sees(caller, "#winners-trouble", "still needs");
  await caller.getByLabel("The right card").fill("22");
  await caller.keyboard.press("Enter");
  await sees(caller, "#prizes", "Card 22");
  await audit(caller);
  await caller.keyboard.press("Escape");

  await press(caller, "Correct a call");
  await caller.getByLabel("The wrong call").selectOption("2");
  await caller.getByLabel("The right ball").fill("13");
  await audit(caller);
  await caller.keyboard.press("Enter");
  await sees(caller, "#doubts", "22 has a prize but not the pattern");
  assert.deepEqual(await callsOf(host), [11, 13, 1, 2, 3, 40, 41]);
  const log = `${(await download(caller, "Save to a file")).bytes}`;
  for (const fact of ['"ball":12,', '"was":12,"ball":13', '"was":"20"']) assert.ok(log.includes(fact), fact);
});

test("a prize goes to a card that finished later only after a question, and the record shows it", async (t) => {
  const host = await serve(t);
  const caller = await calling(host, upload(CARDS, { prizes: prizesOf("line", "house") }));
  await enter(caller, [1, 2, 3], 0);
  await host.ask("game/claims/accept", { claims: ["20"] });
  await enter(caller, [11, 12, 40], 3);
  await press(caller, "Winners");
  await caller.getByText("This prize is wrong").click();
  await caller.getByLabel("The right card").fill("22");
  await caller.keyboard.press("Enter");
  await sees(caller, "#winners-trouble", "given at call 3, and that card finished only at call 5");
  await sees(caller, "#prizes", "Card 20");
  await press(caller, "all the same");
  await sees(caller, "#prizes", /Card 22.*call 6 · finished at call 5/);
});

test("a prize that is given on another device leaves the keys with a caller who is typing a card's number", async (t) => {
  const host = await serve(t);
  const caller = await calling(host, upload(CARDS, { prizes: prizesOf("line", "house"), draw: "cage" }));
  await enter(caller, [1, 2, 3], 0);
  await press(caller, "Check a claim");
  await host.ask("game/claims/accept", { claims: ["20"] });
  await sees(caller, ".news", "Card 20");
  await caller.keyboard.type("22\n");
  await sees(caller, ".claim", "Card 22");
  assert.deepEqual(await callsOf(host), [1, 2, 3]);
});

test("with no voice of the device's own nothing is spoken, and the page says why", async (t) => {
  const caller = await calling(await serve(t));
  await giveVoices(caller, { lang: "en-GB", localService: false });
  await caller.getByLabel("Speak the calls").check();
  await sees(caller, "#voice-none", "nothing is spoken");
  await caller.locator("#draw").click();
  await atCall(caller, 1);
  assert.deepEqual(await caller.evaluate(() => window.said), []);
});

onBothHosts("a claim opened on one device pauses auto-call on another", async (t, host) => {
  const caller = await calling(host);
  await caller.locator("#pace").selectOption("60");
  await press(caller, "Auto-call");
  await atCall(caller, 1);
  const helper = await host.open(host.url);
  await atCall(helper, 1);
  await press(helper, "Check a claim");
  await sees(caller, "#auto", "Auto-call");
});

onServer("tickets that are read back keep their names, and take one prize each", async (t, host) => {
  const caller = await calling(host, { source: "bought", game: "75", prizes: prizesOf("line:2") });
  await enter(caller, [1, 2, 3, 4, 16, 46, 61], 0);
  await press(caller, "Check a claim");
  await claim(caller, "1 2 3 4");
  await sees(caller, "#claim-trouble", "No 75-ball card");
  await press(caller, "I can see the ticket");
  await sees(caller, "#accept", "Accept 1st: Ticket A");
  await press(caller, "Remove Ticket A");
  await caller.locator(".claim").waitFor({ state: "detached" });
  await claim(caller, "5 16 46 61");
  await claim(caller, "1 16 46 61");
  await press(caller, "Remove Ticket A");
  await caller.locator(".claim:only-child").waitFor();
  await press(caller, "Accept 1st: Ticket B");
  await sees(caller, ".news", "Ticket B");
  await caller.keyboard.press("c");
  await claim(caller, "61 46 16 1");
  await sees(caller, ".claim", "Ticket BHas won already");
  assert.ok(await caller.locator("#accept").isDisabled());
});

/** Whether each thing that `selector` finds lies wholly on the screen, and uncovered. */
const allSeen = (page, selector) =>
  page.locator(selector).evaluateAll((items) =>
    items.every((item) => {
      const { left, right, bottom } = item.getBoundingClientRect();
      return item.contains(document.elementFromPoint((left + right) / 2, bottom - 3)) && item.scrollHeight <= item.clientHeight + 1;
    }),
  );

onServer("the projector shows every call of a long game, right to left where they run so, and six winners", async (t, host) => {
  const words = Array.from({ length: 90 }, (_, at) => `كلمة رقم ${at}`);
  await host.setUp({ source: "words", text: words.join("\n"), game: "3x3", cards: 6, prizes: prizesOf("line:6") });
  for (const ball of words) await host.ask("game/calls", { ball });
  const projector = await host.open(host.addressOf("screen"), PROJECTOR);
  await atCall(projector, 90);
  await projector.waitForFunction(() => document.querySelector(".board > .fitted").style.cssText.includes("--scale"));
  assert.equal(await projector.locator(".history li:dir(rtl)").count(), 90);
  assert.ok(await allSeen(projector, ".history li"));
  const [latest, next] = await Promise.all([0, 1].map((at) => projector.locator(".history li").nth(at).boundingBox()));
  assert.ok(latest.x > next.x);
  await host.ask("game/claims/accept", { claims: ["1 2 3 4 5 6"] });
  await projector.reload();
  await sees(projector, ".winners", /(Card \d.*){6}/);
  await sees(projector, ".page-note", "of 90");
  assert.ok(await allSeen(projector, ".history li:not(.overleaf), .winners"));
});

test("long phrases stay legible on the projector, and every one comes round", async (t) => {
  const host = await serve(t);
  const phrases = Array.from({ length: 75 }, (_, at) => `Somebody says that they will take number ${at} offline after the meeting`);
  await host.setUp({ source: "words", text: phrases.join("\n"), game: "3x3", cards: 2 });
  for (const ball of phrases) await host.ask("game/calls", { ball });
  const projector = await host.open(host.addressOf("screen"), { viewport: { width: 1280, height: 720 } });
  await projector.clock.install();
  await projector.reload();
  await sees(projector, ".page-note", "to 75, of 75");
  await projector.clock.pauseAt(Date.now() + 5000);
  const [shown, seen] = [".history li:not(.overleaf)", new Set()];
  for (let turn = 0; turn < 12; turn++) {
    assert.ok(await allSeen(projector, shown));
    for (const text of await projector.locator(shown).allTextContents()) seen.add(text);
    await projector.clock.runFor(6000);
  }
  assert.equal(seen.size, 75);
  assert.ok((await projector.locator(".history").evaluate((list) => parseFloat(getComputedStyle(list).fontSize))) >= 16);
  await projector.clock.resume();
  await audit(projector);
});

onServer("a song's title is kept from the players until it is shown", async (t, host) => {
  const caller = await calling(host, { source: "words", text: "Night Bus\nBlue Coat\nOld Pier\nLast Tram", game: "2x2", cards: 1 });
  const projector = await host.open(host.addressOf("screen"));
  await caller.getByLabel("Hide each call").check();
  await caller.locator("#reveal").waitFor();
  await caller.locator("#draw").click();
  await atCall(projector, 1);
  const [song] = await callsOf(host);
  await sees(caller, "#secret", song);
  assert.ok(!JSON.stringify(await host.ask("screen")).includes(song));
  await press(caller, "Show the answer");
  await sees(projector, ".current", song);
});

onBothHosts("every game's winners are kept, with a name, on screen and as CSV", async (t, host) => {
  const caller = await calling(host);
  for (const [card, balls] of [["20", [1, 2, 3]], ["23", [21, 22, 23]]]) {
    for (const ball of balls) await host.ask("game/calls", { ball });
    await host.ask("game/claims/accept", { claims: [card] });
    await host.ask("game/new", {});
  }
  await sees(caller, ".heading", "Game 3");
  await press(caller, "Winners");
  await caller.getByLabel("Name of the winner").last().fill("=Zoë, 4B");
  await caller.keyboard.press("Enter");
  await caller.waitForResponse(/winners\/name/, { timeout: 1000 }).catch(() => {});
  const lines = `${(await download(caller, "Download as CSV")).bytes}`.trim().split("\r\n");
  assert.match(lines[1], /^1,\d{4}-\d\d-\d\d \d\d:\d\d.*,line,1,20,3,3,"'=Zoë, 4B"$/);
  assert.match(lines[2], /^2,.*,line,1,23,3,3,$/);
});
