// Keeps the moment in the address bar, and unsaved edits in the tab's storage.

/** @import { Session } from "./app.js" */
/** @import { Act } from "./dom.js" */
/** @typedef {{ draft: string, hashes: string[] }} Kept */

/** Safari allows 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;

export class Memory {
  #session;
  #firstHash = location.hash;
  /** The frames of a tab share its storage, whichever page of the site they are on. */
  #key = `mazestep ${location.pathname}${window.parent === window ? "" : this.#firstHash}`;
  /** The app's address when it was last written. @type {string | undefined | null} */
  #address;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  #isBehind = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /**
   * Goes where the address and any kept edits lead, and follows the address from then on.
   * @param {Act} act
   */
  recall(act) {
    const kept = this.#kept();
    act((session) => {
      if (kept) session.follow(kept.draft);
      if (!kept?.hashes.includes(location.hash)) session.follow(location.hash.slice(1));
    });
    addEventListener("hashchange", () => act((session) => session.follow(location.hash.slice(1))));
    addEventListener("pagehide", () => this.#keepDraft());
    addEventListener("beforeunload", (event) => {
      if (!this.#keepDraft()) event.preventDefault();
    });
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, () => (this.#address = null), { capture: true });
    }
  }

  /** Writes down where the app stands, now or after a short pause. */
  note() {
    this.#isBehind = this.#pause !== undefined;
    if (this.#isBehind) return;
    this.#writeAddress();
    this.#keepDraft();
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      if (this.#isBehind) this.note();
    }, PAUSE_MS);
  }

  #writeAddress() {
    // A bad address changes nothing in the app, so it stays to be mended until the next key.
    const address = this.#session.address();
    if (address === this.#address) return;
    this.#address = address;
    if (location.hash.slice(1) === (address ?? "")) return;
    try {
      history.replaceState(null, "", location.href.split("#")[0] + (address ? `#${address}` : ""));
    } catch {
      // A sandboxed frame may not change its address, which nobody sees anyway.
    }
  }

  /** @returns {Kept | null} */
  #kept() {
    try {
      return JSON.parse(sessionStorage.getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @returns {boolean} Whether leaving would lose nothing. */
  #keepDraft() {
    const draft = this.#session.draft();
    try {
      sessionStorage.removeItem(this.#key);
      const hashes = [this.#firstHash, location.hash];
      if (draft) sessionStorage.setItem(this.#key, JSON.stringify({ draft, hashes }));
      // The storage goes with its tab, but the browser's history keeps an address.
      return !draft || window.parent !== window || this.#session.address() !== undefined;
    } catch {
      return !draft;
    }
  }
}
