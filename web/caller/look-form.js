// The parts of Set up that make the cards one's own and come as files: a logo and a language.

import { tell } from "../shared/contact.js";
import { byId, el, fill, sentence, whenChanged } from "../shared/dom.js";
import { onWords, say } from "../shared/language.js";
import { addressOf } from "../shared/picture.js";
import { request, save } from "./desk.js";
import { change, plan, watchPlan } from "./plan.js";

const trouble = byId("look-trouble", HTMLElement);

function show() {
  const { logo, catalogue } = plan.look;
  const shown = byId("logo-shown", HTMLElement);
  byId("logo-chosen", HTMLElement).hidden = !logo;
  whenChanged(shown, logo, () => {
    URL.revokeObjectURL(shown.querySelector("img")?.src ?? "");
    return logo && el("img", { class: "logo", src: addressOf(logo), alt: say("logo") });
  });
  fill(byId("catalogue-shown", HTMLElement), catalogue && say("catalogue-read"));
}

for (const kind of /** @type {const} */ (["logo", "catalogue"])) {
  const chooser = byId(`${kind}-file`, HTMLInputElement);
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      const { value, warnings } = await request(`setup/${kind}`, { name: file.name, file });
      fill(trouble, warnings.map((warning) => el("p", { class: "notice" }, sentence(warning))));
      change({ look: { ...plan.look, [kind]: value } });
    } catch (error) {
      complain(error);
    }
    chooser.value = "";
  };
}

/** @param {unknown} error */
function complain(error) {
  tell(trouble, error, (text) => el("p", { class: "notice bad" }, text));
}

byId("drop-logo", HTMLButtonElement).onclick = () => change({ look: { ...plan.look, logo: null } });
byId("download-catalogue", HTMLButtonElement).onclick = () => save("english.ftl", "setup/english.ftl", {}).catch(complain);
watchPlan(show);
onWords(show);
show();
