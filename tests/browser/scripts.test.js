// Scripts that the built-in font lacks, which the one-file page has the browser draw.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { download, oneFile, scratch, sees } from "./support.js";

const WORDS = ["مدرسة", "שלום", "नमस्ते", "你好", "🍎", "cat", "dog", "fish", "owl"];

/** The caller's page, ready to hand out two cards that each hold all of `words`. */
async function dealt(t, words) {
  const host = await oneFile(t);
  const caller = await host.open(`${host.url}#setup`);
  await caller.getByRole("radio", { name: "Words" }).check();
  await caller.getByLabel("Words or phrases").fill(words.join("\n"));
  await caller.locator("[name=game]").selectOption("3x3");
  await caller.getByLabel("Players").fill("2");
  await sees(caller, "#preview", "3x3, 2 cards");
  await caller.locator("#start").click();
  await sees(caller, "h1", "Hand out");
  return caller;
}

test("the device's fonts print in the page, searchable, with emoji in colour", async (t) => {
  const { bytes } = await download(await dealt(t, WORDS), "Download the PDF");
  const file = join(scratch(t), "cards.pdf");
  writeFileSync(file, bytes);

  const text = execFileSync("pdftotext", ["-raw", file, "-"], { encoding: "utf8" });
  for (const word of WORDS) assert.ok(text.includes(word), word);
  const count = (key) => bytes.toString("latin1").split(key).length - 1;
  assert.deepEqual([count("/ImageMask"), count("/SMask")], [4, 1]);

  // Nothing but the apple is red. The pixels end the file, three bytes to each.
  const pixels = execFileSync("pdftoppm", ["-r", "30", "-l", "1", file]).reverse();
  assert.ok(pixels.some((red, at) => at % 3 === 2 && red > 200 && pixels[at - 1] < 100 && pixels[at - 2] < 100));
});

test("a character that the device lacks too is named, and not printed as a box", async (t) => {
  const caller = await dealt(t, WORDS.with(0, "odd \u{f1234} one"));
  await caller.getByRole("button", { name: "Download the PDF" }).click();
  await sees(caller, "body", "U+F1234");
});
