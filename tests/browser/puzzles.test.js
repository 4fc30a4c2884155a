// The puzzles page, as somebody with no terminal would use it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LAPTOP, PHONE, audit, dragUp, onBothHosts, onPage, onServer, sees } from "./support.js";

const settled = (page) => page.waitForSelector('#result[aria-busy="false"]');
const input = (name) => readFileSync(`tests/cases/${name}.in`, "utf8");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const marked = async (page, selector) => (await page.locator(selector).allTextContents()).map(Number).sort((a, b) => a - b);

async function openPuzzle(host, puzzle, device = LAPTOP) {
  const page = await host.open(host.addressOf("puzzles", { puzzle }), device);
  await settled(page);
  return page;
}

async function paste(page, text) {
  await page.locator("#text").fill(text);
  await settled(page);
}

onPage("the cube is drawn step by step, turned by hand, and read either way", async (t, host) => {
  const page = await openPuzzle(host, "cube");
  const picture = () => page.locator("#model").evaluate((canvas) => canvas.toDataURL());
  await sees(page, "#answer", "Answer 19 The 10th draw completes");
  assert.deepEqual(await marked(page, "#layers .won"), [3, 13, 19]);
  const won = await picture();
  await press(page, "Previous draw");
  assert.deepEqual(await marked(page, "#layers :is(.won, .called)"), [1, 3, 5, 7, 9, 11, 13, 15, 17]);
  assert.notEqual(await picture(), won);
  await press(page, "Next draw");
  assert.equal(await picture(), won);
  await page.locator("#model").dragTo(page.locator("#answer"));
  const dragged = await picture();
  await page.locator("#model").press("ArrowLeft");
  assert.equal(new Set([won, dragged, await picture()]).size, 3);

  await paste(page, input("cube/readings"));
  await sees(page, "#answer b", /^Answer 3$/);
  await page.getByLabel("Of every slice").check();
  await sees(page, "#answer b", /^Answer 18$/);
  assert.ok((await marked(page, "#layers .won")).includes(18));
  await audit(page);
});

onPage("a tie is played to its end, and another pair shows the row that blocks it", async (t, host) => {
  const page = await openPuzzle(host, "ties", PHONE);
  await paste(page, input("ties/blocked"));
  await sees(page, "#answer", "Answer 1 3");
  await press(page, "Previous call");
  assert.deepEqual(await marked(page, "#cards .won"), []);
  await press(page, "Play");
  await sees(page, "#calls", "Both cards win");
  assert.equal((await marked(page, "#cards .won")).length, 10);

  await page.locator("#second-card").selectOption("2");
  await sees(page, "#pair-verdict", "of card 3 blocks them");
  assert.equal(await page.locator("#cards table:has(.won) caption").textContent(), "Card 3");
  await sees(page, "#answer", "Answer 1 3");
  await audit(page);
});

onPage("traps are made up to the judge's size, and no larger input is taken", async (t, host) => {
  const page = await openPuzzle(host, "ties");
  await page.locator("#example").selectOption("late-pair");
  await page.locator("#size").fill("100");
  await press(page, "Another");
  await sees(page, "#answer", "Answer 99 100");
  const deck = await page.locator("#text").inputValue();
  await paste(page, deck.replace("100", "101") + deck.split("\n\n").at(-1));
  await sees(page, "#trouble", "cubingo solve ties");
  await page.locator("#size").fill("101");
  await press(page, "Another");
  await sees(page, "#trouble", "from 2 to 100");
});

onPage("an error points at its line, and the input outlasts a reload", async (t, host) => {
  const page = await openPuzzle(host, "cube");
  await paste(page, "2\n1 2 3 4\n5 <b>6 7 8\n");
  await page.reload();
  await sees(page, "#trouble", "Line 3: expected a cell or a draw");
  assert.equal(await page.locator("#trouble mark").textContent(), "<b>6");
  assert.ok(await page.locator("#cube").isHidden());
  await press(page, "Go to line 3");
  assert.equal(await page.locator("#text").evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd)), "<b>6");
  await audit(page);
});

onBothHosts("two cutouts open on the nets page", async (t, host) => {
  const page = await openPuzzle(host, "cube");
  await press(page, "Cube nets");
  await page.locator("#example").selectOption("Sample 3");
  await sees(page, "#answer", "Answer 2");
  await audit(page);
  await page.getByRole("link", { name: "Fold them" }).click();
  await sees(page, "#comparison", "Answer 2");
  await page.getByRole("link", { name: "Puzzles" }).click();
  await sees(page, "#answer", "Answer 2");
  await paste(page, input("misread/nets-side-by-side"));
  await sees(page, "#answer", "Answer 4");
});

onPage("an error far along a line is scrolled to, and the damaged sample leads to the sound one", async (t, host) => {
  const page = await openPuzzle(host, "cube");
  await paste(page, `5\n${"100 ".repeat(100)}x ${"100 ".repeat(100)}`);
  await press(page, "Go to line 2");
  const middle = await page.locator("#text").evaluate((text) => (text.scrollLeft + text.clientWidth / 2) / text.scrollWidth);
  assert.ok(Math.abs(middle - 0.5) < 0.02, `${middle}`);
  await paste(page, input("refused/cube-damaged"));
  await press(page, "Load the sound one");
  await sees(page, "#answer", "Answer 19");
});

onServer("an input that was typed while the server was away is answered when it is back", async (t, host) => {
  const page = await openPuzzle(host, "cube");
  await host.kill();
  await paste(page, input("misread/cube-in-bars"));
  assert.notEqual(await page.locator("#trouble").textContent(), "");
  await host.start();
  await sees(page, "#answer b", /^Answer 3$/);
  assert.equal(await page.locator("#trouble").textContent(), "");
});

onServer("on a phone a finger turns the cube, and the page stays still", async (t, host) => {
  const page = await openPuzzle(host, "cube", PHONE);
  const picture = () => page.locator("#model").evaluate((canvas) => canvas.toDataURL());
  await sees(page, "#answer", "Answer");
  const before = await picture();
  assert.equal(await dragUp(page, "#model"), 0);
  assert.notEqual(await picture(), before);
});
