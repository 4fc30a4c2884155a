// Cards of one's own: pictures, the players' language, a logo, a colour and a drawn pattern.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PHONE, PROJECTOR, atCall, audit, claim, download, enter, goHome, onBothHosts, onPage, scratch, sees } from "./support.js";

const NAMES = ["ant", "bee", "cat", "dog", "elk", "fox", "gnu", "hen", "jay", "owl", "pig", "<img src=x onerror=alert(1)>"];

/** A PNG file of one colour, whose width tells it from the others. */
async function png(page, name, width) {
  const url = await page.evaluate((width) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: 40 });
    Object.assign(canvas.getContext("2d"), { fillStyle: `hsl(${width * 30} 70% 50%)` }).fillRect(0, 0, width, 40);
    return canvas.toDataURL();
  }, width);
  return { name, mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") };
}

/** Waits until each picture that `selector` finds is the one that its text names, and gives their names. */
async function picturesIn(page, selector) {
  const images = page.locator(`${selector} .picture img`);
  await images.first().waitFor();
  await page.waitForFunction((selector) => [...document.querySelectorAll(`${selector} .picture img`)].every((img) => img.naturalWidth), selector);
  const shown = await images.evaluateAll((images) => images.map(({ alt, naturalWidth }) => [alt, naturalWidth]));
  for (const [name, width] of shown) assert.equal(width, 30 + NAMES.indexOf(name), name);
  return shown.map(([name]) => name);
}

onBothHosts("a picture game is set up from dropped files, played, saved and dealt again", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await sees(caller, "#preview", "75-ball");
  const files = await Promise.all(NAMES.map((name, at) => png(caller, `${name}.png`, 30 + at)));
  const others = [[".DS_Store", [0]], ["credits.txt", [65]], ["torn.png", [...files[0].buffer.subarray(0, 50)]]];
  const dataTransfer = await caller.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of files) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, [...files.slice(2).map(({ name, buffer }) => [name, [...buffer]]), ...others]);
  await caller.dispatchEvent("h1#setup-title", "drop", { dataTransfer });
  await sees(caller, "#picture-trouble", "torn.png is damaged");
  assert.match(await caller.locator("#picture-trouble").textContent(), /^Left out, as not a picture: credits.txt/);
  await caller.locator("#picture-files").setInputFiles(files.slice(0, 2));
  await caller.locator("[name=game]").selectOption("3x3");
  await caller.getByLabel("Players").fill("3");
  await caller.locator("#own-look summary").click();
  await caller.locator("#logo-file").setInputFiles(await png(caller, "us.png", 99));
  await caller.locator("[name=colour]").fill("#6a1b9a");
  await caller.getByLabel("Over the columns").fill("ZOO");
  await sees(caller, "#preview th", "Z");
  await caller.locator("#preview .logo").waitFor();
  await caller.reload();
  await sees(caller, "#preview", "3 cards");
  await sees(caller, "#preview", "12 pictures");
  const card = await picturesIn(caller, "#preview");
  await audit(caller);
  await caller.locator("#start").click();
  assert.ok((await download(caller, "Download the PDF")).bytes.includes("/Subtype/Image"));

  await caller.getByRole("link", { name: "Start calling" }).click();
  const screen = await host.open(host.addressOf("screen"), PROJECTOR);
  await caller.bringToFront();
  await enter(caller, card.slice(0, 2), 0);
  await caller.getByLabel("Hide each call").check();
  await sees(caller, "#reveal", "Show the answer");
  await enter(caller, [card[2]], 2);
  await atCall(screen, 3);
  assert.deepEqual(new Set(await picturesIn(screen, "#display")), new Set(card.slice(0, 2)));
  await caller.locator("#reveal").click();
  assert.deepEqual(await picturesIn(screen, ".current"), [card[2]]);
  await screen.waitForFunction(() => document.querySelector(".heading .logo").naturalWidth === 99);
  await audit(screen);
  if (host.isServer) {
    const phone = await host.open(host.addressOf("play"), PHONE);
    const [first] = await picturesIn(phone, "#card");
    await phone.getByRole("button", { name: first, exact: true }).tap();
    assert.equal(await phone.locator("#card th").first().evaluate((th) => getComputedStyle(th).backgroundColor), "rgb(106, 27, 154)");
    await audit(phone);
  }
  await caller.locator("#open-claims").click();
  await claim(caller, "1");
  assert.deepEqual(await picturesIn(caller, "#ruling"), card);
  await caller.locator("#accept").click();
  await sees(screen, ".news", "Card 1");

  const saved = await download(caller, "Save to a file");
  await caller.getByRole("link", { name: "Set up" }).click();
  await caller.getByRole("button", { name: "Remove them all" }).click();
  await goHome(caller);
  await caller.getByRole("button", { name: "Delete" }).click();
  await caller.getByRole("button", { name: "Delete it" }).click();
  await caller.locator("#saved-games").waitFor({ state: "hidden" });
  await caller.locator("#open-game").setInputFiles({ name: saved.name, mimeType: "text/plain", buffer: saved.bytes });
  assert.deepEqual(await picturesIn(caller, ".current"), [card[2]]);
  await goHome(caller);
  await caller.getByRole("button", { name: "Edit and deal again" }).click();
  await sees(caller, "#picture-status", "12 pictures");
  await sees(caller, "#preview th", "Z");
});

