// What a browser keeps across reloads. Where it may keep nothing, the page still works.

/**
 * @param {string} name
 * @returns {any} `null` if nothing is kept
 */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`cubingo ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 * @returns {boolean} whether it was kept
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`cubingo ${name}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
