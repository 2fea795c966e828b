// The text box for the program, with the line of a finding marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const markLines = StateEffect.define();

/** A mark stays on its line as the text around it changes. */
const marks = StateField.define({
  create: () => Decoration.none,
  update(old, { effects, changes }) {
    const starts = effects.find((effect) => effect.is(markLines))?.value;
    const fault = Decoration.line({ class: "fault" });
    return starts ? Decoration.set(starts.map((/** @type {number} */ start) => fault.range(start)), true) : old.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--word)" },
  { tag: [tags.literal, tags.bool, tags.null], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--comment)" },
]);

export class Editor {
  #view;
  #onChange;
  /** @type {object | undefined} */
  #file;
  /** Each file keeps its cursor, and what can be undone. @type {WeakMap<object, EditorState>} */
  #states = new WeakMap();

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onChange
   */
  constructor(parent, onChange) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  /** @param {[name: string, text: string]} file */
  show(file) {
    if (this.#file) this.#states.set(this.#file, this.#view.state);
    this.#file = file;
    const [name, text] = file;
    const extensions = [
      /\.py$/i.test(name) ? [pythonLanguage, syntaxHighlighting(colours), indentOnInput(), EditorView.lineWrapping] : [],
      [lineNumbers(), history(), bracketMatching(), indentUnit.of("    "), marks],
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Program" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.#onChange(state.doc.toString())),
    ];
    this.#view.setState(this.#states.get(file) ?? EditorState.create({ doc: text, extensions }));
  }

  /** @param {number[]} lines From 1. The first is brought into view. */
  mark(lines) {
    const starts = lines.map((line) => this.#startOf(line));
    const scrolling = starts.slice(0, 1).map((start) => EditorView.scrollIntoView(start, { y: "center" }));
    this.#view.dispatch({ effects: [markLines.of(starts), ...scrolling] });
  }

  /** @param {number} line */
  edit(line) {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  /**
   * @param {number} line
   * @returns {number}
   */
  #startOf(line) {
    const { doc } = this.#view.state;
    return doc.line(Math.min(Math.max(line, 1), doc.lines)).from;
  }
}
