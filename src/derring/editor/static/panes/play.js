// Play from here. This page holds the moves, and each version of the text has them made again.

import { editor } from "../editor.js";
import { ask, link } from "../server.js";
import { byId, element } from "../elements.js";
import { follow } from "./following.js";
import { open } from "./tabs.js";

const pane = byId("play-pane");
const frame = byId("reader");
const trouble = pane.querySelector(".trouble");
const replayed = byId("replayed");
const fields = byId("outset-fields");
const newSeed = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const start = { seed: newSeed(), scene: null, things: {}, counters: {}, statuses: {}, visited: {} };
// Moves that no longer fit are kept until another is made, since the next edit may bring them back.
let moves = [];
let bookmark = {};
// The worker's name for the game in play, and the title and theme that the frame was loaded with.
let id, look;
// Changes to the page wait here while it loads.
let unshown = [];
let showPage = null;

function takeIn(reply) {
  bookmark = reply.bookmark;
  if (showPage) showPage(reply.page);
  else unshown.push(reply.page);
  if (reply.lacks_odds) exchange("odds").catch((error) => fail(error.message));
}

async function exchange(address, body = "") {
  let asked = id;
  let reply = await ask(`play/${asked}`, { address, body });
  // The worker has forgotten the game. With the text as it was, a replay comes to the same point.
  if (!reply && asked === id && pane.dataset.state === "fresh") {
    await refresh();
    asked = id;
    reply = await ask(`play/${asked}`, { address, body, replayed: true });
  }
  if (!reply || asked !== id) {
    return { status: 409, body: JSON.stringify({ message: "The game has just been replayed. Try that again." }) };
  }
  if (address === "actions" && reply.status === 200 && JSON.parse(body).type !== "prefer") {
    moves = reply.moves;
    replayed.textContent = "";
  }
  takeIn(reply);
  return reply;
}

frame.trial = {
  async request(address, body) {
    if (!body || JSON.parse(body).type !== "play_again") return exchange(address, body);
    await startAgain();
    return { status: 200, body: "{}" };
  },
  watch(show) {
    showPage = show;
    for (const page of unshown.splice(0)) show(page);
  },
};

function field(name, properties, set) {
  const input = element("input", { name, ...properties });
  input.addEventListener("change", () => {
    set(input);
    refresh();
  });
  return properties.type === "checkbox" ? element("label", {}, input, name) : element("label", {}, name, input);
}

function counterField({ name, value, most }) {
  return field(name, { type: "number", value, min: 0, max: most }, (input) => {
    start.counters[name] = Math.min(Math.max(Math.round(input.valueAsNumber || 0), 0), most);
  });
}

// `ticked` says how each stands, and `setting` takes the changes.
function boxes(names, ticked, setting) {
  return names.map((name) => field(name, { type: "checkbox", checked: ticked[name] === true }, (input) => (setting[name] = input.checked)));
}

function showOutset({ first_scene, back_to, things, counters, statuses, scenes }) {
  const inputs = () => [...fields.querySelectorAll("input")];
  const focused = inputs().indexOf(document.activeElement);
  const groups = {
    Counters: counters.map(counterField),
    Things: boxes(Object.keys(things), things, start.things),
    Statuses: boxes(statuses, start.statuses, start.statuses),
    Visited: boxes(scenes, start.visited, start.visited),
  };
  const all = Object.entries(groups)
    .filter(([, labels]) => labels.length)
    .map(([title, labels]) => element("fieldset", {}, element("legend", {}, title), ...labels));
  fields.replaceChildren(...(all.length ? all : ["This game has nothing to set."]));
  inputs()[focused]?.focus();
  const held = [
    ...counters.filter(({ value }) => value).map(({ name, value }) => `${name} ${value}`),
    ...Object.keys(things).filter((name) => things[name]),
    ...statuses.filter((name) => start.statuses[name] === true),
    ...scenes.filter((name) => start.visited[name] === true).map((name) => `visited ${name}`),
  ];
  const from = first_scene === null ? ["Free play"] : ["From ", element("b", {}, first_scene)];
  if (back_to !== null) from.push(` on the way to ${back_to}`);
  document.querySelector("#outset summary").replaceChildren(...from, `, with ${held.join(", ") || "nothing"}`);
}

function show(begun) {
  id = begun.id;
  frame.trial.isPartWay = begun.is_part_way;
  trouble.textContent = "";
  frame.hidden = false;
  replayed.classList.toggle("stopped", Boolean(begun.stopped));
  replayed.textContent = begun.stopped ?? (moves.length ? "Replayed, with the same choices and dice." : "");
  showOutset(begun);
  if (begun.look !== look) {
    [look, showPage, unshown] = [begun.look, null, []];
    frame.contentWindow.location.replace(`${link}/play/${id}/page`);
  }
  takeIn(begun.reply);
}

function fail(message) {
  trouble.textContent = message;
  replayed.textContent = "";
  frame.hidden = true;
}

const body = () => (pane.hidden ? null : { start, moves, bookmark });
const refresh = follow({ path: "play", element: pane, body, show, fail });

function startAgain() {
  [start.seed, moves] = [newSeed(), []];
  return refresh();
}

byId("play-again").addEventListener("click", startAgain);
byId("play-here").addEventListener("click", () => {
  [start.scene, start.seed, moves] = [editor.scene, newSeed(), []];
  pane.dataset.state = "working";
  open(pane.id);
});
pane.addEventListener("opened", () => pane.dataset.state === "fresh" || refresh());
