// The open game, after the browser has cleared its storage: this page has the only copy.

import { saveFile } from "../shared/api.js";
import { byId, el, fill } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { say } from "../shared/language.js";
import { act, complain, send } from "./desk.js";
import { listSaved } from "./saved.js";

const place = byId("rescue", HTMLElement);

host.onCleared((file) => {
  async function restore() {
    if (!(await act("setup/saved/upload", { file }))) return;
    fill(place);
    location.assign("#call");
  }
  fill(
    place,
    el("p", {}, el("b", {}, say("cleared")), " ", say("cleared-advice")),
    el("p", { class: "row" }, el("button", { onclick: restore }, say("cleared-restore")), el("button", { onclick: () => saveFile("bingo.jsonl", file) }, say("save-game"))),
  );
  location.assign("#home");
  send("game", {}).then(listSaved, complain);
});
