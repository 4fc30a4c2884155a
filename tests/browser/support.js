// A real host and a real browser for each test, both ended with it. The server is on loopback, and
// the one-file page is opened from disk with the network off.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const CUBINGO = resolve(process.env.CUBINGO ?? "target/debug/cubingo");
export const PAGE = pathToFileURL("target/cubingo.html").href;
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const OFFLINE = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

let browser;
after(async () => (await browser)?.close());

export function findProgram(name, setting) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const path = process.env[setting] ?? onPath.find(existsSync);
  assert.ok(path, `install ${name}, or name it in ${setting}`);
  return path;
}

const chromiumOptions = () => ({ executablePath: findProgram("chromium", "CHROMIUM"), args: OFFLINE });

/** A folder that goes with the test. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "cubingo-"));
  // Last of all, once whatever writes in it has ended.
  t.after(() => t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 })));
  return folder;
}

export const onServer = (name, run) => test(`${name} (serve)`, async (t) => run(t, await serve(t)));
export const onPage = (name, run) => test(`${name} (one file)`, async (t) => run(t, await oneFile(t)));

/** For what the hosts do differently: storing, sending files, and joining windows. */
export function onBothHosts(name, run) {
  onServer(name, run);
  onPage(name, run);
}

/** A plan's prizes in turn, each written as `line` or `line:2`. */
export const prizesOf = (...names) => names.map((name) => name.split(":")).map(([pattern, places = 1]) => ({ pattern, places: Number(places) }));

/** Cards are not tuned unless the plan asks, since a debug build is slow at that. */
async function setUp(plan, title) {
  const { draft } = await this.ask("setup/preview", { plan: { ...(plan.draw !== "prepared" && { ties: "allow" }), title, ...plan } });
  return this.ask("setup/start", { draft });
}

/**
 * The one-file page, with the same means as {@link serve}. Its windows share one browser, whose
 * storage is kept in `profile` if there is one.
 */
export async function oneFile(t, profile, locale, address = PAGE) {
  assert.ok(existsSync(new URL(PAGE)), "run page/build first");
  const options = { offline: address === PAGE, locale, ...LAPTOP };
  const context = await (profile ? chromium.launchPersistentContext(profile, { ...chromiumOptions(), ...options }) : newContext(options));
  guard(t, context, (url) => url.startsWith(address) || /^(blob|data):/.test(url));
  let asker;
  return {
    context,
    url: address,
    addressOf: (page, query = {}) => `${address}?${new URLSearchParams({ page, ...query })}`,
    async open(url, device = LAPTOP) {
      const page = await context.newPage();
      await page.setViewportSize(device.viewport);
      await page.emulateMedia({ reducedMotion: device.reducedMotion ?? "reduce" });
      await page.goto(url);
      return page;
    },
    async inPage(run, argument) {
      const page = await (asker ??= this.open(this.addressOf("screen")));
      await page.waitForFunction(() => window.cubingo);
      return page.evaluate(run, argument);
    },
    ask(route, body = {}) {
      return this.inPage(([route, json]) => window.cubingo.send(route, json, {}), [route, JSON.stringify(body)]);
    },
    setUp,
  };
}

/** The one-file page on a static site of its own, which notes its `requests`. */
export async function hosted(t) {
  const [requests, html] = [[], readFileSync(new URL(PAGE))];
  const site = createServer(({ url }, answer) => {
    requests.push(url);
    answer.setHeader("Content-Type", "text/html").end(html);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close().closeAllConnections());
  return { ...(await oneFile(t, undefined, "en-GB", `http://127.0.0.1:${site.address().port}/class/cubingo.html`)), requests };
}

/** Deals a deck as `order` says, and prints it for screens. */
export function pageOfCards(t, order, program = CUBINGO) {
  const folder = scratch(t);
  const [path, file] = [join(folder, "deck.json"), join(folder, "cards.html")];
  for (const words of [["deal", ...order, "--seed", "1", "-o", path], ["print", path, "-o", file]]) execFileSync(program, words, { stdio: "pipe" });
  return { url: pathToFileURL(file).href, path, deck: JSON.parse(readFileSync(path)) };
}

/** Starts `cubingo serve` in a folder of its own. `url` has the caller's key; `origin` has not. */
export async function serve(t, ...args) {
  const dir = scratch(t);
  let child;
  const server = {
    isServer: true,
    addressOf: (page, query) => `${server.origin}/${page}${query ? `?${new URLSearchParams(query)}` : ""}`,
    open: (url, device) => open(t, url, device),
    async start() {
      const port = server.url ? new URL(server.url).port : "0";
      child = spawn(CUBINGO, ["serve", "--port", port, "--dir", dir, ...args]);
      let errors = "";
      child.stderr.on("data", (text) => (errors += text));
      const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
      server.url = (await lines.next()).value;
      assert.ok(server.url, errors);
      server.origin = new URL(server.url).origin;
    },
    /** Asks as the caller, for what a test needs done but does not test. */
    async ask(path, body) {
      const headers = { Authorization: `Bearer ${new URL(server.url).searchParams.get("key")}` };
      const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) };
      const response = await fetch(`${server.origin}/api/${path}`, request);
      const answer = await response.json();
      assert.ok(response.ok, answer.error);
      return answer;
    },
    setUp,
    signal: (name) => child.kill(name),
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  t.after(server.kill);
  await server.start();
  return server;
}

