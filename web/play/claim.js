// A phone's claim, sent again and again until it is answered.

import { ask } from "../shared/api.js";
import { isSilence } from "../shared/contact.js";
import { sentence } from "../shared/dom.js";

/** @import { GameView } from "../shared/types.js" */

const PATIENCE = 4000;
const RETRY = 500;

/**
 * Claims as of `game`, which is what the phone showed at the tap.
 * @param {GameView} game
 * @param {string} token
 * @returns {Promise<string>} why the claim failed; empty if it has gone to the caller
 */
export async function sendClaim({ name, number, stage, called }, token) {
  for (;;) {
    const signal = AbortSignal.timeout(PATIENCE);
    try {
      const { standing, text } = await ask("player/claim", { name, number, stage, after: called.length }, { token, signal });
      return standing === "wins" || standing === "late" ? "" : sentence(text);
    } catch (error) {
      if (!signal.aborted && !isSilence(error)) return sentence(error);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY));
  }
}
