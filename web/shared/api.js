// Talking to the server.

/** The server said no, or could not be reached (status 0). */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {object[]} [alternatives] requests that would work
   */
  constructor(message, status, alternatives = []) {
    super(message);
    this.status = status;
    this.alternatives = alternatives;
  }
}

/** @typedef {{ token?: string | null, signal?: AbortSignal }} Options */

/**
 * Posts `body` as JSON, or without one gets `path`.
 * @param {string} path
 * @param {object | undefined} body
 * @param {Options} options
 * @throws {Refusal}
 */
async function send(path, body, { token, signal }) {
  const response = await fetch(path, {
    method: body ? "POST" : "GET",
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    body: body && JSON.stringify(body),
    signal,
  }).catch((error) => {
    throw signal?.aborted ? error : new Refusal("cubingo does not answer: is it running?", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(answer.error, response.status, answer.alternatives);
}

/**
 * The server's JSON answer.
 * @param {string} path
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, body, options = {}) {
  return (await send(path, body, options)).json();
}

/**
 * Saves the server's answer as a file called `name`.
 * @param {string} name
 * @param {string} path
 * @param {object} [body]
 * @param {Options} [options]
 */
export async function download(name, path, body, options = {}) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await send(path, body, options)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Gives a signal for each new question, and ends the question before it. */
export function latestOnly() {
  let asking = new AbortController();
  return () => {
    asking.abort();
    asking = new AbortController();
    return asking.signal;
  };
}
