// Keeps the moment in the address bar, and unsaved edits in the tab's storage.

/** @import { Session } from "./app.js" */
/** @import { Act } from "./dom.js" */
/** @typedef {{ draft: string, hashes: string[] }} Kept */

/** Safari allows 100 changes of address in 30 seconds. */
const PAUSE_MS = 350;

export class Memory {
  #session;
  /** Frames of one tab share its storage. */
  #key = `mazestep ${location.pathname} ${frameNumber()}`;
  #firstHash = location.hash;
  /** @type {string | undefined} */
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
    // A bad address changes nothing in the app, and so stays for its author to mend.
    const address = this.#session.address();
    if (address === this.#address) return;
    this.#address = address;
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

  /** @returns {boolean} Whether a reload would lose nothing. */
  #keepDraft() {
    const draft = this.#session.draft();
    try {
      sessionStorage.removeItem(this.#key);
      const hashes = [this.#firstHash, location.hash];
      if (draft) sessionStorage.setItem(this.#key, JSON.stringify({ draft, hashes }));
      return true;
    } catch {
      return !draft;
    }
  }
}

/** @returns {number} Which of its parent's frames this is, or -1. */
function frameNumber() {
  // Of a parent on another site, only the frames and their count may be read.
  const { parent } = window;
  return Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(window);
}
