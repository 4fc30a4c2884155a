// A request that came to nothing.

/** @import { Offer, Refusal as Refused, RefusalKind } from "./types.js" */

/** The app said no, or could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {RefusalKind | "unreachable"} kind
   * @param {Offer[]} [alternatives] plans that would work
   */
  constructor(message, kind, alternatives = []) {
    super(message);
    this.kind = kind;
    this.alternatives = alternatives;
  }

  /** @param {Refused} answer */
  static of({ error, kind, alternatives }) {
    return new Refusal(error, kind, alternatives);
  }
}
