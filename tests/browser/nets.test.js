// The nets page, as a teacher would use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CUBINGO, LAPTOP, PHONE, PROJECTOR, audit, dragUp, onBothHosts, onPage, onServer, scratch, serve } from "./support.js";

async function openNets(host, query = {}, device = LAPTOP) {
  const page = await host.open(host.addressOf("nets", query), device);
  await settled(page);
  return page;
}

const settled = (page) => page.waitForSelector('#table[aria-busy="false"]');
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const cell = (page, row, column) => page.locator(".grid button").nth(6 * (row - 1) + column - 1);

async function verdict(page) {
  await settled(page);
  return page.locator(".verdict").first().textContent();
}

async function paste(page, text) {
  await page.locator("#paste").evaluate((form) => (form.closest("details").open = true));
  await page.locator("textarea").fill(text);
  await button(page, "Draw them").click();
  await page.waitForSelector('#paste button[aria-busy="false"]');
  await settled(page);
}

/** Each square of a model as the browser has placed it, in squares from the middle of the stage. */
function placed(page, bench = 0) {
  return page.locator(".world").nth(bench).evaluate((world) =>
    [...world.children].map((flap) => {
      const style = getComputedStyle(flap);
      const matrix = new DOMMatrix(style.transform);
      return {
        label: flap.textContent,
        centre: [matrix.m41, matrix.m42, matrix.m43].map((part) => part / parseFloat(style.fontSize)),
        normal: [matrix.m31, matrix.m32, matrix.m33],
        isRed: flap.matches(".collides"),
      };
    }),
  );
}

const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));
const isNear = (a, b) => distance(a, b) < 0.01;

/** Six squares that each stand half a square from the middle, print outwards, and all apart. */
function isCube(flaps) {
  const isFace = ({ centre, normal }) => isNear(centre, normal.map((part) => part / 2));
  const isAlone = (flap) => flaps.every((other) => other === flap || distance(flap.centre, other.centre) > 0.7);
  return flaps.length === 6 && flaps.every(isFace) && flaps.every(isAlone);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

onServer("clicks draw a cutout, and each one is judged at once", async (t, host) => {
  const page = await openNets(host);
  await button(page, "Clear").click();
  assert.match(await verdict(page), /Click the grid/);
  for (const column of [1, 2, 3, 4]) await cell(page, 2, column).click();
  await cell(page, 1, 1).click();
  assert.match(await verdict(page), /it has 5 squares, and a cube has 6/);
  await cell(page, 1, 3).click();
  await cell(page, 1, 3).click();
  await cell(page, 5, 5).click();
  assert.match(await verdict(page), /E and F are in separate pieces/);
  await cell(page, 5, 5).click();
  await cell(page, 3, 1).click();
  assert.match(await verdict(page), /Folds into a cube.*1-4-1.*A–C B–D E–F/);

  await page.reload();
  assert.match(await verdict(page), /A–C B–D E–F/);
  assert.equal(await cell(page, 1, 1).textContent(), "E");
});

onServer("the keyboard alone draws, labels, folds and turns", async (t, host) => {
  const page = await openNets(host, { first: "" });
  await cell(page, 1, 1).focus();
  const keys = "ArrowUp x ArrowDown Space ArrowRight Enter ArrowRight 7 ArrowRight < ArrowDown q ArrowDown z Delete";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.match(await verdict(page), /Folds into a cube.*7–A <–B q–x/);

  await page.keyboard.press("Tab");
  const before = await placed(page);
  await page.keyboard.press("ArrowLeft");
  assert.ok(!isNear(before[0].normal, (await placed(page))[0].normal), "the model has the focus");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "End"]) await page.keyboard.press(key);
  assert.ok(isCube(await placed(page)));
});

onPage("labels of any script stay text, and come back after a reload", async (t, host) => {
  const page = await openNets(host);
  await page.getByLabel("Labels").first().fill("<&+ 猫e\u0301😀");
  await settled(page);
  await page.reload();
  await settled(page);
  assert.deepEqual((await placed(page)).map(({ label }) => label).sort(), [..."<&+猫é😀"].sort());
});

