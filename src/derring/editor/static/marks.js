// Each challenge's chance, as a chip at the end of its line. They follow their lines as the text changes.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, WidgetType } from "@codemirror/view";
import { element } from "./elements.js";

class Chip extends WidgetType {
  constructor(mark) {
    super();
    this.mark = mark;
  }

  toDOM() {
    return element("span", { className: "chip", title: this.mark.title }, this.mark.text);
  }
}

export const newMarks = StateEffect.define();

export const marks = StateField.define({
  create: () => Decoration.none,
  update(chips, { changes, effects, newDoc }) {
    const list = effects.find((each) => each.is(newMarks))?.value;
    if (!list) return chips.map(changes);
    const chip = (mark) => Decoration.widget({ widget: new Chip(mark), side: 1 }).range(newDoc.line(mark.line).to);
    return Decoration.set(list.filter((mark) => mark.line <= newDoc.lines).map(chip), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
