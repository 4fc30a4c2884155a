// What the one-file page does to keep games safe in the browser's storage.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PAGE, atCall, audit, download, enter, goHome, oneFile, press, scratch, sees } from "./support.js";

const PLAN = { source: "numbers", game: "75", cards: 6 };
const callsIn = (log) => [...`${log}`.matchAll(/"call","ball":(\d+)/g)].map(([, ball]) => Number(ball));

/** Ends all of a browser at once, as a power cut would. Playwright gives it a group of its own, which a launcher may lead. */
function kill(processes) {
  const group = execFileSync("ps", ["-o", "pgid=", "-p", processes.find(({ type }) => type === "browser").id]);
  process.kill(-Number(group), "SIGKILL");
}

/** Runs `change` on the page's object stores, behind its back. */
function tamper(page, change, value) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("cubingo").onsuccess = ({ target: { result } }) => {
      const transaction = result.transaction(["head", "games", "pieces"], "readwrite");
      (${change})(...["head", "games", "pieces"].map((name) => transaction.objectStore(name)), ${JSON.stringify(value)});
      transaction.oncomplete = () => resolve(result.close());
    };
  })`);
}

/** Two games, of which Monday's is open and has three calls. */
async function twoGames(t) {
  const host = await oneFile(t);
  await host.setUp({ ...PLAN, cards: 5 }, "Sunday");
  const { game } = await host.setUp({ ...PLAN, draw: "cage" }, "Monday");
  const caller = await host.open(host.url);
  await enter(caller, [5, 20, 33], 0);
  return { host, caller, name: game.name };
}

test("killing the browser loses no call that was shown", async (t) => {
  const profile = scratch(t);
  const before = await oneFile(t, profile);
  await before.setUp(PLAN);
  const browser = await before.context.browser().newBrowserCDPSession();
  const caller = await before.open(before.url);
  await enter(caller, [5, 20], 0);
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  await enter(caller, [33], 2);
  kill(processInfo);
  await before.context.close();
  assert.deepEqual((await (await oneFile(t, profile)).ask("game")).calls, [5, 20, 33]);
});

test("two tabs that draw at once leave one sound game", async (t) => {
  const host = await oneFile(t);
  await host.setUp(PLAN);
  const tabs = [await host.open(host.url), await host.open(host.url)];
  for (const tab of tabs) await sees(tab, ".heading", "75 left");
  const drawAll = (bodies) => Promise.allSettled(bodies.map((body) => window.cubingo.send("game/calls", JSON.stringify(body), {})));
  const inBoth = async (bodies) => (await Promise.all(tabs.map((tab) => tab.evaluate(drawAll, bodies)))).flat();
  assert.equal((await inBoth([{ after: 0 }])).filter(({ status }) => status === "fulfilled").length, 1);
  const answers = await inBoth(Array(15).fill({}));
  const { calls } = await host.ask("game");
  assert.equal(new Set(calls).size, 31);
  for (const { value } of answers) assert.deepEqual(value.calls, calls.slice(0, value.calls.length));
});

test("full storage refuses the call in plain words, and the game goes on once there is room", async (t) => {
  const host = await oneFile(t);
  await host.setUp(PLAN);
  const caller = await host.open(host.url);
  await enter(caller, [5], 0);
  await caller.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      if (this.name === "head") throw new DOMException("", "QuotaExceededError");
      return window.put.apply(this, values);
    };
  });
  await caller.getByLabel("From a real cage").fill("6");
  await caller.keyboard.press("Enter");
  await sees(caller, "#uncalled", "has not happened: the browser's storage is full");
  assert.deepEqual((await host.ask("game")).calls, [5]);
  await caller.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await enter(caller, [7], 1);
  await caller.reload();
  await atCall(caller, 2);
  assert.deepEqual((await host.ask("game")).calls, [5, 7]);
});

test("blocked storage leaves previews working, and says why no game can start", async (t) => {
  const host = await oneFile(t);
  await host.context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const caller = await host.open(`${host.url}#setup`);
  await sees(caller, "#preview", "75-ball, 30 cards");
  await caller.locator("#start").click();
  await sees(caller, "#trouble", "lets the page store nothing");
});

test("with storage full, a game can still be opened, saved to a file and deleted", async (t) => {
  const { host, caller } = await twoGames(t);
  const other = await host.open(`${host.url}#home`);
  await sees(other, "#saved", "Monday");
  await caller.bringToFront();
  await caller.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await goHome(caller);
  await press(caller, /^Sunday/);
  await sees(caller, ".heading", "Sunday");
  assert.match(`${(await download(caller, "Save to a file")).bytes}`, /Sunday/);
  await goHome(caller);
  assert.deepEqual(callsIn((await download(caller, "Save to a file: Monday")).bytes), [5, 20, 33]);
  await press(caller, "Delete: Monday");
  await press(caller, "Delete it");
  await caller.locator("#saved li:only-child").waitFor();
  // A tab that had it open must not write to it again.
  await assert.rejects(other.evaluate(() => window.cubingo.send("game/calls", '{"ball": 7}', {})), /no game/);
  assert.deepEqual((await host.ask("setup/saved")).saved.map(({ title }) => title), ["Sunday"]);
});

