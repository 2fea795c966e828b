// Keeps the moment in the address bar, with an entry in the history for each screen.

import { IS_FRAMED } from "./dom.js";

/** @import { Session } from "./app.js" */
/**
 * What an entry of the history holds beside its address.
 * @typedef {object} Entry
 * @property {boolean} isSelector
 * @property {string} [original] The maze before its unsaved edits, if it had any.
 */

/** Safari allows 100 changes of address in 30 seconds: a burst, and then one after each pause. */
const BURST = 15;
const PAUSE_MS = 400;

export class AddressBar {
  #session;
  /** The place that the history's current entry stands for. @type {string | undefined} */
  #place;
  /** That place's address, if the bar has yet to show it. @type {string | undefined} */
  #unwritten;
  /** Whether the app has turned the bar's address down, or is asking about it. */
  #isDisputed = false;
  /** Whether the user has done something since. */
  #isAnswered = false;
  /** When the changes made so far will have been paid for with pauses. */
  #paidAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Whether the page has been at this entry before, as after a reload. */
  get isRevisit() {
    return currentEntry() !== null;
  }

  /** Takes the app where the bar leads. */
  follow() {
    const session = this.#session;
    const [place, address, wanted] = [session.place(), session.address(), this.#wanted()];
    session.follow(wanted);
    // A recording or a huge maze has no address, but waits behind the selector.
    if (!wanted && currentEntry()?.isSelector === false) session.resume();
    this.#place = session.place();
    this.#isDisputed = this.#place === place && session.address() === address && wanted !== (address ?? "");
    [this.#isAnswered, this.#unwritten] = [false, undefined];
    if (!this.#isDisputed) this.#write("replaceState", wanted);
  }

  /**
   * The bar's address, but with today's walls if it was written at an earlier stage of the same edits.
   * @returns {string}
   */
  #wanted() {
    const [address, original] = [location.hash.slice(1), currentEntry()?.original];
    const draft = original && this.#session.draft();
    if (!draft || fieldOf(draft, "was") !== original) return address;
    return address.replace(/^maze=[^&]*/, () => `maze=${fieldOf(draft, "maze")}`);
  }

  /** Comes before each of the user's inputs, which may leave the screen. */
  expectInput() {
    this.#isAnswered = true;
    if (this.#pause !== undefined && !this.#isDisputed) this.#unwritten = this.#session.address();
  }

  /**
   * Writes down where the app stands.
   * @param {boolean} isSeeking The step is then not yet the one to write.
   */
  note(isSeeking) {
    const place = this.#session.place();
    if (this.#isDisputed) this.#settle(place);
    else if (place !== this.#place) this.#addEntry();
    else if (!isSeeking) this.#updateEntry();
    this.#place = place;
  }

  /**
   * A bad address stays to be mended until the next input, and so does one that awaits an answer.
   * @param {string} place
   */
  #settle(place) {
    if (!this.#isAnswered) return;
    this.#isDisputed = false;
    // Whoever goes Back and then chooses to stay must be able to go Back to the same screen later.
    if (place === this.#place && this.isRevisit) this.#addEntry();
    else this.#write("replaceState", this.#session.address() ?? "");
  }

  #addEntry() {
    if (this.#unwritten !== undefined) this.#write("replaceState", this.#unwritten, currentEntry());
    // A frame's entries would be its parent's too.
    this.#write(IS_FRAMED ? "replaceState" : "pushState", this.#session.address() ?? "");
  }

  #updateEntry() {
    if (this.#pause !== undefined) return;
    const wait = this.#paidAt - BURST * PAUSE_MS - performance.now();
    if (wait > 0) {
      this.#pause = setTimeout(() => {
        this.#pause = this.#unwritten = undefined;
        this.note(false);
      }, Math.min(wait, PAUSE_MS));
      return;
    }
    const address = this.#session.address() ?? "";
    if (address !== location.hash.slice(1)) this.#write("replaceState", address);
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {string} address
   * @param {Entry | null} entry
   */
  #write(how, address, entry = this.#entryFor(address)) {
    this.#unwritten = undefined;
    const isKnown = address === location.hash.slice(1) && JSON.stringify(entry) === JSON.stringify(currentEntry());
    if (how === "replaceState" && isKnown) return;
    this.#paidAt = Math.max(this.#paidAt, performance.now()) + PAUSE_MS;
    try {
      history[how](entry, "", location.href.split("#")[0] + (address && `#${address}`));
    } catch {
      // A sandboxed frame may not change its address, which nobody sees anyway.
    }
  }

  /**
   * @param {string} address
   * @returns {Entry}
   */
  #entryFor(address) {
    const draft = address.startsWith("maze=") ? this.#session.draft() : undefined;
    return { isSelector: this.#session.isInSelector(), original: draft && fieldOf(draft, "was") };
  }
}

/**
 * @param {string} address
 * @param {string} key
 * @returns {string | undefined}
 */
function fieldOf(address, key) {
  return address.split("&").find((pair) => pair.startsWith(`${key}=`))?.slice(key.length + 1);
}

/** @returns {Entry | null} */
function currentEntry() {
  return history.state;
}
