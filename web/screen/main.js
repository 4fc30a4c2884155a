// The projector's page. It has no key, and can only watch.

import { display } from "../shared/display.js";
import { byId } from "../shared/dom.js";
import { follow } from "../shared/look.js";
import { stayAwake } from "../shared/awake.js";

const root = byId("display", HTMLElement);
const show = display(root);

follow(
  ({ game, join }) => {
    root.hidden = !game;
    byId("waiting", HTMLElement).hidden = Boolean(game);
    if (!game) return;
    document.title = game.title;
    show(game, join);
  },
  (isUp) => (byId("offline", HTMLElement).hidden = isUp),
);
stayAwake();
byId("fill", HTMLButtonElement).onclick = () => document.documentElement.requestFullscreen();
