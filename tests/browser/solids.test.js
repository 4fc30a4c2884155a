// The solids page, as a teacher would use it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CUBINGO, LAPTOP, PHONE, PROJECTOR, audit, download, onBothHosts, onPage, onServer, press, scratch, sees } from "./support.js";

const settled = (page) => page.waitForSelector('#table[aria-busy="false"]');

async function openSolids(host, query = {}, device = LAPTOP) {
  const page = await host.open(host.addressOf("solids", query), device);
  await settled(page);
  return page;
}

/** How many corners the model has in space, as the browser has placed its faces. */
async function corners(page) {
  await settled(page);
  const placed = await page.locator(".flap").evaluateAll((flaps) =>
    flaps.flatMap((flap) => {
      const { transform, fontSize } = getComputedStyle(flap);
      const [svg, em] = [flap.querySelector("svg"), parseFloat(fontSize)];
      const [view, left, top] = [svg.viewBox.baseVal, parseFloat(svg.style.left) - 0.5, parseFloat(svg.style.top) - 0.5];
      return [...svg.firstChild.points].map((corner) => {
        const { x, y, z } = new DOMMatrix(transform).transformPoint({ x: em * (corner.x - view.x + left), y: em * (corner.y - view.y + top) });
        return [x / em, y / em, z / em];
      });
    }),
  );
  const isNear = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis])) < 0.01;
  return placed.filter((corner, index) => placed.findIndex((other) => isNear(corner, other)) === index).length;
}

onServer("each solid closes on its first net and on its last, and opens again", async (t, host) => {
  const page = await openSolids(host, { fold: 100 });
  const solids = { Box: [8, 54], Triangular: [6, 9], Wedge: [6, 42], Pentagonal: [10, 99], Hexagonal: [12, 354], Square: [5, 8], Tetrahedron: [4, 2], Octahedron: [6, 11] };
  for (const [name, [count, nets]] of Object.entries(solids)) {
    await page.getByRole("radio", { name }).check();
    assert.equal(await corners(page), count, name);
    await press(page, "Previous net");
    assert.deepEqual([await corners(page), await page.locator("#net").inputValue()], [count, `${nets}`], name);
  }
  await press(page, "Unfold");
  assert.equal(await corners(page), 10);
});

onPage("the faces add up one by one, a size that makes no solid shows no area, and a reload keeps the choice", async (t, host) => {
  const page = await openSolids(host);
  await page.getByRole("radio", { name: "Square pyramid" }).check();
  await page.getByRole("spinbutton", { name: "Edge" }).fill("10");
  await sees(page, "#trouble", "more than half the edge: try 10 × 8.4 cm");
  assert.ok(await page.locator("#total").isHidden());
  await page.getByLabel("Slant height").fill("13");
  await sees(page, "#total", "Surface area 360 cm²");
  await page.getByLabel("All faces").uncheck();
  await page.getByRole("row", { name: "10 × 10" }).getByRole("checkbox").check();
  await page.getByRole("row", { name: "½ × 10 × 13" }).first().getByRole("checkbox").check();
  await sees(page, "#total", "So far 165 cm²");
  assert.equal(await page.locator(".flap.uncounted").count(), 3);

  await page.locator("#net").fill("7");
  await settled(page);
  await page.reload();
  await sees(page, "#total", "360 cm²");
  assert.equal(await page.locator("#net").inputValue(), "7");
  await page.locator("#reading-in").selectOption("de");
  await page.getByLabel("Seitenhöhe").fill("");
  await sees(page, "#trouble", "etwa 6 × 5 cm");
});

onBothHosts("a net and a worksheet are the files that the commands write", async (t, host) => {
  const [page, folder] = [await openSolids(host, { solid: "hexagonal-prism", size: "2.2x5", net: 200 }), scratch(t)];
  const written = (words, name) => (execFileSync(CUBINGO, words.split(" "), { cwd: folder }), readFileSync(join(folder, name)));
  await page.getByLabel("Centimetre squares").check();
  const net = written("net print --solid hexagonal-prism --size 22x50 --net 200 --lengths --grid -o net.pdf", "net.pdf");
  assert.ok((await download(page, "Download this net")).bytes.equals(net));
  await page.getByLabel("Level").selectOption("hard");
  await page.getByLabel("Quiz number").fill("7");
  const key = written("net quiz --kind solid,area --level hard --seed 7 -o quiz.pdf", "quiz-key.pdf");
  assert.ok((await download(page, "Download the key")).bytes.equals(key));

  await page.getByRole("spinbutton", { name: "Edge" }).fill("20");
  await press(page, "Download this net");
  await sees(page, "#template .notice", /the largest like it that fits is [\d.]+ × [\d.]+ cm/);
});

onPage("it fits a phone and a projector, and passes the audit on both", async (t, host) => {
  await audit(await openSolids(host, { solid: "hexagonal-prism" }, PHONE));
  const page = await openSolids(host, { solid: "octahedron" }, PROJECTOR);
  const { y, height } = await page.locator("#table").boundingBox();
  assert.ok(y + height <= PROJECTOR.viewport.height);
  await audit(page);
});
