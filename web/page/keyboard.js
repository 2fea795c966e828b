// Keys, from a keyboard or from the one that a touch screen shows.

import { element } from "./dom.js";

/** @import { Session } from "./app.js" */
/** @import { Act } from "./dom.js" */

/** @param {Act} act */
export function listenForKeys(act) {
  addEventListener("keydown", (event) => {
    if (isTheBrowsers(event)) return;
    // AltGr, which many layouts need for plain symbols, is reported as Ctrl and Alt.
    const withControl = event.metaKey || (event.ctrlKey && !event.altKey);
    act((session) => {
      if (session.press(event.key, event.shiftKey, withControl)) event.preventDefault();
    });
  });
  listenForTyping(act);
}

/**
 * A phone's keyboard names no keys. It changes the text of a field, and may go back over a word.
 * @param {Act} act
 */
function listenForTyping(act) {
  const typing = element("typing", HTMLInputElement);
  /** @type {string[]} */
  let before = [];
  typing.onbeforeinput = () => (before = [...typing.value]);
  typing.oninput = () =>
    act((session) => {
      const after = [...typing.value];
      const differing = before.findIndex((letter, at) => letter !== after[at]);
      const kept = differing < 0 ? before.length : differing;
      before.slice(kept).forEach(() => session.press("Backspace", false, false));
      session.paste(after.slice(kept).join(""));
    });
}

/**
 * Brings up a touch screen's keyboard for as long as a prompt is open.
 * @param {Session} session
 */
export function offerKeyboard(session) {
  const typing = element("typing", HTMLInputElement);
  typing.hidden = !session.isPrompting();
  if (typing.hidden) typing.value = "";
  else typing.focus({ preventScroll: true });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isTheBrowsers({ key, altKey, target }) {
  // With Alt, a Mac types symbols such as `[`; anything else is a shortcut.
  const isShortcut = altKey && /^\w/.test(key);
  const pressesButton = target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(key);
  return isShortcut || pressesButton || element("sheet", HTMLDialogElement).open;
}