onServer("the 11 nets close into cubes, and on the other 24 shapes the red squares are those that meet", async (t, host) => {
  const page = await openNets(host, { fold: 100 });
  const shapes = page.locator("#sorted-shapes button");
  await shapes.nth(34).waitFor({ state: "attached" });
  assert.equal(await shapes.count(), 35);
  for (let index = 0; index < 35; index += 1) {
    await shapes.nth(index).dispatchEvent("click");
    const [said, flaps] = [await verdict(page), await placed(page)];
    assert.equal(isCube(flaps), index < 11, said);
    for (const flap of flaps) {
      const meets = flaps.some((other) => other !== flap && distance(flap.centre, other.centre) < 0.3);
      assert.equal(flap.isRed, meets, `${flap.label} of shape ${index + 1}`);
    }
    const named = /: (.) and (.) land on each other/.exec(said)?.slice(1) ?? [];
    assert.equal(flaps.filter(({ label, isRed }) => isRed && named.includes(label)).length, index < 11 ? 0 : 2);
  }
});

onServer("the button folds by degrees, from flat to a cube and back", async (t, host) => {
  const page = await openNets(host, { fold: 0 }, { ...LAPTOP, reducedMotion: "no-preference" });
  const isFlat = (flaps) => flaps.every(({ normal }) => isNear(normal, flaps[0].normal));
  assert.ok(isFlat(await placed(page)));
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Fold").click();
  await page.clock.runFor(1500);
  const halfway = await placed(page);
  assert.ok(!isFlat(halfway) && !isCube(halfway));
  await page.clock.fastForward(2000);
  assert.ok(isCube(await placed(page)));
  await button(page, "Unfold").click();
  await page.clock.fastForward(4000);
  assert.ok(isFlat(await placed(page)));
});

onServer("two cutouts get the answer of solve nets, under both fold rules", async (t, host) => {
  const page = await openNets(host);
  const answer = async () => (await settled(page), page.locator("#answer b").textContent());
  for (const name of readdirSync("tests/cases/nets").filter((file) => file.endsWith(".in"))) {
    const read = (file) => readFileSync(join("tests/cases/nets", file), "utf8");
    await paste(page, read(name));
    assert.equal(await answer(), `Answer ${read(name.replace(".in", ".ans")).trim()}`, name);
  }
  await paste(page, readFileSync("tests/cases/nets/mirror.in", "utf8"));
  await page.getByLabel("Printed side out").check();
  assert.equal(await answer(), "Answer 3");
  await paste(page, "ABCDEFG");
  assert.match(await page.locator("#paste .notice").textContent(), /7 columns does not fit/);
});

onServer("two cubes that are the same end up held the same way", async (t, host) => {
  const page = await openNets(host, { fold: 100 });
  for (let seed = 1; seed <= 12; seed += 1) {
    await paste(page, `${execFileSync(CUBINGO, ["gen", "nets", "--kind", "same", "--seed", seed])}`);
    const [first, second] = [await placed(page, 0), await placed(page, 1)];
    const hasTwin = (flap) => second.some((other) => other.label === flap.label && isNear(other.centre, flap.centre));
    assert.ok(isCube(first) && first.every(hasTwin), `seed ${seed}`);
  }
});

onServer("the answer can be kept from a class until the fold is done", async (t, host) => {
  const page = await openNets(host, { first: "ABCDEF" });
  const colours = () =>
    page.locator('.grid [aria-pressed="true"]:visible').evaluateAll((squares) =>
      new Set(squares.map((square) => getComputedStyle(square).backgroundColor)).size,
    );
  await page.getByLabel("Hide the answer").check();
  assert.deepEqual([await page.getByText("Does not fold").isVisible(), await colours()], [false, 1]);
  await button(page, "Fold").click();
  assert.deepEqual([await page.getByText("Does not fold").isVisible(), await colours()], [true, 2]);
});

