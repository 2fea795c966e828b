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
