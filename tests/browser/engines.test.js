// The one-file page and a page of cards from disk, in the browsers that are not Chromium.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { PAGE, findProgram, pageOfCards, scratch } from "./support.js";

const FIREFOX_SETTINGS = {
  // No name is looked up, and Firefox's own errands go nowhere.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  // As users have it. Puppeteer would let every file see every other.
  "security.fileuri.strict_origin_policy": true,
};

/** Gives what `attempt` does, as soon as that is something. */
async function until(attempt, what) {
  for (const start = Date.now(); Date.now() - start < 60_000; await sleep(50)) {
    const found = await attempt().catch(() => {});
    if (found) return found;
  }
  assert.fail(`never came: ${what}`);
}

/**
 * A window is `go(url)`, `run(expression)`, `click(selector)`, `type(selector, keys)` and `opened()`, the window that it opened.
 * It starts blank, since Puppeteer takes a page that rewrites its address while it is being left for the next page's arrival.
 */
function sees(window, selector, text) {
  const [found, wanted] = [`document.querySelector(${JSON.stringify(selector)})`, JSON.stringify(text)];
  return until(() => window.run(`${found}.checkVisibility() && ${found}.textContent.includes(${wanted})`), `${text} in ${selector}`);
}

async function playShortGame(caller) {
  await caller.go(PAGE);
  await sees(caller, "#shelves", "Animals");
  await caller.click(".doors [href='#setup']");
  await sees(caller, "#preview", "in an average game");
  // The prizes come last, and move what is below them.
  await sees(caller, "#plan-stages", "Add a prize");
  await caller.click("#plan [value=cage]");
  await sees(caller, "#start[aria-disabled=false]", "Use these cards");
  const row = await caller.run(`[...document.querySelectorAll("#preview tbody tr:first-child .cell")].map((cell) => cell.textContent)`);
  await caller.click("#start");
  await sees(caller, "#odds", "in an average game");
  assert.equal(await caller.run(`window.cubingo.send("game/cards.pdf", "{}", {}).then(({ file }) => file.slice(0, 5).text())`), "%PDF-");
  await caller.click("#cards a[href='#call']");
  await caller.click("#projector");
  const projector = await caller.opened();
  await sees(projector, ".heading", "75 left");
  for (const [before, ball] of row.entries()) {
    await caller.type("#by-hand input", `${ball}\n`);
    for (const window of [caller, projector]) await sees(window, ".heading", `Call ${before + 1}`);
  }
  await caller.click("#open-claims");
  await caller.type("[name=claim]", "1\n");
  await sees(caller, "#accept", "Accept Card 1");
  await caller.click("#accept");
  await sees(projector, ".news", "Bingo!Card 1");
}

async function playWithNoServer(t, player) {
  const { url, deck } = pageOfCards(t, ["3x3", "--cards", "9", "--list", "animals"]);
  const texts = (selector) => player.run(`[...document.querySelectorAll("${selector}")].map((cell) => cell.textContent)`);
  await player.go(url);
  await player.type("input", "7\n");
  await sees(player, "#card-name", "Card 7");
  assert.deepEqual(await texts("[aria-pressed]"), deck.cards[6].cells);
  await player.click("[data-cell='4']");
  await player.click("#claims button");
  await sees(player, "dialog .number", "7");

  const link = readFileSync("tests/cases/version-1/link.txt", "utf8").trim();
  // The second lacks only the end of its trailer, and the third has a wrong checksum.
  for (const [fragment, text] of [[link, "Card 2"], [link.slice(0, -4), "damaged"], [`${link}.`, "Card 2"], [`${link.slice(0, -9)}AA${link.slice(-7)}`, "damaged"]]) {
    await player.go(`${PAGE}?page=card#${fragment}`);
    await sees(player, "main", text);
  }
  await player.go(`${url}#7`);
  await sees(player, "#card-name", "Card 7");
  assert.deepEqual(await texts("[aria-pressed=true]"), [deck.cards[6].cells[4]]);
}

async function firefox(t, userDataDir, settings) {
  const extraPrefsFirefox = { ...FIREFOX_SETTINGS, ...settings };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findProgram("firefox-esr", "FIREFOX"), userDataDir, extraPrefsFirefox });
  t.after(() => browser.close());
  const windowOf = (page) => ({
    go: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    click: (selector) => page.locator(selector).click(),
    type: (selector, keys) => page.type(selector, keys),
    opened: async () => windowOf(await until(async () => (await browser.pages()).find((other) => other.url().includes("screen")), "a window")),
    close: () => browser.close(),
  });
  return windowOf(await browser.newPage());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function webkit(t) {
  const [port, home] = [await freePort(), scratch(t)];
  const env = { ...process.env, HOME: home, TMPDIR: home, NO_AT_BRIDGE: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const command = ["--auto-servernum", findProgram("WebKitWebDriver", "WEBKIT_DRIVER"), `--port=${port}`];
  const driver = spawn(findProgram("xvfb-run", "XVFB_RUN"), command, { env, stdio: "ignore", detached: true });
  t.after(() => process.kill(-driver.pid) && once(driver, "exit"));
  async function ask(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  await until(() => ask("status"), "WebKit's driver");
  const session = `session/${(await ask("session", { capabilities: {} })).sessionId}`;
  function windowOf(handle) {
    const inIt = (path, body) => ask(`${session}/window`, { handle }).then(() => ask(`${session}/${path}`, body));
    const element = async (value) => `element/${Object.values(await inIt("element", { using: "css selector", value }))}`;
    return {
      go: (url) => inIt("url", { url }),
      run: (expression) => inIt("execute/sync", { script: `return ${expression}`, args: [] }),
      click: async (selector) => inIt(`${await element(selector)}/click`, {}),
      type: async (selector, keys) => inIt(`${await element(selector)}/value`, { text: keys.replace("\n", "\ue007") }),
      opened: async () => windowOf(await until(async () => (await ask(`${session}/window/handles`)).find((other) => other !== handle), "a window")),
    };
  }
  return windowOf(await ask(`${session}/window`));
}

test("a short game with its projector in Firefox, which outlasts the browser", async (t) => {
  const profile = scratch(t);
  const caller = await firefox(t, profile);
  await playShortGame(caller);
  await caller.close();
  const reopened = await firefox(t, profile);
  await reopened.go(PAGE);
  await sees(reopened, ".news", "Bingo!Card 1");
});

test("a page of cards and a link in Firefox", async (t) => playWithNoServer(t, await firefox(t, scratch(t))));

test("with cookies blocked, Firefox shows a preview and says why no game can start", async (t) => {
  const caller = await firefox(t, scratch(t), { "network.cookie.cookieBehavior": 2 });
  await caller.go(PAGE);
  await sees(caller, "#shelves", "Animals");
  await caller.click("#shelves button");
  await sees(caller, "#start[aria-disabled=false]", "Use these cards");
  await caller.click("#start");
  await sees(caller, "#trouble", "lets the page store nothing");
});

test("a short game with its projector in WebKit", { skip: process.platform !== "linux" }, async (t) => playShortGame(await webkit(t)));

test("a page of cards and a link in WebKit", { skip: process.platform !== "linux" }, async (t) => playWithNoServer(t, await webkit(t)));
