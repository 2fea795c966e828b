// The open program: its files, its input, and keeping them.

import { download, element } from "../page/dom.js";
import { Editor } from "./editor.js";
import { isSource } from "./languages.js";
import { Programs, isFileName } from "./programs.js";

/** @import { Program } from "./programs.js" */
/** @typedef {{ source: string, line: number, message: string }} Mark */

const CHOICES = { example: "The example", blank: "A new program", remove: "Delete this program…" };

/** @param {string} text */
export function report(text) {
  const shown = element("report", HTMLElement);
  shown.textContent = text;
  shown.scrollTop = 0;
}

/**
 * @param {string} name
 * @param {string} text
 * @returns {Program}
 */
export function programOf(name, text) {
  return { files: [[name, text]], input: "", arguments: "" };
}

export class Desk {
  program = programOf("example.py", EXAMPLE);
  /** Whether the user has said that nothing follows the answers that are kept. */
  hasInputEnded = false;
  onLeave = () => {};
  #programs = new Programs();
  #editor = new Editor(element("editor", HTMLElement), (text) => this.#change(() => (this.#file[1] = text)));
  #list = element("programs", HTMLSelectElement);
  #input = element("input", HTMLTextAreaElement);
  #arguments = element("arguments", HTMLInputElement);
  #shown = 0;
  /** @type {Mark[]} */
  #marks = [];
  /** Whether the browser has refused to keep the latest change. */
  #isAtRisk = false;

  constructor() {
    this.#show(this.#programs.open() ?? this.program);
    this.#list.onchange = () => this.#choose(this.#list.value);
    this.#list.onfocus = () => this.#showList();
    this.#input.oninput = () => {
      this.hasInputEnded = false;
      this.#change(() => (this.program.input = this.#input.value));
    };
    this.#arguments.oninput = () => this.#change(() => (this.program.arguments = this.#arguments.value));
    element("download", HTMLButtonElement).onclick = () => download(...this.#file);
    element("make-main", HTMLButtonElement).onclick = () => this.#makeMain();
    element("new-file", HTMLButtonElement).onclick = () => this.#newFile();
    element("remove-file", HTMLButtonElement).onclick = () => this.#removeFile();
    addEventListener("beforeunload", (event) => this.#isAtRisk && event.preventDefault());
  }

  /** @returns {[string, string]} */
  get #file() {
    return this.program.files[this.#shown] ?? ["", ""];
  }

  /**
   * Opens a program beside those that are kept.
   * @param {Program} program
   * @param {boolean} isOwn The user's own is kept at once, and any other once it is changed.
   */
  open(program, isOwn) {
    if (!this.#mayLeave()) return;
    this.#programs.close();
    this.#show(program);
    if (isOwn) this.#change(() => {});
  }

  /** @param {[string, string][]} files */
  add(files) {
    for (const [name, text] of files) {
      const at = this.program.files.findIndex(([other]) => other === name);
      if (at >= 0 && this.program.files[at]?.[1] !== text && !confirm(`Replace ${name}?`)) continue;
      this.#change(() => this.program.files.splice(at < 0 ? Infinity : at, 1, [name, text]));
      this.#showFile(at < 0 ? this.program.files.length - 1 : at);
    }
  }

  /** @param {string} line */
  keepAnswer(line) {
    this.hasInputEnded = line === "";
    this.#change(() => (this.program.input = this.#input.value = this.input + line));
    element("more-input", HTMLDetailsElement).open = true;
  }

  /** @returns {string} The answers that are kept, each on a whole line. */
  get input() {
    return this.program.input.replace(/(?<=[^\n])$/, "\n");
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    this.#marks = marks;
    this.#turnTo(marks[0]?.source);
    this.#showMarks();
  }

  /** @param {Mark} mark */
  edit({ source, line }) {
    this.#turnTo(source);
    this.#editor.edit(line);
  }

  /** @param {string | undefined} source */
  #turnTo(source) {
    const at = this.program.files.findIndex(([name]) => name.split("/").at(-1) === source);
    if (at >= 0 && at !== this.#shown) this.#showFile(at);
  }

  #showMarks() {
    const own = this.#marks.filter(({ source }) => source === this.#file[0].split("/").at(-1));
    this.#editor.mark(own.map(({ line }) => line));
  }

  /** @param {() => unknown} change */
  #change(change) {
    const id = this.#programs.id;
    change();
    this.#isAtRisk = !this.#programs.keep(this.program);
    if (this.#isAtRisk) report("This browser cannot keep your program. Download it before you leave.");
    if (id !== this.#programs.id) this.#showList();
  }

  /** @returns {boolean} */
  #mayLeave() {
    this.#isAtRisk &&= !confirm("This browser could not keep your program. Leave it all the same?");
    return !this.#isAtRisk;
  }

  /** @param {string} choice */
  #choose(choice) {
    if (choice === "example") this.open(programOf("example.py", EXAMPLE), false);
    else if (choice === "blank") this.open(programOf("main.py", ""), false);
    else if (choice !== "remove") this.#show((this.#mayLeave() && this.#programs.open(choice)) || this.program);
    else if (confirm("Delete this program and its files?")) {
      this.#programs.remove();
      this.#show(programOf("main.py", ""));
    }
    this.#showList();
  }

  /** @param {Program} program */
  #show(program) {
    this.onLeave();
    [this.program, this.#marks, this.hasInputEnded] = [program, [], false];
    [this.#input.value, this.#arguments.value] = [program.input, program.arguments];
    element("more-input", HTMLDetailsElement).open = Boolean(program.input || program.arguments);
    report("");
    this.#showFile(0);
    this.#showList();
  }

  #showList() {
    const { id } = this.#programs;
    const kept = this.#programs.list().map((it) => new Option(it.label, it.id));
    const unkept = id === undefined ? [new Option(this.program.files[0]?.[0], "open")] : [];
    const choices = Object.entries(CHOICES).map(([value, label]) => new Option(label, value));
    this.#list.replaceChildren(...unkept, ...kept, ...choices);
    this.#list.value = id ?? "open";
  }

  /** @param {number} at */
  #showFile(at) {
    this.#shown = at;
    this.#editor.show(this.#file);
    this.#showMarks();
    const tabs = this.program.files.map(([name], place) => {
      const tab = Object.assign(document.createElement("button"), { type: "button", textContent: name });
      tab.setAttribute("aria-pressed", String(place === at));
      tab.onclick = () => this.#showFile(place);
      return tab;
    });
    element("tabs", HTMLElement).replaceChildren(...tabs);
    element("remove-file", HTMLButtonElement).hidden = this.program.files.length === 1;
    element("make-main", HTMLButtonElement).hidden = at === 0 || !isSource(this.#file[0]);
  }

  #makeMain() {
    const { files } = this.program;
    this.#change(() => files.unshift(...files.splice(this.#shown, 1)));
    this.#showFile(0);
  }

  /** @returns {boolean} Whether the user has yet to write anything here. */
  get isUntouched() {
    return this.program.files.length === 1 && ["", EXAMPLE].includes(this.#file[1]);
  }

  #newFile() {
    const name = prompt("The new file's name, such as maze.txt")?.trim();
    if (name && isFileName(name)) this.add([[name, ""]]);
    else if (name) report(`A file cannot be called ${name}.`);
  }

  #removeFile() {
    if (!confirm(`Remove ${this.#file[0]}?`)) return;
    this.#change(() => this.program.files.splice(this.#shown, 1));
    this.#showFile(0);
  }
}
