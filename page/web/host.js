// The app inside the page, in place of web/shared/host.js.

import { Refusal } from "../../web/shared/refusal.js";
import { ROUTES } from "../../web/shared/routes.js";
import { Engine } from "./engine.js";

/** @import { Host } from "../../web/shared/host.js" */
/** @import { Screen } from "../../web/shared/types.js" */

/** Carries each stored change to the other windows, such as the projector's. */
const windows = new BroadcastChannel("cubingo");
/** @param {Screen} screen */
const announce = (screen) => windows.postMessage(screen);
/** Long work has a worker of its own, so that it never holds up a call. */
const [quick, long] = [new Engine(announce), new Engine(announce)];

/** @type {Host} */
export const host = { isServer: false, send, follow };
// For the tests and benchmarks, which would ask a server over HTTP.
Object.assign(window, { cubingo: host });

/** @type {Host["send"]} */
async function send(route, body, asking) {
  const reply = await (ROUTES[route].isLong ? long : quick).ask(route, body, asking);
  if ("refusal" in reply) throw Refusal.of(JSON.parse(reply.refusal));
  return "json" in reply ? JSON.parse(reply.json) : reply;
}

/** @type {Host["follow"]} */
async function follow(show) {
  let isBehind = true;
  windows.onmessage = ({ data }) => {
    isBehind = false;
    show(data);
  };
  const screen = await send("screen", "", {}).catch(() => null);
  if (screen && isBehind) show(/** @type {Screen} */ (screen));
}
