// The user's programs, as the browser keeps them.

import { lastingStore, tabStore } from "../page/storage.js";

/**
 * @typedef {object} Program
 * @property {[name: string, text: string][]} files The first is the one that is run.
 * @property {string} input
 * @property {string} arguments
 */

const PREFIX = "program ";

/**
 * @param {unknown} value From a link or from storage.
 * @returns {Program | undefined}
 */
export function asProgram(value) {
  const { files, input = "", arguments: words = "" } = Object(value);
  /** @param {unknown} file */
  const isFile = (file) => Array.isArray(file) && isFileName(file[0]) && typeof file[1] === "string";
  const isWhole = Array.isArray(files) && files.length > 0 && files.every(isFile);
  return isWhole && typeof input === "string" && typeof words === "string" ? { files, input, arguments: words } : undefined;
}

/**
 * @param {unknown} name
 * @returns {boolean}
 */
export function isFileName(name) {
  return typeof name === "string" && name.split("/").every((part) => /^[^.\\\0][^\\\0]*$/.test(part));
}

/**
 * @param {string} text
 * @returns {unknown}
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export class Programs {
  /** When the open program was first kept. It has no id until it is changed. @type {string | undefined} */
  id;
  /** What this tab last saw under that id. @type {string | undefined} */
  #stored;

  /** @returns {{ id: string, label: string }[]} The newest first. */
  list() {
    const ids = lastingStore.keys().filter((key) => key.startsWith(PREFIX));
    return ids.map((key) => key.slice(PREFIX.length)).sort().reverse().flatMap((id) => {
      const name = asProgram(parsed(lastingStore.read(PREFIX + id) ?? ""))?.files[0]?.[0];
      const begun = new Date(Number.parseInt(id)).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
      return name ? [{ id, label: `${name} (${begun})` }] : [];
    });
  }

  /**
   * @param {string | undefined} id By default, the one that this tab or any other had last.
   * @returns {Program | undefined}
   */
  open(id = tabStore.read("open program") ?? lastingStore.read("open program")) {
    this.#stored = id === undefined ? undefined : lastingStore.read(PREFIX + id);
    const program = asProgram(parsed(this.#stored ?? ""));
    this.id = program && id;
    if (this.id) this.#remember(this.id);
    return program;
  }

  /** The next program that is kept is a new one. */
  close() {
    this.id = undefined;
  }

  /**
   * If another tab has changed the program meanwhile, both versions are kept.
   * @param {Program} program
   * @returns {boolean} Whether it was kept.
   */
  keep(program) {
    if (this.id === undefined || lastingStore.read(PREFIX + this.id) !== this.#stored) {
      this.id = `${Date.now()} ${Math.random().toString(36).slice(2)}`;
      this.#stored = undefined;
    }
    const text = JSON.stringify(program);
    const isKept = lastingStore.write(PREFIX + this.id, text);
    if (isKept) this.#stored = text;
    if (isKept) this.#remember(this.id);
    return isKept;
  }

  remove() {
    if (this.id) lastingStore.remove(PREFIX + this.id);
    this.close();
  }

  /** @param {string} id */
  #remember(id) {
    for (const store of [tabStore, lastingStore]) store.write("open program", id);
  }
}
