// Offers back the drafts of earlier visits, and warns when edits cannot be kept.

import { element, keepFocusOff } from "./dom.js";

/** @import { Act } from "./dom.js" */
/** @import { Draft, Drafts } from "./drafts.js" */

export class DraftOffer {
  #panel = element("offer", HTMLElement);
  #warning = element("warning", HTMLElement);
  #hasWarned = false;
  #drafts;
  #act;

  /**
   * @param {Drafts} drafts
   * @param {Act} act
   */
  constructor(drafts, act) {
    this.#drafts = drafts;
    this.#act = act;
    element("later", HTMLButtonElement).onclick = () => (this.#panel.hidden = true);
    element("understood", HTMLButtonElement).onclick = () => (this.#warning.hidden = true);
    keepFocusOff(this.#panel);
    keepFocusOff(this.#warning);
    addEventListener("storage", () => {
      if (!this.#panel.hidden) this.show();
    });
  }

  show() {
    const rows = this.#drafts.others().map((draft) => this.#row(draft));
    element("drafts", HTMLUListElement).replaceChildren(...rows);
    this.#panel.hidden = rows.length === 0;
  }

  /** A phone gives no warning as a tab closes, so this one comes with the first edit at risk. */
  warnIfAtRisk() {
    const { areAtRisk } = this.#drafts;
    if (areAtRisk !== this.#hasWarned) this.#warning.hidden = !areAtRisk;
    this.#hasWarned = areAtRisk;
  }

  /**
   * @param {Draft} draft
   * @returns {HTMLLIElement}
   */
  #row(draft) {
    /** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
    const button = (label, onclick) => {
      const made = Object.assign(document.createElement("button"), { textContent: label, onclick });
      made.setAttribute("aria-label", `${label} your edits to ${draft.name}`);
      return made;
    };
    const when = new Date(draft.time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const row = document.createElement("li");
    row.append(
      Object.assign(document.createElement("span"), { textContent: `${draft.name}\n${when}` }),
      button("Open", () => {
        this.#panel.hidden = true;
        this.#act(() => this.#drafts.open(draft));
      }),
      button("Discard", () => {
        this.#drafts.discard(draft);
        this.show();
      }),
    );
    return row;
  }
}
