// The app inside the page, in place of web/shared/host.js.

import { Refusal } from "../../web/shared/refusal.js";
import { ROUTES } from "../../web/shared/routes.js";
import { Engine } from "./engine.js";
import { unpacked } from "./packed.js";
import { knownRevision, onCleared, readStored } from "./storage.js";

/** @import { Host } from "../../web/shared/host.js" */
/** @import { Screen } from "../../web/shared/types.js" */

/** How often a window that has heard from no other looks at what is stored. */
const LOOK_EVERY = 250;

/** Carries each stored change to the other windows, such as the projector's. */
const windows = openChannel();
/** @param {Screen} screen */
const announce = (screen) => windows?.postMessage(screen);
/** Long work has a worker of its own, so that it never holds up a call. */
const [quick, long] = [new Engine(announce), new Engine(announce)];

const cardAddress = location.protocol.startsWith("http") ? `${location.origin}${location.pathname}?page=card` : undefined;

/** @type {Host} */
export const host = { isServer: false, cardAddress, send, follow, mayHaveGame, onCleared };
// For the tests and benchmarks, which would ask a server over HTTP.
Object.assign(window, { cubingo: host });

function openChannel() {
  try {
    return new BroadcastChannel("cubingo");
  } catch {
    // Firefox gives none to a page whose cookies are blocked.
    return undefined;
  }
}

/** @type {Host["send"]} */
async function send(route, body, asking) {
  // Answers that never change were packed with the page, so that its first screen need not wait for the engine.
  const packed = ["words", "setup/lists"].includes(route) && `${route}/${JSON.parse(body).language ?? asking.language}`;
  if (packed && document.getElementById(packed)) return new Response(unpacked(packed)).json();
  const reply = await (ROUTES[route].isLong ? long : quick).ask(route, body, asking);
  if ("refusal" in reply) throw Refusal.of(JSON.parse(reply.refusal));
  return "json" in reply ? JSON.parse(reply.json) : reply;
}

async function mayHaveGame() {
  return Boolean((await readStored([])).current);
}

/**
 * From disk, WebKit's windows share their storage but no channel. So a window watches the storage
 * until the channel has shown that it works.
 * @type {Host["follow"]}
 */
async function follow(show) {
  let hasHeard = false;
  windows?.addEventListener("message", ({ data }) => {
    hasHeard = true;
    // Each window counts revisions for itself.
    show({ ...data, revision: knownRevision() + 1 });
  });
  for (let shown = -1; !hasHeard; await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY))) {
    const { revision } = await readStored([]);
    if (revision === shown) continue;
    shown = revision;
    const screen = await send("screen", "", {}).catch(() => null);
    if (screen && !hasHeard) show(/** @type {Screen} */ (screen));
  }
}
