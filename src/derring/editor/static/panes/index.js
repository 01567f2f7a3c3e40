// The panes beside the text.

import { editor } from "../editor.js";
import { byId } from "../elements.js";
import "./balance.js";
import "./downloads.js";
import "./map.js";
import "./play.js";
import "./suggestions.js";
import { open } from "./tabs.js";

editor.on("checked", ({ sound, isParty }) => {
  document.body.classList.toggle("party", isParty);
  const stale = byId("stale");
  stale.hidden = sound;
  stale.textContent = editor.good
    ? "Stale: this is the last version with no errors."
    : "The map and the chances will show once the errors are mended.";
  byId("panes").classList.toggle("broken", !sound);
});
open("map-pane");