onServer("nothing else on the page gives a hidden answer away", async (t, host) => {
  const page = await openNets(host, { first: "ABCDEF", fold: 100 });
  const collisions = () => page.getByRole("button", { name: /collides/ }).count();
  const state = async () => (await settled(page), [await page.locator("#fold").inputValue(), await collisions()]);
  assert.deepEqual(await state(), ["100", 4]);
  await page.getByLabel("Hide the answer").check();
  assert.deepEqual(await state(), ["0", 0]);
  await button(page, "Fold").click();
  assert.deepEqual(await state(), ["100", 4]);

  await page.getByText("Pick one of the 35").click();
  const shapes = page.locator(".shapes button:visible");
  await shapes.nth(34).waitFor();
  assert.doesNotMatch(await page.locator("#gallery").innerText(), /net|fold/i);
  assert.equal(new Set(await shapes.evaluateAll((all) => all.map((one) => one.firstChild.innerHTML))).size, 35);
  await shapes.first().click();
  assert.deepEqual(await state(), ["0", 0]);
  await page.reload();
  assert.deepEqual(await state(), ["0", 0]);
});

onServer("a click places a mark and turns it, and its turn tells two cubes apart", async (t, host) => {
  const net = ["......", "..↑...", ".BCDE.", "..F...", "......", "......"].join(" ");
  const page = await openNets(host, { first: net, second: net, fold: 100 });
  const answer = async () => (await settled(page), page.locator("#answer").textContent());
  assert.match(await answer(), /Answer 4/);
  await page.getByRole("radio", { name: "arrow" }).check();
  await cell(page, 2, 3).click();
  assert.match(await answer(), /Answer 3.*a mark is turned/);
  assert.match(await page.locator("#codes").innerText(), /3 different cubes/);
  assert.equal(await cell(page, 2, 3).getAttribute("aria-label"), "Row 2, column 3, arrow right");
  const turnOnModel = page.locator(".flap .mark").first().evaluate((mark) => getComputedStyle(mark).rotate);
  assert.equal(await turnOnModel, "90deg");
});

onServer("commas part labels, and a paste that needed a guess says so in sight", async (t, host) => {
  const page = await openNets(host);
  const labels = page.getByLabel("Labels").first();
  await labels.fill("P, Q,,\\,,S,T");
  await labels.blur();
  assert.equal(await labels.inputValue(), "PQ#\\,ST");
  await paste(page, ". A . .\nB C D E\n. F . .");
  assert.match(await verdict(page), /Folds into a cube/);
  assert.match(await page.locator("#paste .notice").textContent(), /spaces/);
  const { y } = await page.locator("#paste .notice").boundingBox();
  assert.ok(y > 0 && y < LAPTOP.viewport.height);
});

onPage("whole labels are judged, printed and kept, in the case that they were typed in", async (t, host) => {
  const page = await openNets(host, { first: "ABC DEF", second: ".A.. BCDE .F.." });
  const labels = page.locator(".tools input");
  await labels.first().fill("10,20,30,40,50,60");
  assert.match(await verdict(page), /: [1-6]0 and [1-6]0 land on each other/);
  await labels.last().fill("a,<b>,Who, once upon a time ,👩‍🚀,60");
  await button(page, "One cutout").click();
  await settled(page);
  await page.reload();
  await settled(page);
  assert.equal(await labels.first().inputValue(), "10,20,30,40,50,60");
  assert.ok(await labels.last().isHidden());
  await button(page, "Compare two").click();
  await settled(page);
  assert.deepEqual((await placed(page, 1)).map(({ label }) => label).sort(), ["60", "<b>", "Who", "a", "once upon a time", "👩‍🚀"]);

  await labels.last().fill("1,2,3,4,5,Six");
  const path = join(scratch(t), "net.pdf");
  writeFileSync(path, (await downloaded(page, "Download the cutout")).bytes);
  assert.match(`${execFileSync("pdftotext", [path, "-"])}`, /10.*60.*Six/s);
});

onServer("the Tab key reaches Fold with the model still in view", async (t, host) => {
  for (const device of [LAPTOP, PHONE]) {
    const page = await openNets(host, {}, device);
    await button(page, "Clear").focus();
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press("Tab");
    assert.deepEqual(await page.evaluate(() => [document.activeElement.id, scrollY]), ["play", before]);
  }
});

