// Pictures, each fetched once by its hash.

import { el } from "./dom.js";
import { fitted } from "./fit.js";

/** @import { Look } from "./deck-look.js" */
/** @import { WrittenBall } from "./types.js" */

/** @type {Map<string, string | Promise<string | undefined>>} each picture's address in this page */
const addresses = new Map();

/**
 * The address in this page of a picture that came as a data URL, which a page may not show as it is.
 * @param {string} url
 */
export function addressOf(url) {
  const [head, data] = url.split(";base64,");
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: head.slice("data:".length) }));
}

/** @param {[string, string][]} files hashes and data URLs, which then need no fetching */
export function keepPictures(files) {
  for (const [hash, url] of files) if (typeof addresses.get(hash) !== "string") addresses.set(hash, addressOf(url));
}

/** @type {(hash: string, look: Look) => Promise<string | undefined>} */
async function fetchedAddress(hash, look) {
  const file = await look.fetchPicture(hash);
  // Until it is drawn anew, the name stands in.
  if (!file) return void addresses.delete(hash);
  const address = URL.createObjectURL(file);
  addresses.set(hash, address);
  return address;
}

/** @type {(hash: string, alt: string, look: Look) => HTMLImageElement} */
function image(hash, alt, look) {
  const address = addresses.get(hash) ?? fetchedAddress(hash, look);
  addresses.set(hash, address);
  if (typeof address === "string") return el("img", { src: address, alt, draggable: "false" });
  const img = el("img", { alt, draggable: "false" });
  address.then((src) => src && (img.src = src));
  return img;
}

/**
 * A ball's picture with its name, if it has one. It fills its parent.
 * @param {WrittenBall | undefined} ball
 * @param {Look} look
 */
export function drawPicture(ball, look) {
  const [hash, [emoji, name = `${ball}`] = []] = [ball !== undefined && look.pictureOf(ball), look.emojiOf(ball)];
  const shown = hash ? image(hash, name, look) : emoji && el("span", { class: "emoji", role: "img", "aria-label": name }, el("span", {}, `${ball}`.slice(0, -name.length)));
  const caption = shown && (look.captions ? el("span", { class: "caption", "aria-hidden": "true" }, fitted(name)) : el("span", { hidden: true }, name));
  return shown ? el("span", { class: "picture" }, shown, caption) : undefined;
}

/** @param {Look} look */
export function drawLogo(look) {
  return look.logo && Object.assign(image(look.logo, look.say("logo"), look), { className: "logo" });
}
