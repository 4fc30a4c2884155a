// Building pages. Text only ever enters as text nodes, so users' words cannot become markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | (() => unknown)>} Attributes */

/**
 * A new element. An attribute or child that is `false` or missing is left out, and a function is a handler, such as `onclick`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (isPresent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces what an element holds.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const present = children.flat().filter((child) => isPresent(child) && child !== "");
  parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return parent;
}

/** @type {WeakMap<Element, string>} */
let drawnFrom = new WeakMap();

/** Makes {@link whenChanged} draw everything anew. */
export function forgetDrawn() {
  drawnFrom = new WeakMap();
}

/**
 * Fills an element anew only if `facts` have changed, which spares its focus and its animations,
 * and keeps a screen reader from saying it again.
 * @param {Element} parent
 * @param {unknown} facts
 * @param {() => Child | Child[]} draw
 */
export function whenChanged(parent, facts, draw) {
  const text = JSON.stringify([facts]);
  if (drawnFrom.get(parent) !== text) fill(parent, draw());
  drawnFrom.set(parent, text);
}

/** @param {unknown} value */
function isPresent(value) {
  return value !== false && value !== null && value !== undefined;
}

/**
 * The page's element with this id, which must be of this type.
 * @template {Element} Type
 * @param {string} id
 * @param {new () => Type} type
 * @returns {Type}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);
/** @param {string} id */
export const button = (id) => byId(id, HTMLButtonElement);

/**
 * A message from the server, as a sentence.
 * @param {unknown} message an error or a string
 */
export function sentence(message) {
  const text = message instanceof Error ? message.message : String(message);
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}
