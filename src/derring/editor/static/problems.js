// Checking the text as it is typed: first what is quick to find, and then what takes exploring the game.

import { forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { editor } from "./editor.js";
import { byId, element } from "./elements.js";
import { offset } from "./places.js";
import { ask, latest } from "./server.js";
import { add } from "./tools.js";

const CHECK_AFTER_MS = 40;
const EXPLORE_AFTER_MS = 600;
const TRY_AGAIN_MS = 2000;
const MOST_LISTED = 100;

const checkInFull = latest("check-in-full");
let timer;
let isChecking = false;

function after(milliseconds, work) {
  clearTimeout(timer);
  timer = setTimeout(work, milliseconds);
}

// One at a time, so that steady typing in a large game doesn't pile them up.
async function check() {
  if (isChecking) return;
  isChecking = true;
  const { text } = editor;
  const found = await ask("check", { text }).catch(() => null);
  isChecking = false;
  if (!found) return after(TRY_AGAIN_MS, check);
  if (text !== editor.text) return check();

  const quick = found.problems.map((problem) => diagnostic(problem, text));
  show([...quick, ...(found.sound ? slowOnesSoFar(quick) : [])]);
  editor.scenes = found.scenes ?? editor.scenes;
  editor.emit("checked", { text, sound: found.sound, isParty: found.isParty, names: found.names });
  if (!found.sound) return;
  if (!found.isParty) editor.emit("good", { text });
  after(EXPLORE_AFTER_MS, () => explore(text, quick));
}

async function explore(text, quick) {
  const problems = await checkInFull({ text }).catch((error) => {
    if (text === editor.text) byId("problem-count").append(` so far. The game couldn’t be explored. ${error.message}`);
  });
  if (!problems || text !== editor.text) return;
  const all = problems.map((problem) => diagnostic(problem, text));
  show(all.map((each) => ({ ...each, isSlow: !isAmong(each, quick) })));
  byId("problems").dataset.explored = "true";
}

const isAmong = (one, others) => others.some(({ from, message }) => from === one.from && message === one.message);

// They stay until the game has been explored again, so that they don't flicker.
function slowOnesSoFar(quick) {
  const kept = [];
  forEachDiagnostic(editor.view.state, (each, from, to) => each.isSlow && kept.push({ ...each, from, to }));
  return kept.filter((each) => !isAmong(each, quick));
}

function diagnostic({ severity, line, column, message, words, fixes }, text) {
  const { doc } = editor.view.state;
  const from = offset(doc, line, column);
  const actions = fixes.map((fix) => ({ name: fix.label, apply: () => mend(fix, line, text) }));
  return { from, to: Math.min(from + words.length, doc.length), severity, message, actions };
}

function mend(fix, line, text) {
  if (text !== editor.text) return;
  if (!fix.edit) return add(fix.add, { line, name: fix.name });
  editor.applyEdits([fix.edit]);
  editor.view.focus();
}

function show(diagnostics) {
  const { view } = editor;
  diagnostics.sort((one, other) => one.severity.localeCompare(other.severity) || one.from - other.from);
  view.dispatch(setDiagnostics(view.state, diagnostics));
  const rows = diagnostics.slice(0, MOST_LISTED).map(row);
  const list = byId("problems");
  const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement);
  list.replaceChildren(...rows);
  list.querySelectorAll("button")[focused]?.focus();
  byId("problem-count").textContent = summary(diagnostics);
  byId("problem-count").className = diagnostics[0]?.severity ?? "";
}

function row({ from, severity, message, actions }) {
  const { view } = editor;
  const onclick = () => {
    view.dispatch({ selection: { anchor: Math.min(from, view.state.doc.length) }, scrollIntoView: true });
    view.focus();
  };
  const where = element("b", {}, `${severity === "error" ? "Error" : "Warning"}, line ${view.state.doc.lineAt(from).number}`);
  const fixes = actions.map(({ name, apply }) => element("button", { onclick: apply }, name));
  return element("li", { className: severity }, element("button", { className: "quiet", onclick }, where, " ", message), ...fixes);
}

function summary(diagnostics) {
  const counts = ["error", "warning"].flatMap((severity) => {
    const count = diagnostics.filter((each) => each.severity === severity).length;
    return count ? [`${count} ${severity}${count === 1 ? "" : "s"}`] : [];
  });
  return counts.join(" and ") || "No problems";
}

editor.on("text", () => {
  checkInFull.abort();
  byId("problems").dataset.explored = "false";
  after(CHECK_AFTER_MS, check);
});
