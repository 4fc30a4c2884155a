// Handing out the cards for screens: a page that holds them all, or a link for each player.

import { tell } from "../shared/contact.js";
import { button, byId, el, fill, part } from "../shared/dom.js";
import { whileBusy } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { say } from "../shared/language.js";
import { codeOf, request, save } from "./desk.js";
import { pages } from "./paper.js";

/** @import { Link } from "../shared/types.js" */

const dialog = byId("links", HTMLDialogElement);
const asked = () => ({ address: `${host.cardAddress}`, paper: pages().paper });

/**
 * @param {string} id a button's
 * @param {string} trouble the id of the element that tells why its work failed
 * @param {(name: string) => Promise<unknown>} work
 */
function onPress(id, trouble, work) {
  button(id).onclick = () => {
    fill(part(trouble));
    whileBusy(button(id), () => work(`bingo-${codeOf()}`).catch((error) => tell(part(trouble), error)));
  };
}

/** @param {Link} link */
function drawLink({ name, url }) {
  const field = el("input", { value: url, readonly: true, "aria-label": name });
  field.onfocus = () => field.select();
  const copy = el("button", {}, say("link-copy"));
  // The newer way to copy is missing on a site with plain HTTP, as a school's may be.
  copy.onclick = () => {
    field.focus();
    if (document.execCommand("copy")) fill(copy, say("link-copied")).focus();
  };
  return el("li", {}, el("a", { href: url, target: "_blank", dir: "auto" }, name), field, copy);
}

button("open-links").hidden = !host.cardAddress;
part("unhosted").hidden = Boolean(host.cardAddress);
onPress("download-page", "screens-trouble", (name) => save(`${name}.html`, "game/cards.html", {}));
onPress("open-links", "screens-trouble", async () => {
  fill(part("link-list"), (await request("game/links", asked())).map(drawLink));
  fill(part("links-trouble"));
  dialog.showModal();
});
onPress("download-slips", "links-trouble", (name) => save(`${name}-slips.pdf`, "game/links.pdf", asked()));
onPress("download-links", "links-trouble", (name) => save(`${name}-links.csv`, "game/links.csv", asked()));