async function newContext(device) {
  return (await (browser ??= chromium.launch(chromiumOptions()))).newContext({ reducedMotion: "reduce", ...device });
}

/** Opens `url` on a device of its own. */
export async function open(t, url, device = LAPTOP) {
  const context = await newContext(device);
  guard(t, context, (asked) => new URL(asked).origin === new URL(url).origin);
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** Fails the test if a page throws, breaks its security policy, or asks for what `isOwn` denies. */
function guard(t, context, isOwn) {
  const faults = [];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 45_000));
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!isOwn(request.url())) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    // Last of all, because a hook that throws would keep later ones from ending their servers.
    t.after(() => assert.deepEqual(faults, []));
  });
}

/** The name and bytes of the file that pressing the button `name` saves. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** The open game's deck, from its fold in the Cards view. */
export async function deckOf(caller) {
  await caller.locator("#deck-file summary").click();
  const { bytes } = await download(caller, await caller.locator("#download-deck").textContent());
  await caller.locator("#deck-file summary").press("Enter");
  return `${bytes}`;
}

export const goHome = (caller) => caller.locator(".brand").press("Enter").then(() => caller.locator("#home").waitFor());
export const press = (page, name) => page.getByRole("button", { name }).click();
export const atCall = (page, count) => sees(page, ".heading b", new RegExp(`^Call ${count}$`));

/** Changes from the computer's draw to a real cage, or back. */
export async function changeOver(caller) {
  const hadCage = await caller.locator("#by-hand").isVisible();
  await caller.locator("#change-source").press("Enter");
  await caller.locator("#question button").first().press("Enter");
  await caller.locator(hadCage ? "#draw" : "#by-hand").waitFor();
}

/** Calls balls from a real cage, where `standing` calls stand. */
export async function enter(caller, balls, standing) {
  await caller.locator("#open-winners").waitFor();
  if (await caller.locator("#by-hand").isHidden()) await changeOver(caller);
  for (const ball of balls) {
    await caller.getByLabel("From a real cage").fill(`${ball}`);
    await caller.keyboard.press("Enter");
    await atCall(caller, ++standing);
  }
}

/** Gives a page these voices, and gathers what it says in `window.said`. */
export function giveVoices(page, ...voices) {
  return page.evaluate((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices.map((voice) => ({ name: voice.lang, localService: true, ...voice }));
    speechSynthesis.speak = ({ text, lang, voice }) => window.said.push({ text, lang, voice: voice?.name, during: window.event?.type });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
}

export async function claim(caller, text) {
  await caller.locator("[name=claim]").fill(text);
  await caller.keyboard.press("Enter");
}

/** Drags a finger up from the middle of an element, and gives how far the page has scrolled. */
export async function dragUp(page, selector) {
  await page.locator(selector).first().scrollIntoViewIfNeeded();
  const [{ x, y, width, height }, before] = [await page.locator(selector).first().boundingBox(), await page.evaluate(() => scrollY)];
  const finger = await page.context().newCDPSession(page);
  const touch = (type, rise) => finger.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + height / 2 - rise }] });
  await touch("touchStart", 0);
  for (const rise of [20, 40, 60, 80]) await touch("touchMove", rise);
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  return (await page.evaluate(() => scrollY)) - before;
}

/** Waits until something that `selector` finds is visible and holds `text`. */
export function sees(page, selector, text) {
  return page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor();
}

/** Fails on what axe finds, such as a missing label or weak contrast, and on a page wider than its screen. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ["violations"] }));
  assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}
