// The app in a worker. It keeps nothing for good: it hands its changes back with each answer.

import { answer, initSync, resume } from "cubingo:wasm";
import { lettering } from "./lettering.js";
import { Mirror } from "./mirror.js";

/** @import { Changes, Stored } from "./stored.js" */

/** @typedef {{ module: WebAssembly.Module, route: string, body: string, language: string, stored?: Stored }} Question */
/** @typedef {{ json: string } | { file: Blob, warnings: string[] } | { refusal: string }} Reply */
/** @typedef {{ reply: Reply, changes: Changes, screen?: string, lacking?: string }} Outcome */
/** @typedef {{ share: number } | { outcome: Outcome }} News */

/** Progress is told in steps of this much, since each message costs the page time. */
const STEP = 0.01;

/** @type {Mirror} */
let mirror;
/** @type {Reply} */
let reply;
/** @type {string | undefined} */
let screen;
/** @type {string | undefined} why the stored game cannot be opened, until that has been told */
let trouble;
let told = 0;

/** @param {News} news */
const tell = (news) => postMessage(news);

// What src/lib.rs imports.
const browser = {
  fillRandomly: (/** @type {Uint8Array} */ bytes) => crypto.getRandomValues(bytes),
  announce: (/** @type {string} */ json) => (screen = json),
  progress: (/** @type {number} */ share) => Math.abs(share - told) >= STEP && tell({ share: (told = share) }),
  answerJson: (/** @type {string} */ json) => (reply = { json }),
  /** @type {(type: string, bytes: Uint8Array<ArrayBuffer>, warnings: string[]) => Reply} */
  answerFile: (type, bytes, warnings) => (reply = { file: new Blob([bytes], { type }), warnings }),
  refuse: (/** @type {string} */ refusal) => (reply = { refusal }),
};

/** @param {MessageEvent<Question>} message */
onmessage = ({ data: { module, route, body, language, stored } }) => {
  initSync({ module });
  [screen, told] = [undefined, 0];
  if (stored) {
    mirror = new Mirror(stored);
    Object.assign(globalThis, { browser, lettering, mirror });
    trouble = resume(stored.revision);
  }
  if (trouble && route === "game") [reply, trouble] = [{ refusal: trouble }, undefined];
  else answer(route, body, language);
  tell({ outcome: { reply, screen, changes: mirror.takeChanges(), lacking: mirror.lacking } });
};
