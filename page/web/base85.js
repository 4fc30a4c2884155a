// Four bytes as five printable characters. Base64 would take the page past its limit of size.

/** The digits are the characters from `(` on, with `~` in place of `<`, which could end the text. */
const ZERO = 40;

/**
 * The first character tells how many bytes fill up the last four.
 * @param {Uint8Array} bytes
 */
export function toBase85(bytes) {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const [words, digits] = [new DataView(padded.buffer), new Uint8Array((padded.length / 4) * 5)];
  for (let at = 0; at < digits.length; at++) {
    digits[at] = ZERO + (Math.floor(words.getUint32(4 * Math.floor(at / 5)) / 85 ** (4 - (at % 5))) % 85);
  }
  return `${padded.length - bytes.length}${new TextDecoder().decode(digits).replaceAll("<", "~")}`;
}

/** @param {string} text */
export function fromBase85(text) {
  const digits = new TextEncoder().encode(text.slice(1).replaceAll("~", "<"));
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0; at < digits.length; at += 5) {
    let word = 0;
    for (let digit = at; digit < at + 5; digit++) word = word * 85 + digits[digit] - ZERO;
    words.setUint32((at / 5) * 4, word);
  }
  return new Uint8Array(words.buffer, 0, words.byteLength - Number(text[0]));
}
