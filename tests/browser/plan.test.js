// Set up's form shows a plan, which outlasts a reload and comes back from a saved game as it was given.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { audit, claim, deckOf, download, goHome, onPage, press, sees } from "./support.js";

const ANIMALS = readFileSync("docs/examples/animals.txt", "utf8").trim().split("\n");
const SUMS = Array.from({ length: 20 }, (_, at) => `${at + 1} × 7, ${(at + 1) * 7}`).join("\n");
const choose = (page, name, text) => page.locator("[name=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const sourceOf = (page) => page.locator("[name=source]:checked").inputValue();

async function edit(caller, title) {
  await goHome(caller);
  await press(caller, `Edit and deal again: ${title}`);
}

async function typeWords(caller, words) {
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.locator("[name=game]").selectOption("3x3");
  await caller.getByLabel("Words or phrases").fill(words.join("\n"));
  await sees(caller, "#preview", `Read from your list: ${words.length}`);
}

onPage("editing a saved game gives the sums, the strips and the deck file that it was made from", async (t, host) => {
  await host.setUp({ source: "clues", text: SUMS, game: "3x3", cards: 4 }, "Sums");
  await host.setUp({ source: "numbers", game: "90", cards: 60, strips: true }, "Strips");
  await host.setUp({ source: "file", file: readFileSync("tests/cases/decks/clean.csv", "base64"), file_name: "old.csv" }, "Imported");
  const caller = await host.open(`${host.url}#setup`);

  await edit(caller, "Sums");
  await sees(caller, "#preview", "3x3, 4 cards");
  assert.deepEqual([await sourceOf(caller), await caller.locator("[name=clues]").inputValue()], ["clues", SUMS]);
  await edit(caller, "Strips");
  await sees(caller, "#preview", "90-ball, 360 cards");
  assert.deepEqual([await caller.getByLabel("Players").inputValue(), await caller.getByLabel("A strip of six").isChecked()], ["60", true]);
  await edit(caller, "Imported");
  await sees(caller, "#preview", "4 cards");
  await sees(caller, "#file-name", "old.csv");
});

onPage("editing asks before it replaces a typed list, and leaves nothing behind that spoils the next paste", async (t, host) => {
  await host.setUp({ source: "words", text: ANIMALS.join("\n"), reading: { header: false }, game: "3x3", cards: 4 }, "Zoo");
  const caller = await host.open(`${host.url}#setup`);
  const mine = [..."abcdefghijkl"].map((letter) => `${letter}-word`);
  await typeWords(caller, mine);
  await edit(caller, "Zoo");
  await sees(caller, "#question", "Replace your list?");
  await caller.keyboard.press("Escape");
  assert.equal(await caller.locator("[name=words]").inputValue(), mine.join("\n"));

  await edit(caller, "Zoo");
  await press(caller, "Replace it");
  await sees(caller, "#preview", `Read from your list: ${ANIMALS.length}`);
  await caller.getByLabel("There is a header").waitFor();
  await caller.getByLabel("Words or phrases").fill(["Word", ...mine].join("\n"));
  await sees(caller, "#preview", `Read from your list: ${mine.length}`);
});

onPage("a reload keeps the chosen file over an older typed list, and the paper", async (t, host) => {
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByLabel("Players").fill("2");
  await typeWords(caller, ANIMALS.slice(0, 12));
  await choose(caller, "zoo.txt", ANIMALS.join("\n"));
  await sees(caller, "#preview", `Read from your list: ${ANIMALS.length}`);
  await caller.reload();
  await sees(caller, "#preview", `Read from your list: ${ANIMALS.length}`);
  await sees(caller, "#file-name", "zoo.txt");
  await press(caller, "Put it away");
  await sees(caller, "#preview", "Read from your list: 12");

  await caller.locator("#start").click();
  const paper = caller.locator("[name=paper]");
  const other = (await paper.inputValue()) === "a4" ? "letter" : "a4";
  await paper.selectOption(other);
  await caller.reload();
  await sees(caller, "h1", "Hand out");
  assert.equal(await paper.inputValue(), other);
});

onPage("a reload keeps more photographs than localStorage would hold, and editing brings back the spare ones", async (t, host) => {
  const COUNT = 40;
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Pictures" }).check();
  await caller.locator("[name=game]").selectOption("3x3");
  await caller.getByLabel("Players").fill("2");
  await caller.getByLabel("Prize 1", { exact: true }).selectOption("row");
  await caller.locator("#plan").getByLabel("Nobody shouts").check();
  await caller.locator("#picture-files").evaluate(async (chooser, count) => {
    const [files, canvas] = [new DataTransfer(), new OffscreenCanvas(512, 512)];
    for (let at = 0; at < count; at++) {
      const noise = new ImageData(512, 512);
      noise.data.forEach((_, byte) => (noise.data[byte] = byte % 4 === 3 ? 255 : Math.random() * 256));
      canvas.getContext("2d").putImageData(noise, 0, 0);
      files.items.add(new File([await canvas.convertToBlob({ type: "image/jpeg" })], `photo ${at}.jpg`));
    }
    Object.assign(chooser, { files: files.files }).dispatchEvent(new Event("change"));
  }, COUNT);
  await sees(caller, "#picture-status", `${COUNT} pictures`);
  await sees(caller, "#preview", "Left out, since these cards do not need them");
  await caller.reload();
  await sees(caller, "#picture-status", `${COUNT} pictures`);

  await caller.locator("#start[aria-disabled=false]").click();
  await sees(caller, "h1", "Hand out");
  await goHome(caller);
  const { length } = (await download(caller, "Save to a file: Bingo")).bytes;
  assert.ok(length > 5 * 2 ** 20, `${length}`);
  await caller.getByRole("link", { name: "Set up" }).click();
  await press(caller, "Remove them all");
  await edit(caller, "");
  await sees(caller, "#picture-status", `${COUNT} pictures`);
});

onPage("mending a word keeps the cards, and only those that hold it are printed again", async (t, host) => {
  await host.setUp({ source: "words", text: ANIMALS.join("\n").replace("camel", "camle"), game: "3x3", cards: 12, seed: "1" }, "Zoo");
  const caller = await host.open(`${host.url}#cards`);
  const before = JSON.parse(await deckOf(caller));
  const [changed, same] = [true, false].map((holds) => before.cards.filter(({ cells }) => cells.includes("camle") === holds));
  await edit(caller, "");
  await caller.getByLabel("Words or phrases").fill(ANIMALS.join("\n"));
  await sees(caller, "#plan-trouble", `Only ${changed.length} cards will need printing again`);
  await audit(caller);
  await caller.locator("#start").click();
  await sees(caller, "#reprint", before.code);
  await audit(caller);
  assert.equal((await download(caller, "Download the changed cards")).bytes.toString("latin1", 0, 5), "%PDF-");

  await caller.getByRole("link", { name: "Start calling" }).click();
  await press(caller, "Check a claim");
  await claim(caller, `${changed[0].id} ${before.code}`);
  await sees(caller, "#claim-trouble", "has changed");
  await claim(caller, `${same[0].id} ${before.code}`);
  await sees(caller, ".claim", `Card ${same[0].id}`);
});
