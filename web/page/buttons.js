// The keys as buttons, for a mouse or a finger.

import { element, keepFocusOff, taken } from "./dom.js";

/** @import { Button, Session } from "./app.js" */
/** @import { Act } from "./dom.js" */
/** @typedef {{ key: string, label: string, name: string }} Offer */

export class Buttons {
  #bar = element("main-keys", HTMLElement);
  #sheet = element("sheet", HTMLDialogElement);
  #act;

  /** @param {Act} act */
  constructor(act) {
    this.#act = act;
    element("more", HTMLButtonElement).onclick = () => act((session) => this.#openSheet(session));
    keepFocusOff(element("bar", HTMLElement));
    // The content fills the sheet, so only a click beside it has the sheet as its target.
    this.#sheet.onclick = ({ target }) => {
      if (target === this.#sheet) this.#sheet.close();
    };
    // Its keys belong to the screen that Back has just left.
    addEventListener("popstate", () => this.#sheet.close());
  }

  /**
   * Relabels the buttons that are there, so that none vanishes from under a finger.
   * @param {Session} session
   */
  update(session) {
    const offers = offersOf(session.mainButtons());
    const buttons = [...this.#bar.querySelectorAll("button")];
    buttons.slice(offers.length).forEach((spare) => spare.remove());
    offers.forEach(({ key, label, name }, index) => {
      const button = buttons[index] ?? this.#bar.appendChild(this.#button(key));
      const title = `${name} (${key})`;
      if (button.title === title && button.textContent === label) return;
      Object.assign(button, { value: key, textContent: label, title });
      button.setAttribute("aria-label", name);
    });
  }

  /** @param {Session} session */
  #openSheet(session) {
    const list = element("all-keys", HTMLDListElement);
    list.replaceChildren();
    for (const { key, label } of offersOf(session.allButtons())) {
      if (list.lastChild?.textContent !== label) {
        const meaning = Object.assign(document.createElement("dd"), { textContent: label });
        list.append(document.createElement("dt"), meaning);
      }
      list.lastChild?.previousSibling?.appendChild(this.#button(key));
    }
    this.#sheet.showModal();
  }

  /**
   * @param {string} key
   * @returns {HTMLButtonElement}
   */
  #button(key) {
    const button = Object.assign(document.createElement("button"), { value: key, textContent: key });
    button.onclick = () => {
      this.#sheet.close();
      this.#act((session) => session.push(button.value));
    };
    return button;
  }
}

/**
 * @param {Button[]} buttons
 * @returns {Offer[]}
 */
function offersOf(buttons) {
  return buttons.map((button) => taken(button, ({ key, label, name }) => ({ key, label, name })));
}
