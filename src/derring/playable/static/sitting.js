// Stands where the server would: Python takes each request in turn, and what changes is kept and then shown.

import { notice } from "./notices.js";
import { call } from "./python.js";
import * as saves from "./saves.js";

const published = document.getElementById("published").dataset;
const pictures = new Map();
// The table in play and the reader's bookmark, and what the browser has of each.
let table, stepsKept, bookmark;
let bookmarkKept = saves.NO_BOOKMARK;
let lacksOdds = false;
let waiting = 0;
let tail = Promise.resolve();
const warmUps = published.warmUp.split(" ").filter(Boolean);

let watch;
const watcher = new Promise((resolve) => (watch = resolve));
export { watch };

const pictured = (html) => html.replace(/src="[^"]*"/g, (attribute) => pictures.get(attribute) ?? attribute);
const allPictured = (parts) => Object.fromEntries(Object.entries(parts).map(([id, html]) => [id, pictured(html)]));

function blobAddress(dataAddress) {
  const [, type, base64] = dataAddress.match(/^data:(.*?);base64,(.*)/);
  const bytes = Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type }));
}

async function show(reply) {
  for (const [attribute, address] of Object.entries(reply.pictures)) {
    pictures.set(attribute, `src="${blobAddress(address)}"`);
  }
  const { page } = reply;
  if (page) (await watcher)({ ...page, regions: allPictured(page.regions), entries: allPictured(page.entries) });
  notice("other-edition", table.edition !== published.edition);
  lacksOdds = reply.lacks_odds;
  return { status: reply.status, body: pictured(reply.body) };
}

// False if another tab has played on at this table first.
async function keep() {
  try {
    if (!(await saves.keep(table, stepsKept, bookmark === bookmarkKept ? null : bookmark))) return false;
    [stepsKept, bookmarkKept] = [table.steps.length, bookmark];
    saves.claim(table.id);
    notice("unsaved", false);
  } catch {
    notice("unsaved");
  }
  return true;
}

function takeIn(reply) {
  if (reply.table) [table, stepsKept] = [{ ...reply.table, steps: [] }, 0];
  table.steps = table.steps.concat(reply.steps);
  bookmark = reply.bookmark;
  return reply;
}

async function resume(name, kept) {
  [table, stepsKept, bookmarkKept] = [kept.table, kept.table.steps.length, kept.bookmark];
  saves.claim(table.id);
  const game = table.edition === published.edition ? null : (table.game ?? "");
  return show(takeIn(await call(name, [kept.bookmark, game, table.steps])));
}

async function exchange(name, args, file) {
  const before = bookmark;
  const reply = takeIn(await call(name, args, file));
  const isNews = reply.steps.length > 0 || bookmark !== before;
  if (isNews && !(await keep())) return resume("overtaken", await saves.read(table.id));
  return show(reply);
}

function inTurn(work) {
  waiting++;
  const answer = tail.then(work).catch((error) => {
    console.error(error);
    notice("opening", false);
    notice("broken");
    const message = document.getElementById("notice-broken").content.textContent;
    return { status: 500, body: JSON.stringify({ error: "broken", message }) };
  });
  tail = answer.then(() => {
    waiting--;
    setTimeout(whenIdle);
  });
  return answer;
}

// Dice never wait for odds, nor odds for what is only being loaded ahead.
function whenIdle() {
  if (waiting) return;
  // Odds that fail aren't asked for again until something has changed.
  if (lacksOdds) inTurn(() => exchange("odds", []).finally(() => (lacksOdds = false)));
  else if (warmUps.length) send("warm_up", [warmUps.shift()]);
}

export const send = (name, args = [], file = null) => inTurn(() => exchange(name, args, file));

function veil(isSo) {
  notice("opening", isSo);
  document.body.classList.toggle("veiled", isSo);
}

async function open() {
  const kept = await saves.read(saves.ownTable()).catch(() => null);
  notice("unsaved", !kept);
  // The page that was made ahead, and a tap on it, mean nothing in a game that has gone another way.
  // One whose opening chance decides comes already veiled.
  const isAsMade = !kept?.table && !document.body.classList.contains("veiled");
  document.dispatchEvent(new CustomEvent("opened", { detail: { keepTaps: isAsMade } }));
  veil(!isAsMade);
  const begin = async () => show(takeIn(await call("begin", [kept?.bookmark ?? bookmarkKept, isAsMade])));
  const answer = await (kept?.table ? resume("resume", kept) : begin());
  veil(false);
  return answer;
}

export const opened = inTurn(open);

async function takeInOtherTabs() {
  const kept = await saves.glance(table.id).catch(() => null);
  if (!kept) return;
  if (kept.length > stepsKept) await resume("resume", await saves.read(table.id));
  else if (kept.bookmark !== bookmarkKept) {
    bookmarkKept = kept.bookmark;
    await exchange("recall", [kept.bookmark]);
  }
}

export const catchUp = () => inTurn(takeInOtherTabs);

export function ask(path, body) {
  return inTurn(async () => {
    if (body) await takeInOtherTabs();
    return exchange("ask", [path, body]);
  });
}
