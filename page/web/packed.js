// What bundle.js has packed into the file.

/** @param {string} id its element's */
export function unpacked(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  // Several times as fast as Uint8Array.from.
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}
