// What the modules share.

/** @import { Session } from "./app.js" */

/**
 * Gives the app some input, and then does whatever follows from it.
 * @typedef {(input: (session: Session) => void) => void} Act
 */

export const IS_FRAMED = window.parent !== window;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * A clicked button must not keep the focus, or space would press it again.
 * @param {HTMLElement} buttons
 */
export function keepFocusOff(buttons) {
  buttons.onmousedown = (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    // The click would have given a frame the keyboard.
    window.focus();
  };
}

/**
 * Copies a value's fields out of the app's memory, and frees it there.
 * @template {{ free(): void }} T
 * @template Copy
 * @param {T} value
 * @param {(value: T) => Copy} copy
 * @returns {Copy}
 */
export function taken(value, copy) {
  const copied = copy(value);
  value.free();
  return copied;
}

/**
 * What the build has packed into an element of the page.
 * @param {string} id
 * @returns {Promise<ArrayBuffer>}
 */
export function unpacked(id) {
  const stream = new Blob([bytesOf(element(id, HTMLScriptElement).text)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {string} base64
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function bytesOf(base64) {
  const packed = atob(base64);
  const bytes = new Uint8Array(packed.length);
  // A call for each of a million bytes would hold up the first frame.
  for (let at = 0; at < packed.length; at++) bytes[at] = packed.charCodeAt(at);
  return bytes;
}

/** Long enough for a download to begin. */
const DOWNLOAD_MS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