test("a game that the browser clears from under the page is offered back, and goes on", async (t) => {
  const { host, caller } = await twoGames(t);
  const projector = await host.open(host.addressOf("screen"));
  await atCall(projector, 3);
  await caller.bringToFront();
  const session = await host.context.newCDPSession(caller);
  await session.send("Storage.clearDataForStorageKey", { storageKey: "file:///", storageTypes: "all" });
  await sees(caller, "#rescue", "The browser has cleared its saved games");
  await audit(caller);
  assert.deepEqual(callsIn((await download(caller, /^Save to a file$/)).bytes), [5, 20, 33]);
  await press(caller, "Restore the game");
  await enter(caller, [7], 3);
  await atCall(projector, 4);
  await caller.reload();
  await atCall(caller, 4);
});

test("the browser is asked to keep the games", async (t) => {
  const host = await oneFile(t);
  const caller = await host.open(`${host.url}#setup`);
  await caller.evaluate(() => void (navigator.storage.persist = async () => (window.wasAsked = true)));
  await caller.locator("#start[aria-disabled=false]").click();
  await caller.waitForFunction(() => window.wasAsked);
});

for (const [which, fromEnd, kept] of [["in the middle", 2, [5]], ["at the end", 1, [5, 20]]]) {
  test(`a record that is lost ${which} is reported, and what came before it can be saved`, async (t) => {
    const { caller, name } = await twoGames(t);
    function lose(head, games, pieces, [name, fromEnd]) {
      pieces.getAllKeys(IDBKeyRange.bound([name, 0], [name, Infinity])).onsuccess = ({ target }) => pieces.delete(target.result.at(-fromEnd));
    }
    await tamper(caller, lose, [name, fromEnd]);
    await caller.reload();
    await sees(caller, "#trouble", /damaged at line \d+/);
    const { bytes } = await download(caller, "Save to a file: Monday");
    assert.deepEqual(callsIn(bytes), kept);
    await sees(caller, "#trouble", "holds what came before");
    await caller.locator("#open-game").setInputFiles({ name: "game.jsonl", mimeType: "text/plain", buffer: bytes });
    await atCall(caller, kept.length);
  });
}

test("a listing that is damaged or lost hides no game", async (t) => {
  const { caller, name } = await twoGames(t);
  const damages = [(head, games, pieces, name) => games.put({ name, start: null }), (head, games, pieces, name) => games.delete(name)];
  for (const damage of damages) {
    await tamper(caller, damage, name);
    await caller.reload();
    await goHome(caller);
    for (const title of ["Sunday", "Monday"]) await sees(caller, "#saved", title);
    await press(caller, /^Monday/);
    await atCall(caller, 3);
  }
});

/** The caller's page, at a game that the release has stored. */
async function withReleasedStore(host) {
  const caller = await host.open(host.url);
  await sees(caller, "#shelves", "Animals");
  function fill(head, games, pieces, store) {
    const bytes = (text) => new TextEncoder().encode(text);
    head.put(store.head, "head");
    for (const game of store.games) games.put({ ...game, start: bytes(game.start) });
    for (const piece of store.pieces) pieces.put({ ...piece, bytes: bytes(piece.bytes) });
  }
  await tamper(caller, fill, JSON.parse(readFileSync("tests/cases/logs/store-1.json")));
  await caller.goto(PAGE);
  await sees(caller, ".heading", "Friday night");
  return caller;
}

test("a store of version 1 opens whole", async (t) => {
  const host = await oneFile(t);
  const caller = await withReleasedStore(host);
  await enter(caller, [7], 3);
  assert.match(`${(await download(caller, "Save to a file")).bytes}`, /^{"format":"cubingo-log","version":3,/);
  await caller.reload();
  await atCall(caller, 4);
  assert.deepEqual((await host.ask("game")).calls, [5, 20, 33, 7]);
});

test("a browser that is killed while a released game is migrated keeps it whole", async (t) => {
  const profile = scratch(t);
  const before = await oneFile(t, profile);
  const browser = await before.context.browser().newBrowserCDPSession();
  const caller = await withReleasedStore(before);
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  // The old pieces have gone and the new log is put, but the transaction is kept from ending.
  await caller.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const linger = () => (this.count().onsuccess = () => (window.isHalfDone = linger()));
      if (this.name === "pieces") linger();
      return put.apply(this, values);
    };
    window.cubingo.send("game/calls", '{"ball": 7}', {});
  });
  await caller.waitForFunction(() => window.isHalfDone);
  kill(processInfo);
  await before.context.close();
  const after = await oneFile(t, profile);
  assert.deepEqual((await after.ask("game")).calls, [5, 20, 33]);
  assert.deepEqual((await after.ask("game/calls", { ball: 8 })).calls, [5, 20, 33, 8]);
});

test("a store from a newer cubingo is said to be that, and is left as it is", async (t) => {
  const host = await oneFile(t);
  const caller = await withReleasedStore(host);
  const openAs = (version) =>
    new Promise((resolve) => {
      indexedDB.open("cubingo", version).onsuccess = ({ target: { result } }) => {
        result.transaction("pieces").objectStore("pieces").count().onsuccess = ({ target }) => resolve(result.close() ?? target.result);
      };
    });
  const pieces = await caller.evaluate(openAs, 2);
  await caller.reload();
  await sees(caller, "#trouble", "A newer cubingo has saved games in this browser");
  assert.equal(await caller.evaluate(openAs, 2), pieces);
});

test("where no script runs, as in an iPad's preview, the file says what works", async (t) => {
  const host = await oneFile(t);
  const running = await host.open(host.url);
  await sees(running, "#shelves", "Animals");
  assert.equal(await running.getByText("cannot run here").count(), 0);
  const preview = await host.context.newPage();
  await (await host.context.newCDPSession(preview)).send("Emulation.setScriptExecutionDisabled", { value: true });
  await preview.goto(PAGE);
  await sees(preview, "p", "An iPad");
});
