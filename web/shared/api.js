// Asking the app, whichever host it runs in.

import { isSilence, lose } from "./contact.js";
import { host } from "./host.js";
import { withProgress } from "./progress.js";
import { Refusal } from "./refusal.js";
import { ROUTES } from "./routes.js";
import { say, words } from "./words.js";

/** @import { Asking } from "./host.js" */
/** @import { Download, Routes } from "./types.js" */

const RETRY = 1000;

/**
 * The routes whose answer is of this type.
 * @template Answer
 * @typedef {{ [Route in keyof Routes]: Routes[Route]["answer"] extends Answer ? Route : never }[keyof Routes]} RouteTo
 */

/**
 * The app's answer.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @param {Asking} [asking]
 * @returns {Promise<Routes[Route]["answer"]>}
 * @throws {Refusal}
 */
export async function ask(route, body, asking = {}) {
  const file = "file" in body && body.file instanceof Blob ? { file: await uploadOf(body.file, route) } : {};
  /** @param {Asking["onProgress"]} [onProgress] */
  const send = (onProgress) => host.send(route, JSON.stringify({ ...body, ...file }), { ...asking, language: words.language, onProgress });
  try {
    return /** @type {Routes[Route]["answer"]} */ (await (ROUTES[route].isLong ? withProgress(send) : send()));
  } catch (error) {
    if (isSilence(error)) lose();
    throw error;
  }
}

/**
 * Like {@link ask}, but asks again for as long as the app is silent.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function askPatiently(route, body) {
  for (;;) {
    try {
      return await ask(route, body);
    } catch (error) {
      if (!isSilence(error)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}

/**
 * A file in Base64. One byte too many is enough for the app to refuse it.
 * @param {Blob} file
 * @param {keyof Routes} route
 * @returns {Promise<string>}
 */
export function uploadOf(file, route) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(say("file-unreadable"), "bad"));
    reader.readAsDataURL(file.slice(0, ROUTES[route].largestFile + 1));
  });
}

/**
 * Saves the app's answer as a file called `name`, and gives the warnings about it.
 * @template {RouteTo<Download>} Route
 * @param {string} name
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @param {Asking} [asking]
 */
export async function download(name, route, body, asking) {
  const { file, warnings } = await ask(route, body, asking);
  saveFile(name, file);
  return warnings;
}

/**
 * @param {string} name
 * @param {Blob} file
 */
export function saveFile(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives a signal for each new question, and ends the question before it. */
export function latestOnly() {
  let asking = new AbortController();
  return () => {
    asking.abort();
    asking = new AbortController();
    return asking.signal;
  };
}