onPage("a key fetched after a reload is that of the worksheet", async (t, host) => {
  const page = await openNets(host);
  await page.locator("#quiz [name=faces]").selectOption("dice");
  await page.locator("[name=language]").selectOption("es");
  await page.getByLabel("Which edges meet").uncheck();
  const seed = await page.getByLabel("Quiz number").inputValue();
  await page.reload();
  await settled(page);
  const folder = scratch(t);
  const command = `net quiz --seed ${seed} --faces dice --lang es --kind folds,opposite,die,same,cube -o quiz.pdf`;
  execFileSync(CUBINGO, command.split(" "), { cwd: folder });
  assert.ok((await downloaded(page, "Download the key")).bytes.equals(readFileSync(join(folder, "quiz-key.pdf"))));
});

test("on a tablet all six labels show, and a finger turns the model up and down", async (t) => {
  const page = await openNets(await serve(t), { second: "WW.. .WW. ..WW" }, { ...PHONE, viewport: { width: 1024, height: 768 } });
  assert.ok(await page.locator(".tools input").last().evaluate((box) => box.scrollWidth <= box.clientWidth));
  const before = await placed(page);
  assert.equal(await dragUp(page, ".stage"), 0);
  assert.ok(distance(before[0].normal, (await placed(page))[0].normal) > 0.4);
});

onBothHosts("downloads are the files that the commands write, and refusals say why", async (t, host) => {
  const page = await openNets(host);
  const folder = scratch(t);
  const run = (words, input) => execFileSync(CUBINGO, words.split(" "), { cwd: folder, input });
  const isWritten = ({ name, bytes }) => bytes.equals(readFileSync(join(folder, name)));

  run("net quiz --seed 7 --questions 4 --kind opposite,edge,same,cube --paper letter --title Y5 -o quiz-7.pdf");
  await page.getByLabel("Quiz number").fill("7");
  await page.getByLabel("Questions", { exact: true }).fill("4");
  await page.getByLabel("Which shape folds").uncheck();
  await page.locator("#quiz [name=paper]").selectOption("letter");
  await page.getByLabel("Title").fill("Y5");
  assert.ok(isWritten(await downloaded(page, "Download the worksheet")));
  const key = await downloaded(page, "Download the key");
  assert.ok(key.name === "quiz-7-key.pdf" && isWritten(key));

  run("net print - --edge 40 -o net.pdf", "......\n..A\n.BCDE\n..F");
  await page.getByLabel("Edge in mm").fill("40");
  assert.ok(isWritten(await downloaded(page, "Download the cutout")));
  await page.getByLabel("Edge in mm").fill("200");
  await button(page, "Download the cutout").click();
  await page.getByText(/the largest that fits is \d+ mm/).waitFor();
});

test("with the server gone, no old verdict stands beside a new drawing", async (t) => {
  const server = await serve(t);
  const page = await openNets(server);
  await server.kill();
  await cell(page, 6, 6).click();
  assert.equal(await verdict(page), "Not checked.");
  assert.match(await page.locator("#trouble").textContent(), /does not answer/);
  await server.start();
  await cell(page, 6, 6).click();
  assert.match(await verdict(page), /Folds into a cube/);
  assert.ok(await page.locator("#trouble").isHidden());
});

onPage("it fits a phone and a projector, and passes the audit on both", async (t, host) => {
  const phone = await openNets(host, {}, PHONE);
  await button(phone, "Compare two").click();
  await cell(phone, 1, 1).click();
  assert.match(await verdict(phone), /7 squares/);
  for (const summary of await phone.locator("summary").all()) await summary.click();
  await audit(phone);

  const page = await openNets(host, {}, PROJECTOR);
  for (const mode of ["One cutout", "Compare two"]) {
    await button(page, mode).click();
    await settled(page);
    const { y, height } = await page.locator("#table").boundingBox();
    assert.ok(y + height <= PROJECTOR.viewport.height, mode);
    await audit(page);
  }
});
