// A bar across the top of the page, for as long as long work goes on.

import { el } from "./dom.js";
import { say } from "./words.js";

/** Work that ends sooner would only flicker. */
const PATIENCE = 250;

/**
 * @template Result
 * @param {(onProgress: (share: number) => void) => Promise<Result>} work
 */
export async function withProgress(work) {
  const bar = el("progress", { class: "working", "aria-label": say("busy") });
  // An open dialog covers everything outside it.
  const timer = setTimeout(() => (document.querySelector("dialog[open]") ?? document.querySelector("main"))?.append(bar), PATIENCE);
  try {
    return await work((share) => (bar.value = share));
  } finally {
    clearTimeout(timer);
    bar.remove();
  }
}
