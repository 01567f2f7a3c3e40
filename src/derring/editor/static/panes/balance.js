// The chances over the panes, the chips beside the challenges, and the report.

import { editor } from "../editor.js";
import { byId, element } from "../elements.js";
import { paragraphs, table } from "./sections.js";
import { follow } from "./following.js";
import { colour } from "./map.js";

const strip = byId("chances");
const trouble = document.querySelector("#balance-pane > .trouble");
const notes = byId("balance-notes");
const report = byId("report");
// Keys that come closer together than this are one edit.
const ONE_EDIT = 1500;
let now = null;
let before = null;
let lastKey = -Infinity;

// The edit that has just been made is one of its own, however soon it came after the last or before the next.
export function setEditApart() {
  before = now;
  lastKey = -Infinity;
}

// This listens first, so the state is still that of the text before the key.
editor.on("text", () => {
  if (performance.now() - lastKey > ONE_EDIT && strip.dataset.state === "fresh") before = now;
  lastKey = performance.now();
});

function showFigure(id, words, change) {
  const [figure, small] = document.querySelectorAll(`#${id} :is(strong, small)`);
  figure.textContent = words;
  small.textContent = change ? `Last edit: ${change.words}` : "";
  small.dataset.direction = change?.direction ?? 0;
}

function showReport(sections) {
  const opened = new Set([...report.querySelectorAll("[open] > summary")].map((each) => each.textContent));
  const folded = sections.map((section, place) => {
    const open = report.childElementCount ? opened.has(section.title) : place < 2;
    const rows = section.header.length ? [table(section)] : [];
    return element("details", { open }, element("summary", {}, section.title), ...paragraphs(section.lines), ...rows);
  });
  report.replaceChildren(...folded);
}

function show(balance, text) {
  now = balance.chances;
  trouble.textContent = strip.title = "";
  for (const id of ["best", "random"]) showFigure(id, now[id].words, balance.changes[id]);
  notes.replaceChildren(...paragraphs(balance.notes));
  showReport(balance.sections);
  colour(balance);
  editor.setMarks(balance.challenges, text);
}

function fail(message) {
  now = null;
  trouble.textContent = strip.title = message;
  for (const id of ["best", "random"]) showFigure(id, "–");
  notes.replaceChildren();
  report.replaceChildren();
  colour(null);
  editor.setMarks([]);
}

follow({ path: "balance", element: strip, body: () => ({ before }), show, fail });
