// Keeping the text and the file the same, whichever of them changes.

import { isolateHistory } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { dropDraft, keepDraft, takeDraft } from "./drafts.js";
import { editor } from "./editor.js";
import { byId } from "./elements.js";
import { differences, merged } from "./merging.js";
import { tell } from "./notices.js";
import { ask } from "./server.js";

const SAVE_AFTER_MS = 250;
const LOOK_EVERY_MS = 700;

// The version of the file that the text is an edit of.
let base;
// The file, while its changes clash with those made here.
let clashing = null;
// A text that was sent and never answered for, and so may be on disk.
let unanswered = null;
// Whether the next save must leave the file's present text among the versions.
let replacing = false;
let isMissing = false;
let wake = () => {};

const isSaved = () => editor.text === base.text;
const draft = () => ({ base, unanswered, text: editor.text });

// The text to start with.
export async function opened() {
  const disk = await ask("file");
  const left = takeDraft();
  base = left?.base ?? disk;
  if (!left) return disk.text;
  unanswered = left.unanswered;
  if (left.text !== disk.text) tell("What you had typed before the editor stopped is back.");
  return left.text;
}

export async function keepSaving() {
  editor.on("text", () => {
    if (!isSaved() && !clashing) byId("saving").textContent = "Saving…";
    setTimeout(wake, SAVE_AFTER_MS);
  });
  addEventListener("beforeunload", (event) => isSaved() || event.preventDefault());
  addEventListener("pagehide", () => isSaved() || keepDraft(draft()));
  for (;;) {
    const trouble = await exchange().catch((error) => error.message);
    report(trouble);
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, isSaved() || trouble || clashing ? LOOK_EVERY_MS : SAVE_AFTER_MS);
    });
  }
}

// Gives what is wrong, if anything is.
async function exchange() {
  if (!isSaved()) return save();
  const disk = await ask(`file?known=${base.version}`);
  if (disk.text !== null) takeIn(disk);
  isMissing = disk.missing;
  return isMissing ? "The file has been moved or deleted. Change anything here, and it is saved again." : null;
}

async function save() {
  const { text } = editor;
  const earlier = unanswered;
  const sent = { text, base: base.version, replacing, clashing: Boolean(clashing) };
  unanswered ??= text;
  const { saved, disk } = await ask("save", sent);
  unanswered = null;
  if (saved) {
    base = { version: disk.version, text };
    clashing = null;
    isMissing = false;
    if (sent.replacing) replacing = false;
  } else if (disk.text === earlier) {
    base = disk;
  } else {
    takeIn(disk);
  }
  return null;
}

function takeIn(disk) {
  const { mine, clashes } = merged(base.text, editor.text, disk.text);
  if (clashes.length) {
    clashing = disk;
    for (const side of ["mine", "theirs"]) {
      byId(`clash-${side}`).textContent = clashes.map((clash) => clash[side] || "(taken out)\n").join("⋮\n");
    }
    return;
  }
  base = disk;
  clashing = null;
  // Undo is for what was typed here.
  show(mine, Transaction.addToHistory.of(false));
}

function report(trouble) {
  if (isSaved()) {
    dropDraft();
  } else if (trouble) {
    keepDraft(draft());
  }
  const alarm = byId("not-saved");
  if (alarm.textContent !== (trouble ?? "")) alarm.textContent = trouble;
  alarm.hidden = !trouble;
  byId("clash").hidden = !clashing;
  const unsaved = trouble || clashing ? "Not saved" : "Saving…";
  byId("saving").textContent = isSaved() && !isMissing ? "Saved" : unsaved;
}

// Only the lines that differ are changed, so that the cursor stays where it is.
function show(text, annotations) {
  const changes = differences(editor.text, text).map(({ from, goes, comes }) => ({
    from,
    to: from + goes.length,
    insert: comes,
  }));
  editor.view.dispatch({ changes, annotations });
}

export function replaceText(text) {
  replacing = true;
  show(text, isolateHistory.of("full"));
  wake();
}

for (const button of byId("clash").querySelectorAll("button")) {
  button.addEventListener("click", async () => {
    // The last keys may not be among the versions yet. If this fails, Undo still has them.
    await ask("save", { text: editor.text, base: base.version, clashing: true }).catch(() => {});
    if (!clashing) return;
    const text = merged(base.text, editor.text, clashing.text)[button.dataset.side];
    base = clashing;
    clashing = null;
    replaceText(text);
    editor.view.focus();
  });
}
