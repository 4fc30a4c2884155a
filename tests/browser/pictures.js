// Makes the pictures of docs/calling.md: node tests/browser/pictures.js

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { CUBINGO, PHONE, open, sees, serve } from "./support.js";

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
