// A real server and a real browser for each test, both on loopback and both ended with it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const CUBINGO = resolve(process.env.CUBINGO ?? "target/debug/cubingo");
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

function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "install chromium, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: OFFLINE });
}

/** Starts `cubingo serve` in a folder of its own. `url` has the caller's key; `origin` has not. */
export async function serve(t, ...args) {
  const dir = mkdtempSync(join(tmpdir(), "cubingo-"));
  let child;
  const server = {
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
    async setUp(plan, title) {
      const { draft } = await server.ask("setup/preview", plan);
      return server.ask("setup/start", { draft, title });
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
  };
  t.after(async () => {
    await server.kill();
    rmSync(dir, { recursive: true });
  });
  await server.start();
  return server;
}

/**
 * Opens `url` on a device of its own. The test fails if the page throws, breaks its security
 * policy, or asks anything of another origin.
 */
export async function open(t, url, device = LAPTOP) {
  const context = await (await (browser ??= launch())).newContext({ reducedMotion: "reduce", ...device });
  const faults = [];
  context.setDefaultTimeout(45_000);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    // Last of all, because a hook that throws would keep later ones from ending their servers.
    t.after(() => assert.deepEqual(faults, []));
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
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
