// One worker, and the requests that wait for it. No answer leaves here before its changes are stored.

import source from "cubingo:worker";
import { queue } from "../../web/shared/queue.js";
import { Refusal } from "../../web/shared/refusal.js";
import { say } from "../../web/shared/words.js";
import { unpacked } from "./packed.js";
import { readStored, store } from "./storage.js";

/** @import { Asking } from "../../web/shared/host.js" */
/** @import { Screen } from "../../web/shared/types.js" */
/** @import { News, Outcome, Question, Reply } from "./worker.js" */

/** Work that nobody waits for may go on this long, since a new worker costs more. */
const GRACE = 200;

/** @type {Promise<WebAssembly.Module> | undefined} not begun until something is asked, since it would hold up the first screen */
let compiled;
const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
const trusted = window.trustedTypes?.createPolicy("worker", { createScriptURL: () => script }).createScriptURL(script) ?? script;

async function compile() {
  if (document.readyState === "loading") await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  return WebAssembly.compileStreaming(new Response(unpacked("wasm"), { headers: { "Content-Type": "application/wasm" } }));
}

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {number | undefined} the stored revision that the worker holds, if it holds one */
  #revision;
  #inTurn = queue();
  #announce;

  /** @param {(screen: Screen) => void} announce hears of each change once it is stored */
  constructor(announce) {
    this.#announce = announce;
  }

  /**
   * @param {string} route
   * @param {string} body
   * @param {Asking} asking
   */
  ask(route, body, asking) {
    return this.#inTurn(() => this.#answer(route, body, asking));
  }

  /**
   * Asks again whenever the worker lacked a log, or another tab stored a change first.
   * @param {string} route
   * @param {string} body
   * @param {Asking} asking
   * @returns {Promise<Reply>}
   */
  async #answer(route, body, asking) {
    /** @type {string[]} */
    const wanted = [];
    for (;;) {
      const module = await (compiled ??= compile()).catch(tooOld);
      const latest = await readStored(wanted, /^(game|setup\/(saved|start))/.test(route));
      asking.signal?.throwIfAborted();
      const from = latest.revision;
      const stored = from === this.#revision ? undefined : latest;
      this.#revision = undefined;
      const { reply, changes, screen, lacking } = await this.#run({ module, route, body, language: asking.language ?? "", stored }, asking);
      /** @type {Screen | undefined} */
      const shown = screen && JSON.parse(screen);
      if (lacking && wanted.includes(lacking)) throw new Refusal(say("storage-unreadable"), "failed");
      if (lacking) wanted.push(lacking);
      else if (!shown || (await store(changes, from, shown.revision))) {
        this.#revision = shown?.revision ?? from;
        if (shown) this.#announce(shown);
        asking.signal?.throwIfAborted();
        return reply;
      }
    }
  }

  /**
   * @param {Question} question
   * @param {Asking} asking
   * @returns {Promise<Outcome>}
   */
  #run(question, { signal, onProgress }) {
    const worker = (this.#worker ??= new Worker(trusted));
    const ended = new AbortController();
    const running = new Promise((resolve, reject) => {
      /** @param {unknown} reason */
      const stop = (reason) => {
        if (ended.signal.aborted) return;
        worker.terminate();
        this.#worker = undefined;
        reject(reason);
      };
      signal?.addEventListener("abort", () => setTimeout(() => stop(signal.reason), GRACE), { signal: ended.signal });
      /** @param {MessageEvent<News>} message */
      worker.onmessage = ({ data }) => ("share" in data ? onProgress?.(data.share) : resolve(data.outcome));
      worker.onerror = (event) => {
        event.preventDefault();
        stop(new Refusal(say("too-much", { reason: event.message }), "failed"));
      };
      worker.postMessage(question);
    });
    return running.finally(() => ended.abort());
  }
}

/** @returns {never} */
function tooOld() {
  throw new Refusal(say("too-old"), "failed");
}
