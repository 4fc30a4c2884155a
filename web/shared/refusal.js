// A request that came to nothing.

/** @import { Hint, Offer, Refusal as Refused, RefusalKind } from "./types.js" */

/** The app said no, or could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {RefusalKind | "unreachable"} kind
   * @param {Offer[]} [alternatives] plans that would work
   * @param {Hint | null} [hint] another way to read a file
   */
  constructor(message, kind, alternatives = [], hint = null) {
    super(message);
    this.kind = kind;
    this.alternatives = alternatives;
    this.hint = hint;
  }

  /** @param {Refused} answer */
  static of({ error, kind, alternatives, hint }) {
    return new Refusal(error, kind, alternatives, hint);
  }
}
