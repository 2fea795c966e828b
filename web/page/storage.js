// The browser's storage, which may be refused or full at any time.

/** Other pages of the site share the storage. */
const PREFIX = "mazestep ";

export class Store {
  #name;

  /** @param {"localStorage" | "sessionStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /**
   * @param {string} key
   * @returns {string | undefined}
   */
  read(key) {
    return this.#attempt((storage) => storage.getItem(PREFIX + key) ?? undefined);
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {boolean} Whether it was stored. If not, the key keeps what it had.
   */
  write(key, text) {
    const stored = this.#attempt((storage) => {
      storage.setItem(PREFIX + key, text);
      return true;
    });
    return stored ?? false;
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  /** @returns {string[]} */
  keys() {
    const ours = this.#attempt(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    return ours.map((key) => key.slice(PREFIX.length));
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined}
   */
  #attempt(use) {
    try {
      return use(window[this.#name]);
    } catch {
      return undefined;
    }
  }
}

/** Outlives the tab, and every tab sees it. */
export const lastingStore = new Store("localStorage");
/** Outlives a reload. A duplicated tab gets a copy. */
export const tabStore = new Store("sessionStorage");