onPage("a picture is called by the words of its file's name, which can be changed", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Pictures" }).check();
  await caller.locator("[name=game]").selectOption("other");
  await caller.getByLabel("Rows by columns").fill("2x2");
  await caller.getByLabel("Players").fill("1");
  const stems = ["01-ant", "02-bee", "IMG_2010", "dog"];
  await caller.locator("#picture-files").setInputFiles(await Promise.all(stems.map((stem, at) => png(caller, `${stem}.png`, 30 + at))));
  await sees(caller, "#preview", "IMG 2010");
  const name = caller.getByLabel("Name of IMG_2010.png");
  await name.fill("");
  await sees(caller, "#plan-trouble", "has no name");
  await name.pressSequentially("Bee");
  await sees(caller, "#plan-trouble", "would both be called");
  await name.fill("cat");
  await sees(caller, "#preview", "cat");
  await caller.reload();
  assert.deepEqual((await picturesIn(caller, "#preview")).sort(), NAMES.slice(0, 4));
});

onBothHosts("a folder that is dropped gives its pictures, or else says what to do", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await sees(caller, "#setup-title", "Set up");
  const folder = scratch(t);
  writeFileSync(join(folder, "ant.png"), (await png(caller, "", 30)).buffer);
  const session = await caller.context().newCDPSession(caller);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 20, y: 200, data });
  await (host.isServer ? sees(caller, "#picture-status", "1 picture") : sees(caller, "#trouble", "select the pictures and drop those"));
});

onPage("a pattern is drawn by clicking cells, in Set up and for a new game", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByLabel("Players").fill("1");
  await caller.getByLabel("Prize 1", { exact: true }).selectOption({ label: "Draw a shape of your own…" });
  await sees(caller, "#plan-trouble", "is empty: mark the cells");
  for (const cell of ["Row 1, column 1", "Row 2, column 3"]) await caller.getByLabel(cell).check();
  await sees(caller, "#preview", "the shape shown");
  await caller.waitForFunction(() => document.querySelectorAll("#preview .figure .on").length === 2);
  await audit(caller);
  await caller.locator("#start").click();
  await caller.getByRole("link", { name: "Start calling" }).click();
  assert.deepEqual((await host.ask("game")).game.prizes[0].figure.ways, [[0, 7]]);

  await caller.locator("#open-new-game").click();
  await caller.locator("#new-game").getByLabel("Row 5, column 5").check();
  await caller.locator("#start-game").click();
  await caller.locator("#new-game").waitFor({ state: "hidden" });
  assert.deepEqual((await host.ask("game")).game.prizes[0].figure.ways, [[0, 7, 24]]);
});
