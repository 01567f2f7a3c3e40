// The text, as the rest of the page sees it.

import { isolateHistory } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import { newMarks } from "./marks.js";
import { changesFor, offset } from "./places.js";

const listeners = new EventTarget();
const lastValues = new Map();

export const editor = {
  view: new EditorView({ parent: document.getElementById("text") }),
  // The scenes at the last check that could tell them, each with its name, line and lastLine.
  scenes: [],

  get text() {
    return this.view.state.doc.toString();
  },
  get good() {
    return lastValues.get("good") ?? null;
  },
  get scene() {
    return lastValues.get("scene") ?? null;
  },

  // The events are "text", "checked", "good" and "scene". A late listener hears the last one at once.
  on(name, listener) {
    listeners.addEventListener(name, (event) => listener(event.detail));
    if (lastValues.has(name)) listener(lastValues.get(name));
  },
  emit(name, detail) {
    lastValues.set(name, detail);
    listeners.dispatchEvent(new CustomEvent(name, { detail }));
  },

  jumpToLine(line, column = 1, { focus = true } = {}) {
    const anchor = offset(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "start", yMargin: 80 }) });
    if (focus) this.view.focus();
  },
  jumpToScene(name, options) {
    const scene = this.scenes.find((each) => each.name === name);
    if (scene) this.jumpToLine(scene.line, scene.column, options);
  },

  // `basis` is the text that the edits or marks were worked out for.
  applyEdits(edits, basis = this.text) {
    const changes = basis === this.text && changesFor(this.view.state.doc, edits);
    if (changes) this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
    return Boolean(changes);
  },
  setMarks(list, basis = this.text) {
    if (basis === this.text) this.view.dispatch({ effects: newMarks.of(list) });
  },
};
