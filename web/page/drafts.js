// Keeps unsaved edits in lasting storage.
//
// Each load of the page writes under a key of its own, so no tab can overwrite another's draft.

import { IS_FRAMED } from "./dom.js";
import { lastingStore, tabStore } from "./storage.js";

/** @import { Session } from "./app.js" */
/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} address What brings the edits back.
 * @property {string} name The maze's.
 * @property {number} time When it was last stored.
 * @property {string} home The page or the frame that it was made in.
 */

const DRAFT = "draft ";
/** A longer draft is too slow to store after every stroke. */
const QUICK_LENGTH = 100_000;
const SLOW_DRAFT_MS = 500;

export class Drafts {
  #session;
  /** The frames of a tab share its storage, so they are told apart by where they began. */
  #home = location.pathname + (IS_FRAMED ? location.hash : "");
  #key = newDraftKey();
  /** The draft as it was last seen. @type {string | undefined} */
  #address;
  #isStored = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #delay;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // Another tab may take or discard this tab's draft, while the edits are still unsaved here.
    addEventListener("storage", () => this.#keep());
    addEventListener("pageshow", () => this.#keep());
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => this.#keep());
    addEventListener("beforeunload", (event) => {
      this.#keep();
      if (this.areAtRisk) event.preventDefault();
    });
  }

  /** Whether leaving would lose edits. */
  get areAtRisk() {
    return this.#address !== undefined && !this.#isStored;
  }

  /**
   * The draft that this tab had before it was reloaded or duplicated.
   * @returns {Draft | undefined}
   */
  inherited() {
    const key = tabStore.read(this.#home);
    return key ? readDraft(key) : undefined;
  }

  /**
   * The drafts of other visits, newest first. A frame is offered only its own.
   * @returns {Draft[]}
   */
  others() {
    return allDrafts()
      .filter(({ key, home }) => key !== this.#key && (!IS_FRAMED || home === this.#home))
      .filter(({ address }) => address !== this.#address)
      .sort((one, other) => other.time - one.time);
  }

  /**
   * Goes on with a draft. The edits that were open stay stored, as another draft.
   * @param {Draft} draft
   */
  open(draft) {
    this.#keep();
    // Edits that could not be stored are not to be dropped unasked.
    if (this.areAtRisk) return this.#session.follow(draft.address);
    [this.#key, this.#address, this.#isStored] = [newDraftKey(), undefined, false];
    this.#session.startOver(draft.address);
    if (this.#session.draft() === undefined) return;
    // The storage may have no room for both.
    this.discard(draft);
    this.#keep();
    if (this.areAtRisk) lastingStore.write(draft.key, JSON.stringify(draft));
  }

  /**
   * Removes a draft, unless its own tab has changed it since it was read.
   * @param {Draft} draft
   */
  discard({ key, address }) {
    if (readDraft(key)?.address === address) lastingStore.remove(key);
  }

  /** Stores the edits, or removes the draft once they are saved, undone or given up. */
  note() {
    if ((this.#address?.length ?? 0) < QUICK_LENGTH || !this.#session.hasUnsavedEdits()) this.#keep();
    else this.#delay ??= setTimeout(() => this.#keep(), SLOW_DRAFT_MS);
  }

  #keep() {
    clearTimeout(this.#delay);
    this.#delay = undefined;
    const [before, address] = [this.#address, this.#session.draft()];
    this.#address = address;
    if (address === undefined) {
      if (before !== undefined) lastingStore.remove(this.#key);
    } else if (address !== before || !this.#isStored || lastingStore.read(this.#key) === undefined) {
      const draft = { address, name: this.#session.mazeName(), time: Date.now(), home: this.#home };
      this.#isStored = lastingStore.write(this.#key, JSON.stringify(draft));
      tabStore.write(this.#home, this.#key);
    }
  }
}

/** @returns {string} */
function newDraftKey() {
  return DRAFT + crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @returns {Draft[]} */
function allDrafts() {
  return lastingStore.keys().flatMap((key) => (key.startsWith(DRAFT) && readDraft(key)) || []);
}

/**
 * @param {string} key
 * @returns {Draft | undefined}
 */
function readDraft(key) {
  try {
    const draft = JSON.parse(lastingStore.read(key) ?? "");
    return typeof draft.address === "string" ? { ...draft, key } : undefined;
  } catch {
    return undefined;
  }
}
