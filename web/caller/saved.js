// Saved games: those that the host keeps, and those in files.

import { byId, el, fill } from "../shared/dom.js";
import { whileBusy } from "../shared/forms.js";
import { host } from "../shared/host.js";
import { act, complain, request, save, state } from "./desk.js";

const chooser = byId("open-game", HTMLInputElement);
const saveButton = byId("save-game", HTMLButtonElement);

export async function listSaved() {
  const { saved } = await request("setup/saved", {}).catch(() => ({ saved: [] }));
  const items = saved.map(({ name, label, changed }) => {
    const time = new Date(changed * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const button = el("button", {}, label, el("small", {}, name === state?.game.name ? "Open now" : time));
    button.onclick = async () => (await act("setup/saved/open", { name })) && location.assign("#call");
    return el("li", {}, button);
  });
  fill(byId("saved", HTMLElement), items).hidden = items.length === 0;
}

byId("kept-in-browser", HTMLElement).hidden = host.isServer;
chooser.onchange = async () => {
  const file = chooser.files?.[0];
  if (file && (await act("setup/saved/upload", { file }))) location.assign("#call");
  // Or choosing the same file again would pass for no change.
  chooser.value = "";
};
saveButton.onclick = () => whileBusy(saveButton, () => save(`bingo-${state?.desk.code}.jsonl`, "game/log.jsonl", {}).catch(complain));
