// The shapes of the answers of src/serve/routes/nets.rs. Only the type checker reads this.

/** @typedef {"up" | "right" | "down" | "left"} Side */
/** @typedef {"front" | "back" | "right" | "left" | "top" | "bottom"} Face */

/**
 * A square of a model. `Model` in src/net/model.rs says what each field means.
 * @typedef {object} Flap
 * @property {[number, number]} place
 * @property {string} label
 * @property {[number, Side] | null} hinge
 * @property {boolean} collides
 * @property {number} layer
 * @property {number | null} pair
 */

/** @typedef {{ flaps: Flap[], facing: Face, turns: number }} Model */
/** @typedef {{ folds: boolean, explanation: string, opposite?: [string, string][] }} Verdict */
/** @typedef {{ cutouts: Verdict[], models: Model[], answer?: number, explanation?: string }} Folded */
/** @typedef {{ rows: string[], name: { net: number, family: string } | null }} Shape */

export {};
