// Puts web/, page/web/ and the compiled app into one HTML file: node page/bundle.js BUILT FILE
// BUILT is the folder with wasm-bindgen's output and the third-party notices.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build, transformSync } from "esbuild";
import { LANGUAGES } from "../web/shared/routes.js";

/** Small enough to mail. */
const LARGEST = 6_000_000;
/** Each page's name in `?page=`, and its path on the server. Phones need the server. */
const PAGES = { caller: "/", screen: "/screen", card: "/card", nets: "/nets", solids: "/solids", puzzles: "/puzzles" };

const [built, output] = process.argv.slice(2);
/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");
/** @param {string} text */
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
/** @type {(text: string, pattern: RegExp) => string[]} */
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
/** @param {string | Buffer} data */
const packed = (data) => gzipSync(data, { level: 9, memLevel: 7 }).toString("base64");
/** @param {string} path on the server, of a picture in which only attributes have quotes */
const drawing = (path) => `data:image/svg+xml,${read(`web${path}`).replaceAll('"', "'").replaceAll(/[^\w '=/:,.()-]/gu, encodeURIComponent)}`;
/** @param {string} html which a browser then decodes faster, with all that follows it */
const inAscii = (html) => html.replaceAll(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
const icon = drawing("/shared/icon.svg");
const wasm = readFileSync(`${built}/cubingo_page_bg.wasm`);

/** The app's answers that never change, each under the name by which web/host.js looks for it. */
async function lastingAnswers() {
  const { answer, initSync } = await import(pathToFileURL(`${built}/cubingo_page.js`).href);
  const answers = [];
  initSync({ module: wasm });
  for (const route of ["words", "setup/lists"]) {
    for (const language of Object.keys(LANGUAGES)) {
      globalThis.browser = { answerJson: (json) => answers.push([`${route}/${language}`, json]) };
      answer(route, JSON.stringify({ language }), language);
    }
  }
  return answers;
}

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {Record<string, string>} made the source of each `cubingo:` module
 */
async function bundle(entry, format, made) {
  /** @param {import("esbuild").PluginBuild} build */
  function setup(build) {
    build.onResolve({ filter: /\/host\.js$/ }, () => ({ path: resolve("page/web/host.js") }));
    build.onResolve({ filter: /^cubingo:/ }, ({ path }) => ({ path, namespace: "made" }));
    build.onLoad({ filter: /./, namespace: "made" }, ({ path }) => ({ contents: made[path], resolveDir: "." }));
  }
  const options = { format, bundle: true, minify: true, write: false, logLevel: "error", plugins: [{ name: "page", setup }] };
  return (await build({ entryPoints: [entry], ...options })).outputFiles[0].text;
}

/** @param {[string, string]} page */
function partsOf([name, path]) {
  const html = read(`web${path}/index.html`);
  const sheets = found(html, /<link rel="stylesheet" href="(.*?)">/g).map((sheet) => read(`web${sheet}`));
  const [, attributes, body] = html.match(/<body(.*?)>(.*)<\/body>/s);
  const linked = Object.entries(PAGES).reduce((text, [to, path]) => text.replaceAll(`href="${path}"`, `href="?page=${to}"`), body);
  const pictured = linked.replaceAll(/\/pictures\/\w+\.svg/g, drawing);
  const title = found(html, /<title>(.*?)</g);
  return {
    name,
    style: transformSync(sheets.join("\n").replaceAll("/shared/icon.svg", icon), { loader: "css", minify: true }).code,
    template: inAscii(`<template id="page-${name}" data-title="${title}"${attributes}>${pictured}</template>`),
    entry: `${name}: () => import("./web${found(html, /<script type="module" src="(.*?)">/g)}")`,
  };
}

const pages = Object.entries(PAGES).map(partsOf);
const worker = await bundle("page/web/worker.js", "iife", { "cubingo:wasm": read(`${built}/cubingo_page.js`) });
const script = await bundle("page/web/main.js", "esm", {
  "cubingo:worker": `export default ${JSON.stringify(worker)}`,
  "cubingo:pages": `export default { ${pages.map(({ entry }) => entry)} }`,
});
// The file may load nothing from anywhere, and no text in it can become markup.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${pages.map(({ style }) => hashOf(style)).join(" ")}`,
  "worker-src blob:",
  "img-src data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
];

/** @type {(part: [id: string, data: string | Buffer]) => string} */
const stowed = ([id, data]) => `<script type="text/plain" id="${id}">${packed(data)}</script>`;
// The engine is most of the file, so it comes last, and the page starts without waiting for it.
const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>cubingo</title>
<link rel="icon" href="${icon}">
${pages.map(({ name, style }) => `<style data-page="${name}" media="not all">${style}</style>`).join("\n")}
</head>
<body>
${pages.map(({ template }) => template).join("\n")}
<footer class="notices"><a download="cubingo-licences.txt.gz" href="data:application/gzip;base64,${packed(read(`${built}/notices.txt`))}" data-say="licences"></a></footer>
${(await lastingAnswers()).map(stowed).join("\n")}
<div id="unstarted">
<h1>cubingo cannot run here</h1>
<p>This looks like a preview, or a browser with JavaScript turned off. On a computer, save the file and open it in a web browser.</p>
<p>An iPad or an iPhone only previews a file, so it needs an address: put this file on a web site, such as your school's, and open that in Safari. Or run the cubingo program on a computer, and start it with phones.</p>
</div>
<script type="module" async>${script}</script>
${stowed(["wasm", wasm])}
</body>
</html>
`;
const size = Buffer.byteLength(html);
if (size > LARGEST) throw new Error(`the page has ${size} bytes, and may have ${LARGEST}`);
writeFileSync(output, html);
console.log(`Wrote ${output}: ${(size / 1e6).toFixed(2)} MB`);
